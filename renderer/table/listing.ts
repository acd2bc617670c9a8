import { create } from 'zustand';
import type { Row } from '../../shared/bookmark';
import type { QueryProblem, Sort, View } from '../../shared/commands/views';
import { messageOf } from '../../shared/errors';
import { call } from '../host/bridge';
import { isSame } from '../host/is-same';
import { urgently } from '../host/turns';
import { useNavigation, type Place } from '../state/navigation';

/** Which bookmarks, in which order. */
export interface Source {
  view: View;
  sort: Sort | undefined;
}

interface Listing {
  /** What the rows are of. It follows the navigation as soon as their first stretch is here. */
  source: Source | null;
  total: number;
  offset: number;
  rows: Row[];
  error: string | null;
  problem: QueryProblem | undefined;
  /** Another view or order is on its way. */
  isBehind: boolean;
}

/** Rows held on each side of those on screen: few until the user scrolls, so a view opens sooner. */
const MARGINS = { opening: 1, resting: 8, scrolling: 60 };
/** Longer than the pause between two keys. */
const RESTING_MS = 300;
const EMPTY: Listing = {
  source: null,
  total: 0,
  offset: 0,
  rows: [],
  error: null,
  problem: undefined,
  isBehind: false,
};

/** The stretch of the open view that is on screen. The window never holds more. */
export const useListing = create<Listing>(() => EMPTY);

let wanted: Source | null = null;
let onScreen = { first: 0, count: 30 };
let margin = MARGINS.opening;
let restTimer: ReturnType<typeof setTimeout> | undefined;
let isStale = false;
let loading: Promise<void> | undefined;
/** Back and Forward return to the same place object, and so to the same row. */
const firstRows = new WeakMap<Place, number>();

export const wantedSource = (): Source | null => wanted;
export const firstRowOnScreen = (): number => onScreen.first;
export const firstRowLeftAt = (place: Place): number => firstRows.get(place) ?? 0;

/** Rows that are as they were stay the same objects, and so are not drawn again. */
function reusing(rows: Row[]): Row[] {
  const held = new Map(useListing.getState().rows.map((row) => [row.id, row]));
  return rows.map((row) =>
    held.has(row.id) && isSame(held.get(row.id), row) ? held.get(row.id)! : row,
  );
}

async function fetchRows(): Promise<void> {
  const source = wanted;
  if (!source) return;
  const offset = Math.max(0, onScreen.first - margin);
  const limit = Math.min(1000, onScreen.first - offset + onScreen.count + margin);
  const listing = await call('views.window', { ...source, offset, limit }).then(
    (answer) => ({ ...EMPTY, ...answer, rows: reusing(answer.rows), offset }),
    (error: unknown) => ({ ...EMPTY, error: messageOf(error) }),
  );
  if (source === wanted) useListing.setState({ ...listing, source, isBehind: false });
}

/** One request at a time, and the next is for whatever is wanted by then. */
export function load(): Promise<void> {
  isStale = true;
  loading ??= (async () => {
    do {
      isStale = false;
      await urgently(fetchRows);
    } while (isStale as boolean);
    loading = undefined;
  })();
  return loading;
}

/** Resolves when the rows are those of the open view. */
export const loaded = (): Promise<void> => loading ?? Promise.resolve();

export function showRows(first: number, count: number): void {
  const { source, offset, rows, total } = useListing.getState();
  if (source !== wanted) return;
  const moved = Math.abs(first - onScreen.first);
  if (moved > 0) margin = moved > MARGINS.scrolling ? MARGINS.resting : MARGINS.scrolling;
  onScreen = { first, count };
  firstRows.set(useNavigation.getState().place, first);
  const lacksAbove = offset > Math.max(0, first - margin / 2);
  const lacksBelow = offset + rows.length < Math.min(total, first + count + margin / 2);
  if (lacksAbove || lacksBelow) void load();
}

export async function rowAt(index: number): Promise<Row | undefined> {
  const { source, offset, rows } = useListing.getState();
  if (!source || index < 0) return undefined;
  return (
    rows[index - offset] ??
    (await call('views.window', { ...source, offset: index, limit: 1 })).rows[0]
  );
}

/** Where each is in the open view, or -1. The engine is asked only about rows that are not held. */
export async function positionsOf(ids: number[]): Promise<number[]> {
  const { source, offset, rows } = useListing.getState();
  const held = new Map(rows.map(({ id }, at) => [id, offset + at]));
  if (!source || ids.every((id) => held.has(id))) return ids.map((id) => held.get(id) ?? -1);
  return call('views.locate', { ...source, ids });
}

/** Makes these the rows that `load` fetches, from this one on. */
export function want(source: Source | null, first: number): void {
  wanted = source;
  margin = MARGINS.opening;
  onScreen = { ...onScreen, first };
  useListing.setState(source ? { isBehind: true } : EMPTY);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    margin = Math.max(margin, MARGINS.resting);
    showRows(onScreen.first, onScreen.count);
  }, RESTING_MS);
}
