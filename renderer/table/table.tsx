import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { selectionActions } from '../actions/offered';
import { openContextMenu } from '../state/context-menu';
import { useLayout } from '../state/layout';
import { clearSelection, useSelection } from '../state/selection';
import { attempt } from '../state/toasts';
import { holdsMod } from '../ui/shortcuts';
import { Header } from './header';
import { firstRowOnScreen, showRows, useListing, type Source } from './listing';
import { TableRow } from './row';
import { scrollRange } from './scroll-range';
import { focusTable, moveCursor, rowElementId, TABLE_ID, toggleRow } from './select';
import styles from './table.module.css';

const ROW_HEIGHT = 34;
/** With a second line, for what a search matched or for telling twins apart. */
const TALL_ROW_HEIGHT = 50;
const OVERSCAN = 6;

function onKeyDown(event: KeyboardEvent, pageSize: number): void {
  if (event.target !== event.currentTarget || event.altKey) return;
  const { cursor } = useSelection.getState();
  const at = cursor?.index ?? firstRowOnScreen() - 1;
  const targets: Record<string, number> = {
    ArrowDown: at + 1,
    ArrowUp: at - 1,
    PageDown: at + pageSize,
    PageUp: at - pageSize,
    Home: 0,
    End: Infinity,
  };
  const target = targets[event.key];
  const selects = event.shiftKey ? 'range' : holdsMod(event) ? 'nothing' : 'row';
  if (target !== undefined) void attempt(() => moveCursor(target, selects));
  else if (event.key === ' ' && cursor) toggleRow(cursor.row, cursor.index);
  else if (event.key === 'Escape') clearSelection();
  else return;
  event.preventDefault();
}

function onContextMenu(event: MouseEvent): void {
  event.preventDefault();
  // The keyboard's menu key reports the table itself, so that menu opens at the keyboard's row.
  const row = document.getElementById(rowElementId(useSelection.getState().cursor?.index ?? -1));
  const box = event.target === event.currentTarget ? row?.getBoundingClientRect() : undefined;
  const [x, y] = box ? [box.left + 48, box.bottom] : [event.clientX, event.clientY];
  openContextMenu({ label: 'Bookmark actions', items: selectionActions(), x, y });
}

/** With the focus nowhere, as at the start, the arrow keys lead into the table. */
function onStrayKey({ key, target }: globalThis.KeyboardEvent): void {
  if (target === document.body && (key === 'ArrowDown' || key === 'ArrowUp')) focusTable();
}

/** Draws only the rows on screen, at one fixed height, so its cost does not grow with the view. */
export function Table({ source }: { source: Source }): ReactNode {
  const total = useListing((listing) => listing.total);
  const offset = useListing((listing) => listing.offset);
  const rows = useListing((listing) => listing.rows);
  const { ids, cursor } = useSelection();
  const widths = useLayout((layout) => layout.columnWidths);
  const table = useRef<HTMLDivElement>(null);
  const isTall = source.view.kind === 'search' || source.view.kind === 'duplicates';
  const rowHeight = isTall ? TALL_ROW_HEIGHT : ROW_HEIGHT;
  const [height, setHeight] = useState(innerHeight);
  const [scrolled, setScrolled] = useState({ source, first: firstRowOnScreen(), shift: 0 });
  const first = scrolled.source === source ? scrolled.first : firstRowOnScreen();
  const count = Math.ceil(height / rowHeight);
  const { height: bodyHeight, speed } = scrollRange(total * rowHeight, height);
  // How far the rows are ahead of the scrolling.
  const shift = scrolled.source === source ? scrolled.shift : first * rowHeight * (1 - 1 / speed);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry!.contentRect.height));
    observer.observe(table.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    addEventListener('keydown', onStrayKey);
    return () => removeEventListener('keydown', onStrayKey);
  }, []);
  const restoreScroll = useEffectEvent(() => {
    table.current!.scrollTop = Math.ceil((firstRowOnScreen() * rowHeight) / speed);
  });
  useLayoutEffect(() => restoreScroll(), [source]);
  useEffect(() => showRows(first, count), [first, count, total]);

  // While the scroll bar outruns the engine, the latest rows stand in, so the table is never blank.
  const standsIn = first + count <= offset || first >= offset + rows.length;
  const start = standsIn ? first : Math.max(offset, first - OVERSCAN);
  const from = standsIn ? 0 : start - offset;
  const length = Math.max(0, Math.min(total, first + count + OVERSCAN) - start);
  const drawn = rows.slice(from, from + length);
  const drawsCursor = cursor && cursor.index >= start && cursor.index < start + drawn.length;
  const style = {
    '--row-height': `${rowHeight}px`,
    '--shift': `${Math.round(shift)}px`,
    '--site-width': `${widths.site}px`,
    '--topic-width': `${widths.topic}px`,
    '--added-width': `${widths.added}px`,
  } as CSSProperties;
  return (
    <div
      ref={table}
      id={TABLE_ID}
      role="grid"
      tabIndex={0}
      className={styles.table}
      style={style}
      data-row-height={rowHeight}
      data-speed={speed}
      aria-label="Bookmarks"
      aria-multiselectable
      aria-rowcount={total + 1}
      aria-activedescendant={drawsCursor ? rowElementId(cursor.index) : undefined}
      onScroll={({ currentTarget: { scrollTop } }) => {
        const top = Math.max(0, Math.floor((scrollTop * speed) / rowHeight));
        const ahead = scrollTop * (speed - 1);
        if (top !== first || ahead !== shift) setScrolled({ source, first: top, shift: ahead });
      }}
      onKeyDown={(event) => onKeyDown(event, count - 2)}
      onContextMenu={onContextMenu}
    >
      <Header source={source} />
      <div role="rowgroup" className={styles.body} inert={standsIn} style={{ height: bodyHeight }}>
        {drawn.map((row, at) => (
          <TableRow
            key={start + at}
            row={row}
            index={start + at}
            isTall={isTall}
            folderId={source.view.kind === 'folder' ? source.view.folderId : undefined}
            isSelected={ids.has(row.id)}
            hasCursor={cursor?.index === start + at}
            startsGroup={!source.sort && row.group !== rows[from + at - 1]?.group}
          />
        ))}
      </div>
    </div>
  );
}
