import { ChevronRight, Folder } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SourceFolder, SourceStatus } from '../../shared/commands/sources';
import { useQuery } from '../host/use-query';
import { openView } from '../state/navigation';
import { Button } from '../ui/button';
import { formatCount, formatPath } from '../ui/format';
import styles from './sources.module.css';

interface Props {
  source: SourceStatus;
  folders: SourceFolder[];
}

function Branch({
  source,
  folder,
  isOnly,
}: {
  source: SourceStatus;
  folder: SourceFolder;
  isOnly: boolean;
}): ReactNode {
  const { path, total, children } = folder;
  const [isOpen, setOpen] = useState(isOnly);
  const name = path.at(-1)!;
  const show = (): void =>
    openView(
      { kind: 'source', sourceId: source.id, folder: path },
      formatPath([source.name, ...path]),
    );
  return (
    <li>
      <div className={styles.branch}>
        {children.length > 0 ? (
          <Button
            small
            variant="quiet"
            icon={ChevronRight}
            aria-label={`Folders in ${name}`}
            aria-expanded={isOpen}
            onPress={() => setOpen(!isOpen)}
          />
        ) : (
          <span />
        )}
        <button type="button" className={styles.folder} onClick={show}>
          <Folder />
          <span className="truncate">{name}</span>
          <span className="note">{formatCount(total)}</span>
        </button>
      </div>
      {isOpen && children.length > 0 && <Branches source={source} folders={children} />}
    </li>
  );
}

function Branches({ source, folders }: Props): ReactNode {
  return (
    <ul>
      {folders.map((folder) => (
        <Branch
          key={folder.path.at(-1)}
          source={source}
          folder={folder}
          isOnly={folders.length === 1}
        />
      ))}
    </ul>
  );
}

/** A source's own folders. Each opens its bookmarks in the table. */
export function SourceTree({ source }: Pick<Props, 'source'>): ReactNode {
  const folders = useQuery('sources.folders', { id: source.id }).data;
  if (!folders) return null;
  return (
    <div className={styles.tree}>
      {folders.length > 0 ? (
        <Branches source={source} folders={folders} />
      ) : (
        <p className="muted">It has no folders.</p>
      )}
    </div>
  );
}
