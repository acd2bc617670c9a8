import { ChevronRight, Folder } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CountedFolder, Reshaping } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { RowList } from '../bookmarks/row-lists';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { showDialog } from '../state/dialogs';
import { setExpanded } from '../state/layout';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { formatCount, formatPath } from '../ui/format';
import styles from './folders.module.css';

export const VERBS = { split: 'Split', merge: 'Merge' };

const PAGE = 200;
/** With more, an open one would push the others out of sight. */
const FEW_DESTINATIONS = 2;

function Members({ ids }: { ids: number[] }): ReactNode {
  const { data: rows = [] } = useQuery('views.rows', { ids: ids.slice(0, PAGE) });
  const [showsMore, setShowsMore] = useState(false);
  const rest = ids.slice(PAGE);
  return (
    <>
      <RowList rows={rows} />
      {showsMore && <Members ids={rest} />}
      {!showsMore && rest.length > 0 && (
        <Button variant="link" onPress={() => setShowsMore(true)}>
          Show more ({formatCount(rest.length)} left)
        </Button>
      )}
    </>
  );
}

function Move({
  to,
  bookmarkIds,
  startsOpen,
}: Reshaping['moves'][number] & { startsOpen: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className={styles.move}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <ChevronRight />
        <Folder />
        <span className="truncate">{formatPath(to)}</span>
        <span className="muted">{plural(bookmarkIds.length, 'bookmark')}</span>
      </summary>
      {isOpen && <Members ids={bookmarkIds} />}
    </details>
  );
}

export async function reshape(folderId: number, kind: Reshaping['kind']): Promise<void> {
  await call('folders.reshape', { folderId, kind });
  if (kind === 'split') setExpanded([folderId], true);
}

function summaryOf({ kind, moves }: Reshaping, { name, own }: CountedFolder): string {
  const moving = moves.reduce((sum, { bookmarkIds }) => sum + bookmarkIds.length, 0);
  if (kind === 'merge') {
    return moving === 0
      ? `“${name}” holds no bookmarks of its own, and goes away.`
      : `${plural(moving, 'bookmark moves', 'bookmarks move')} up, and “${name}” goes away.`;
  }
  return `${plural(moving, 'bookmark moves', 'bookmarks move')} into ${plural(moves.length, 'subfolder')}, and ${plural(own - moving, 'stays', 'stay')} in “${name}”.`;
}

/** Shows exactly what a split or merge would move where, and does it if the user agrees. */
export async function previewReshaping(
  folder: CountedFolder,
  kind: Reshaping['kind'],
): Promise<void> {
  const plan = await call('folders.preview', { folderId: folder.id, kind });
  const verb = VERBS[kind];
  await showDialog((close) => (
    <Dialog
      wide
      title={`${verb} “${folder.name}”`}
      onClose={close}
      footer={
        <>
          <Button onPress={close}>Cancel</Button>
          <Button
            autoFocus
            variant="primary"
            onPress={() => reshape(folder.id, kind).then(() => close())}
          >
            {verb}
          </Button>
        </>
      }
    >
      <p className="muted">{summaryOf(plan, folder)}</p>
      <div>
        {plan.moves.map(({ to, bookmarkIds }, at) => (
          <Move
            key={at}
            to={kind === 'split' ? to.slice(folder.path.length) : to}
            bookmarkIds={bookmarkIds}
            startsOpen={at === 0 && plan.moves.length <= FEW_DESTINATIONS}
          />
        ))}
      </div>
    </Dialog>
  ));
}
