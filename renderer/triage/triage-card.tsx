import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Destination } from '../../shared/folder';
import { plural } from '../../shared/plural';
import { useKeys } from '../actions/use-keys';
import { chooseDestination } from '../bookmarks/choose-destination';
import { rememberDestination } from '../bookmarks/move';
import { RowChecklist, RowList } from '../bookmarks/row-lists';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { useQuery } from '../host/use-query';
import { attempt } from '../state/toasts';
import { Button } from '../ui/button';
import { formatDate, formatPath } from '../ui/format';
import { Keys } from '../ui/indicators';
import { Inline, Section } from '../ui/layout';
import { SiteIcon } from '../ui/site-icon';
import styles from './triage.module.css';

const MOST_SIMILAR = 8;
const MOST_UP_NEXT = 5;

function UpNext({ ids }: { ids: number[] }): ReactNode {
  const { data: rows = [] } = useQuery('views.rows', { ids });
  return (
    rows.length > 0 && (
      <Section title="Up next">
        <RowList rows={rows} />
      </Section>
    )
  );
}

interface Props {
  id: number;
  /** What is still to be sorted. Only these are offered along. */
  waiting: number[];
  skip: () => void;
  unskip?: () => void;
}

export function TriageCard({ id, waiting, skip, unskip }: Props): ReactNode {
  const row = useQuery('views.rows', { ids: [id] }).data?.[0];
  const bookmark = useQuery('bookmarks.details', { id }).data;
  const suggestions = useQuery('filing.suggest', { ids: [id] }).data ?? [];
  const alike = useQuery('filing.alikeInOthers', { id }).data ?? [];
  const similar = alike.filter((other) => waiting.includes(other.id)).slice(0, MOST_SIMILAR);
  const [along, setAlong] = useState<number[]>([]);
  const takesAll = along.length === similar.length;

  // A second key press must not act again on a bookmark that is on its way out.
  const [leftFrom, setLeftFrom] = useState<number[]>();
  const settle = async (work: (ids: number[]) => Promise<unknown>): Promise<void> => {
    if (leftFrom === waiting) return;
    setLeftFrom(waiting);
    try {
      await work([id, ...along]);
    } catch (error) {
      setLeftFrom(undefined);
      throw error;
    }
  };
  const file = (to: Destination): Promise<void> =>
    settle(async (ids) =>
      rememberDestination((await call('bookmarks.move', { ids, to })).folderId),
    );

  const choices = suggestions.map(({ path, destination }, at) => ({
    label: path.at(-1)!,
    path,
    shortcut: String(at + 1),
    run: () => file(destination),
  }));
  const others = [
    {
      label: 'Elsewhere…',
      shortcut: 'M',
      run: () => chooseDestination('Move', [id, ...along], file),
    },
    { label: 'Open', shortcut: 'O', run: () => row && openLink(row.url) },
    {
      label: 'Trash',
      shortcut: 'Delete',
      run: () => settle((ids) => call('bookmarks.trash', { ids })),
    },
    ...(unskip ? [{ label: 'Previous', shortcut: 'ArrowLeft', run: unskip }] : []),
    { label: 'Skip', shortcut: 'ArrowRight', run: skip },
  ];
  const takeAll = {
    label: takesAll ? 'Take none along' : 'Take all along',
    shortcut: 'A',
    run: () => setAlong(takesAll ? [] : similar.map((other) => other.id)),
  };
  useKeys([...choices, ...others, takeAll]);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current!.focus(), []);

  const origin = bookmark?.sources.find(({ folder }) => folder.length > 0)?.folder;
  const facts = [
    row?.added && formatDate(row.added),
    origin && `From your folder ${formatPath(origin)}`,
  ];
  return (
    <div ref={card} tabIndex={-1} className={styles.triage}>
      <div className={styles.card} aria-live="polite">
        {row && (
          <>
            <div className={styles.address}>
              <SiteIcon site={row.site} icon={row.icon} />
              <span className="truncate">{row.url}</span>
            </div>
            <h2 className="clamp">{row.title || row.site || row.url}</h2>
            <p className="muted truncate">{bookmark?.note || facts.filter(Boolean).join(' · ')}</p>
          </>
        )}
      </div>
      <div className={styles.choices} role="group" aria-label="Suggestions">
        {choices.map(({ label, path, shortcut, run }) => (
          <button
            key={shortcut}
            type="button"
            title={formatPath(path)}
            aria-keyshortcuts={shortcut}
            onClick={() => void attempt(run)}
          >
            <Keys shortcut={shortcut} />
            <strong className="clamp">{label}</strong>
            <span className="note truncate">{formatPath(path.slice(0, -1))}</span>
          </button>
        ))}
      </div>
      <Inline>
        {others.map(({ label, shortcut, run }) => (
          <Button key={label} variant="quiet" onPress={run}>
            <Keys shortcut={shortcut} /> {label}
          </Button>
        ))}
      </Inline>
      {similar.length > 0 && (
        <Section
          title={plural(similar.length, 'similar link')}
          actions={
            <Button variant="quiet" onPress={takeAll.run}>
              <Keys shortcut={takeAll.shortcut} /> {takeAll.label}
            </Button>
          }
        >
          <RowChecklist rows={similar} checked={along} onChange={setAlong} />
        </Section>
      )}
      <UpNext ids={waiting.slice(1, 1 + MOST_UP_NEXT)} />
    </div>
  );
}
