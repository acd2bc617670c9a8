import { X } from 'lucide-react';
import { createElement, type ReactNode } from 'react';
import type { BookmarkDetails } from '../../shared/bookmark';
import type { Suggestion } from '../../shared/folder';
import { runAction } from '../actions/offered';
import { sampleOf } from '../bookmarks/choose-destination';
import { moveTo } from '../bookmarks/move';
import { folderIcon } from '../folders/looks';
import { call } from '../host/bridge';
import { useQuery } from '../host/use-query';
import { openFolder } from '../state/navigation';
import { useOverview } from '../state/overview';
import { attempt } from '../state/toasts';
import { Button, IconButton } from '../ui/button';
import { formatPath } from '../ui/format';
import { Keys } from '../ui/indicators';
import { Section } from '../ui/layout';
import styles from './details.module.css';

/** Moves the selection to the suggestion that the details pane shows at this rank. */
export async function takeSuggestion(ids: number[], rank: number): Promise<void> {
  const suggestions = await call('filing.suggest', sampleOf(ids));
  if (suggestions[rank]) await moveTo(ids, suggestions[rank].destination);
}

const Path = ({ path }: Pick<Suggestion, 'path'>): ReactNode => (
  <span className={`${styles.path} truncate`} title={formatPath(path)}>
    {path.at(-1)} <span className="muted">{formatPath(path.slice(0, -1))}</span>
  </span>
);

/** The runner-up places, each one click or one key away. */
export function Suggestions({ ids, title }: { ids: number[]; title: string }): ReactNode {
  const { data = [] } = useQuery('filing.suggest', sampleOf(ids));
  return (
    <Section
      title={title}
      actions={
        <Button small variant="link" onPress={() => runAction('move')}>
          Elsewhere…
        </Button>
      }
    >
      <ul className={styles.suggestions}>
        {data.map(({ path, destination }, rank) => (
          <li key={rank}>
            <button
              type="button"
              className={styles.place}
              onClick={() => void attempt(() => moveTo(ids, destination))}
            >
              <Keys shortcut={String(rank + 1)} />
              <Path path={path} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function FiledIn({ bookmark: { id, folderIds } }: { bookmark: BookmarkDetails }): ReactNode {
  const folderById = useOverview((overview) => overview.folderById);
  const { data: reason } = useQuery('filing.explain', { id });
  return (
    <Section title="Filed in">
      <ul>
        {folderIds
          .flatMap((folderId) => folderById.get(folderId) ?? [])
          .map((folder) => (
            <li key={folder.id} className={styles.line}>
              <button type="button" className={styles.place} onClick={() => openFolder(folder.id)}>
                {createElement(folderIcon(folder))}
                <Path path={folder.path} />
              </button>
              {folderIds.length > 1 && (
                <IconButton
                  small
                  icon={X}
                  label={`Remove from ${folder.name}`}
                  onPress={() => call('bookmarks.removeFrom', { ids: [id], folderId: folder.id })}
                />
              )}
            </li>
          ))}
      </ul>
      <p className={styles.reason}>{reason}</p>
    </Section>
  );
}
