import { Bookmark, ChevronRight, FolderPlus } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { OutlineRow } from '../../shared/outline';
import { plural } from '../../shared/plural';
import { call } from '../host/bridge';
import { openLink } from '../host/open-link';
import { attempt } from '../state/toasts';
import { IconButton } from '../ui/button';
import { formatCount } from '../ui/format';
import { Marker } from '../ui/indicators';
import { PageBookmark } from './page-bookmark';
import styles from './sitemap.module.css';

const LAYOUT = { rowHeight: 30, padding: 8 };

interface Branch extends OutlineRow {
  children: Branch[];
  /** Counts of the pages below it. */
  size: number;
  saved: number;
}

/** The home page's branch, and the addresses above the current row. */
function grow(rows: OutlineRow[], current: number): { home: Branch; above: string[] } {
  const open: Branch[] = [];
  let above: string[] = [];
  for (const [at, row] of rows.entries()) {
    const branch = { ...row, children: [], size: 0, saved: 0 };
    open.length = row.depth;
    open.at(-1)?.children.push(branch);
    for (const ancestor of open) {
      ancestor.size++;
      if (row.bookmarkId !== null) ancestor.saved++;
    }
    if (at === current) above = open.map(({ url }) => url);
    open.push(branch);
  }
  return { home: open[0]!, above };
}

/** How many rows show before a page's own, when only the branches above it are open. */
function lineOf(home: Branch, above: string[], url?: string): number {
  const shown = (branch: Branch): string[] => [
    branch.url,
    ...(above.includes(branch.url) ? branch.children.flatMap(shown) : []),
  ];
  return shown(home).findIndex((one) => one === url);
}

interface Props {
  url: string;
  rows: OutlineRow[];
  current: number;
}

export function OutlineTree({ url, rows, current }: Props): ReactNode {
  const { home, above } = useMemo(() => grow(rows, current), [rows, current]);
  // Only the user's own choices are kept, since the branches move while the outline grows.
  const [chosen, setChosen] = useState<ReadonlyMap<Aria.Key, boolean>>(new Map());
  const expanded = new Set<Aria.Key>([home.url, ...above]);
  for (const [key, isOpen] of chosen) {
    if (isOpen) expanded.add(key);
    else expanded.delete(key);
  }
  const choose = (keys: Set<Aria.Key>): void =>
    setChosen(
      new Map([...chosen, ...[...expanded, ...keys].map((key) => [key, keys.has(key)] as const)]),
    );

  const tree = useRef<HTMLDivElement>(null);
  const [firstLine] = useState(() => lineOf(home, above, rows[current]?.url));
  useEffect(() => {
    // The rows are laid out a frame after the tree appears.
    const frame = requestAnimationFrame(() =>
      tree.current!.scrollTo(0, firstLine * LAYOUT.rowHeight - tree.current!.clientHeight / 2),
    );
    return () => cancelAnimationFrame(frame);
  }, [firstLine]);

  const item = (branch: Branch): ReactNode => (
    <Aria.TreeItem
      key={branch.url}
      id={branch.url}
      textValue={branch.label}
      hasChildItems={branch.size > 0}
      className={styles.row}
      data-current={branch.url === rows[current]?.url || undefined}
      onAction={() => void attempt(() => openLink(branch.url))}
    >
      <Aria.TreeItemContent>
        <Aria.Button slot="chevron" className={styles.twisty} isDisabled={branch.size === 0}>
          <ChevronRight />
        </Aria.Button>
        <span className="truncate" title={branch.url}>
          {branch.label}
        </span>
        {branch.size > 0 && <span className="note">{formatCount(branch.size)}</span>}
        {branch.saved > 0 && !expanded.has(branch.url) && (
          <Marker
            icon={Bookmark}
            tone="accent"
            label={`${plural(branch.saved, 'bookmark')} inside`}
          />
        )}
        <PageBookmark page={branch} />
        {branch.size > 0 && (
          <span className={styles.offer}>
            <IconButton
              small
              icon={FolderPlus}
              label={`Bookmark this section (${plural(branch.size + 1, 'page')})`}
              onPress={() => call('sitemap.bookmarkSection', { url, section: branch.url })}
            />
          </span>
        )}
      </Aria.TreeItemContent>
      {expanded.has(branch.url) && branch.children.map(item)}
    </Aria.TreeItem>
  );

  return (
    <Aria.Virtualizer layout={Aria.ListLayout} layoutOptions={LAYOUT}>
      <Aria.Tree
        ref={tree}
        aria-label="Outline"
        className={styles.tree}
        expandedKeys={expanded}
        onExpandedChange={choose}
      >
        {item(home)}
      </Aria.Tree>
    </Aria.Virtualizer>
  );
}
