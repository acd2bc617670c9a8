import { create } from 'zustand';
import type { Row } from '../../shared/bookmark';
import type { QueryProblem, Sort, View } from '../../shared/commands/views';
import { messageOf } from '../../shared/errors';
import { isTyping } from '../actions/keyboard';
import { call, subscribe } from '../host/bridge';
import { coalesce } from '../host/coalesce';
import { isSame } from '../host/is-same';
import { urgently } from '../host/turns';
import { setLayout, useLayout } from '../state/layout';
import { useNavigation, type Place } from '../state/navigation';
import { clearSelection, selectOnly, useSelection } from '../state/selection';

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

/** Searches and duplicates have an order of their own, which a sort overrides only for the visit. */
export const hasOwnOrder = (view: View): boolean =>
  view.kind === 'search' || view.kind === 'duplicates';

export const firstRowOnScreen = (): number => onScreen.first;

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

const reload = (): Promise<void> => load().then(followSelection).catch(clearSelection);

function open(source: Source | null, first: number): void {
  wanted = source;
  margin = MARGINS.opening;
  onScreen = { ...onScreen, first };
  useListing.setState(source ? { isBehind: true } : EMPTY);
  void reload();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    margin = Math.max(margin, MARGINS.resting);
    showRows(onScreen.first, onScreen.count);
  }, RESTING_MS);
}

export function sortBy(sort: Sort | undefined): void {
  if (!wanted) return;
  if (sort && !hasOwnOrder(wanted.view)) setLayout({ sort });
  open({ view: wanted.view, sort }, 0);
}

/** Drops what has left the view. When all of it has, the next row is selected, as in a mail client. */
async function followSelection(): Promise<void> {
  const selection = useSelection.getState();
  const { source, total } = useListing.getState();
  if (!source || selection.ids.size === 0) return;
  const ids = [...selection.ids];
  const positions = await positionsOf(ids);
  const kept = ids.filter((_, at) => positions[at] !== -1);
  const top = Math.min(selection.anchor, selection.cursor?.index ?? 0, total - 1);
  const cursorId = kept.find((id) => id === selection.cursor?.row.id) ?? kept[0];
  const index = cursorId === undefined ? top : positions[ids.indexOf(cursorId)]!;
  const row = await rowAt(index);
  if (useSelection.getState() !== selection || source !== wanted) return;
  // An edit can take a bookmark out of a search. It stays in the details pane for the next field.
  if (kept.length === 0 && isTyping()) return;
  if (!row) clearSelection();
  else if (kept.length === 0) selectOnly(row, index);
  else {
    const anchor = kept.length === 1 ? index : selection.anchor;
    const remaining = kept.length === ids.length ? selection.ids : new Set(kept);
    useSelection.setState({ ids: remaining, cursor: { row, index }, anchor });
  }
}

/** Keeps the listing in step with the navigation and the library, from now on. */
export function followNavigation(): void {
  const enter = (place: Place): void => {
    const { view } = place;
    const keptSort = view?.kind === wanted?.view.kind ? wanted?.sort : undefined;
    clearSelection();
    open(
      view ? { view, sort: hasOwnOrder(view) ? keptSort : useLayout.getState().sort } : null,
      firstRows.get(place) ?? 0,
    );
  };
  enter(useNavigation.getState().place);
  useNavigation.subscribe(({ place }, before) => {
    if (place !== before.place) enter(place);
  });
  subscribe('changed', coalesce(reload));
}
