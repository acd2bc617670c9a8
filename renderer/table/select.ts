import type { Row } from '../../shared/bookmark';
import { call } from '../host/bridge';
import { selectOnly, useSelection } from '../state/selection';
import { load, loaded, positionsOf, rowAt, useListing } from './listing';

export const TABLE_ID = 'bookmark-table';
export const rowElementId = (index: number): string => `bookmark-row-${index}`;

/** Scrolls as little as shows a row, which need not be drawn yet. */
function scrollToRow(index: number): void {
  const table = document.getElementById(TABLE_ID);
  if (!table) return;
  const [height, speed] = [Number(table.dataset.rowHeight), Number(table.dataset.speed)];
  const room = table.clientHeight - table.firstElementChild!.clientHeight;
  table.scrollTop = Math.max(
    Math.min(table.scrollTop, Math.floor((index * height) / speed)),
    Math.ceil(((index + 1) * height - room) / speed),
  );
}

async function idsBetween(start: number, end: number): Promise<number[]> {
  const { source, offset, rows } = useListing.getState();
  if (!source) return [];
  if (start < offset || end > offset + rows.length)
    return call('views.ids', { ...source, start, end });
  return rows.slice(start - offset, end - offset).map(({ id }) => id);
}

export async function selectRange(row: Row, index: number, { adds = false } = {}): Promise<void> {
  const { source } = useListing.getState();
  const { anchor, ids } = useSelection.getState();
  const range = await idsBetween(Math.min(anchor, index), Math.max(anchor, index) + 1);
  if (source !== useListing.getState().source) return;
  useSelection.setState({
    ids: new Set(adds ? [...ids, ...range] : range),
    cursor: { row, index },
  });
}

export function toggleRow(row: Row, index: number): void {
  const ids = new Set(useSelection.getState().ids);
  if (!ids.delete(row.id)) ids.add(row.id);
  useSelection.setState({ ids, cursor: { row, index }, anchor: index });
}

export async function selectAll(): Promise<void> {
  const { source, total } = useListing.getState();
  const [ids, row] = await Promise.all([idsBetween(0, total), rowAt(0)]);
  if (!row || source !== useListing.getState().source) return;
  const cursor = useSelection.getState().cursor ?? { row, index: 0 };
  useSelection.setState({ ids: new Set(ids), cursor, anchor: 0 });
  document.getElementById(TABLE_ID)?.focus();
}

/** Moves the keyboard's row, and selects it alone, up to it, or not at all. */
export async function moveCursor(to: number, selects: 'row' | 'range' | 'nothing'): Promise<void> {
  const index = Math.max(0, Math.min(to, useListing.getState().total - 1));
  const row = await rowAt(index);
  if (!row) return;
  scrollToRow(index);
  if (selects === 'row') selectOnly(row, index);
  else if (selects === 'range') await selectRange(row, index);
  else useSelection.setState({ cursor: { row, index } });
}

/** Hands the keyboard to the table, on its first row if it has none. */
export function focusTable(): void {
  void loaded().then(async () => {
    document.getElementById(TABLE_ID)?.focus();
    if (!useSelection.getState().cursor) await moveCursor(0, 'row');
  });
}

export async function revealRow(id: number): Promise<void> {
  await load();
  const [index = -1] = await positionsOf([id]);
  if (index !== -1) await moveCursor(index, 'row');
}
