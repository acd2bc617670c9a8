import { useState, type ReactNode } from 'react';
import type { Row } from '../../shared/bookmark';
import type { Destination } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { showDialog } from '../state/dialogs';
import { folderOf } from '../state/overview';
import { dismissToast, toast } from '../state/toasts';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { RowChecklist } from './row-lists';

/** Someone who moves more than this has already chosen the whole group. */
const MOST_EXAMPLES = 50;
const slot = 'followers';

interface Props {
  rows: Row[];
  to: Destination;
  name: string;
  close: () => void;
}

function FollowersDialog({ rows, to, name, close }: Props): ReactNode {
  const allIds = rows.map(({ id }) => id);
  const [ids, setIds] = useState(allIds);
  const move = async (): Promise<void> => {
    await call('bookmarks.move', { ids, to });
    close();
  };
  return (
    <Dialog
      wide
      title={`Move these to “${name}” too?`}
      onClose={close}
      footer={
        <>
          <Button variant="quiet" onPress={() => setIds(ids.length > 0 ? [] : allIds)}>
            {ids.length > 0 ? 'Untick all' : 'Tick all'}
          </Button>
          <Button onPress={close}>Leave them</Button>
          <Button autoFocus variant="primary" isDisabled={ids.length === 0} onPress={move}>
            Move {plural(ids.length, 'bookmark')}
          </Button>
        </>
      }
    >
      <RowChecklist
        rows={rows}
        checked={ids}
        onChange={setIds}
        noteOf={({ site, folderIds }) => `${site} · ${folderOf(folderIds[0])?.name ?? ''}`}
      />
    </Dialog>
  );
}

let offer: (() => Promise<unknown>) | undefined;

export const hasFollowers = (): boolean => offer !== undefined;
export const reviewFollowers = (): Promise<unknown> | undefined => offer?.();

export function withdrawFollowers(): void {
  offer = undefined;
  dismissToast(slot);
}

/** After a move, offers to take the bookmarks that are like the moved ones along. */
export async function offerFollowers(
  ids: number[],
  to: Destination,
  folderId: number,
): Promise<void> {
  withdrawFollowers();
  if (ids.length > MOST_EXAMPLES) return;
  const rows = await call('filing.followers', { ids, to });
  if (rows.length === 0) return;
  const name = folderOf(folderId)?.name ?? 'that folder';
  offer = () => {
    withdrawFollowers();
    return showDialog((close) => <FollowersDialog rows={rows} to={to} name={name} close={close} />);
  };
  toast(`${plural(rows.length, 'similar bookmark')} could go to “${name}” too`, {
    slot,
    buttons: [{ label: 'Review', run: offer }],
  });
}
