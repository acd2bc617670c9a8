import { DatabaseBackup } from 'lucide-react';
import type { ReactNode } from 'react';
import { backupContents, backupTime } from '../../shared/backup-words';
import type { Backup } from '../../shared/commands/backups';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { toast } from '../state/toasts';
import { askToConfirm } from '../ui/ask';
import { Button } from '../ui/button';
import { EmptyState, Notice, Screen } from '../ui/layout';
import { BackupList } from './backup-list';
import styles from './backups.module.css';
import { restore } from './restore';

async function backUpNow(): Promise<void> {
  const { bookmarks } = await call('backups.create', {});
  toast(`Backed up ${backupContents(bookmarks)}`);
}

async function confirmRestore({ name, made, bookmarks }: Backup): Promise<void> {
  const isConfirmed = await askToConfirm({
    title: `Go back to ${backupTime(made)}?`,
    verb: 'Restore',
    message: `The library will hold the ${backupContents(bookmarks)} that it had then. It is backed up first as it is now, so you can return. Your preferences stay.`,
  });
  if (isConfirmed) await restore(name);
}

export function BackupsScreen(): ReactNode {
  const { data, error } = useQuery('backups.list', {});
  return (
    <Screen
      title="Backups"
      subtitle="Made each day that something changes, and before an update or a restore"
      actions={
        <Button icon={DatabaseBackup} onPress={backUpNow}>
          Back up now
        </Button>
      }
    >
      {error && <Notice tone="danger">{error}</Notice>}
      {data?.backups.length === 0 && (
        <EmptyState icon={DatabaseBackup} title="No backups yet">
          The first is made about a minute after your first bookmarks arrive.
        </EmptyState>
      )}
      {data?.backups[0] && (
        <>
          <BackupList backups={data.backups} onRestore={confirmRestore} />
          <p className={styles.whereabouts}>
            They are in {data.folder}, on the same disk as the library. Copy that folder elsewhere
            to keep them if the disk fails.
          </p>
        </>
      )}
    </Screen>
  );
}
