import { MousePointerClick } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { CountedFolder } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { useQuery } from '../host/use-query';
import { setLayout, useLayout } from '../state/layout';
import { openFolderId, useNavigation } from '../state/navigation';
import { useOverview } from '../state/overview';
import { useSelection } from '../state/selection';
import { useListing } from '../table/listing';
import { Contributed } from '../ui/contributed';
import { Notice } from '../ui/layout';
import { Resizer } from '../ui/resizer';
import styles from './details.module.css';
import { useSettled } from './use-settled';

function OneBookmark({ id }: { id: number }): ReactNode {
  const { data: bookmark, error } = useQuery('bookmarks.details', { id }, { keepPrevious: true });
  if (error) return <Notice tone="danger">{error}</Notice>;
  return bookmark && <Contributed key={bookmark.id} part="Details" bookmark={bookmark} />;
}

function NoSelection({ folder }: { folder: CountedFolder | undefined }): ReactNode {
  const hasRows = useListing(({ total }) => total > 0);
  if (folder) return <Contributed key={folder.id} part="FolderPanel" folder={folder} />;
  return (
    hasRows && (
      <p className={styles.hint}>
        <MousePointerClick />
        Select a bookmark to edit it, and to see why it was filed where it is.
      </p>
    )
  );
}

function Several({ ids }: { ids: number[] }): ReactNode {
  return (
    <>
      <h2 className={styles.heading}>{plural(ids.length, 'bookmark')}</h2>
      <Contributed part="SelectionPanel" ids={ids} />
    </>
  );
}

function Content(): ReactNode {
  const selected = useSettled(useSelection(({ ids }) => ids));
  const ids = useMemo(() => [...selected], [selected]);
  const folderId = useSettled(useNavigation(openFolderId));
  const folder = useOverview(({ folderById }) => folderById.get(folderId ?? 0));
  const [firstId] = ids;

  // Another bookmark or folder is shown from its title down, wherever the last was scrolled to.
  const scrolled = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrolled.current!.scrollTop = 0;
  }, [firstId, folder?.id]);

  return (
    <div ref={scrolled} className={styles.content}>
      {ids.length === 0 && <NoSelection folder={folder} />}
      {ids.length === 1 && <OneBookmark id={firstId!} />}
      {ids.length > 1 && <Several ids={ids} />}
    </div>
  );
}

export function DetailsPane(): ReactNode {
  const width = useLayout((layout) => layout.detailsWidth);
  return (
    <aside className={styles.pane} style={{ width }} aria-label="Details">
      <Content />
      <Resizer
        label="Details width"
        edge="left"
        width={width}
        min={250}
        max={640}
        onChange={(detailsWidth) => setLayout({ detailsWidth })}
      />
    </aside>
  );
}
