import { ArrowDown, ArrowUp } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Sort } from '../../shared/commands/views';
import { setLayout, useLayout } from '../state/layout';
import { Resizer } from '../ui/resizer';
import type { Source } from './listing';
import { hasOwnOrder, sortBy } from './open';
import styles from './table.module.css';

const COLUMNS: { by: Sort['by']; label: string }[] = [
  { by: 'title', label: 'Title' },
  { by: 'site', label: 'Site' },
  { by: 'topic', label: 'Topic' },
  { by: 'added', label: 'Added' },
];

/** A second click reverses the order, and a third gives a search its own order back. */
function nextSort({ view, sort }: Source, by: Sort['by']): Sort | undefined {
  const descendsFirst = by === 'added';
  if (sort?.by !== by) return { by, descending: descendsFirst };
  if (sort.descending !== descendsFirst && hasOwnOrder(view)) return undefined;
  return { by, descending: !sort.descending };
}

export const Header = memo(function Header({ source }: { source: Source }): ReactNode {
  const widths = useLayout((layout) => layout.columnWidths);
  const { sort } = source;
  return (
    <div role="row" aria-rowindex={1} className={styles.header}>
      {COLUMNS.map(({ by, label }) => (
        <div
          key={by}
          role="columnheader"
          className={styles[by]}
          aria-label={label}
          aria-sort={sort?.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined}
        >
          {by !== 'title' && (
            <Resizer
              label={`${label} width`}
              edge="left"
              width={widths[by]}
              min={70}
              max={480}
              onChange={(width) => setLayout({ columnWidths: { ...widths, [by]: width } })}
            />
          )}
          <button type="button" onClick={() => sortBy(nextSort(source, by))}>
            {label}
            {sort?.by === by && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
          </button>
        </div>
      ))}
    </div>
  );
});
