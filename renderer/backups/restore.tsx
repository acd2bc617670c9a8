import { describeRestored } from '../../shared/backup-words';
import { call } from '../host/bridge';
import { announceAct, withdrawUndo } from '../shell/history';
import { showDialog } from '../state/dialogs';
import { loadPreferences } from '../state/preferences';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';

/** Restores a backup, or the newest good one, and says what came of it. */
export async function restore(name?: string): Promise<void> {
  const restored = await call('backups.restore', { name });
  withdrawUndo();
  await loadPreferences();
  const { wayBack } = restored;
  if (wayBack !== null) {
    announceAct(describeRestored(restored), async () => {
      await call('backups.restore', { name: wayBack, keepHistory: true });
      return 'Restored a backup';
    });
    return;
  }
  await showDialog((close) => (
    <Dialog
      title="The library is open again"
      onClose={close}
      footer={
        <Button autoFocus variant="primary" onPress={() => close()}>
          Continue
        </Button>
      }
    >
      <p>{describeRestored(restored)}</p>
    </Dialog>
  ));
}
