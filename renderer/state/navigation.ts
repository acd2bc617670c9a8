import { create } from 'zustand';
import type { View } from '../../shared/commands/views';
import { UserError } from '../../shared/errors';
import { call } from '../host/bridge';
import { isSame } from '../host/is-same';
import { useLayout } from './layout';
import { folderOf, loadOverview } from './overview';

export type ScreenParams = Readonly<Record<string, string | number | undefined>>;

/** What the main area shows: the table of a view, or a feature's screen. */
export type Place =
  | { view: View; title?: string; screen?: undefined }
  | { screen: string; params?: ScreenParams; view?: undefined };

interface Navigation {
  place: Place;
  past: Place[];
  future: Place[];
  /** The bookmark that the table should select and scroll to. */
  revealing: number | null;
}

const HISTORY_LENGTH = 100;
export const HOME: Place = { view: { kind: 'all' } };

export const useNavigation = create<Navigation>(() => ({
  place: HOME,
  past: [],
  future: [],
  revealing: null,
}));

export function goTo(place: Place, { replace = false } = {}): void {
  const { place: current, past } = useNavigation.getState();
  if (isSame(place, current)) return;
  useNavigation.setState({
    place,
    past: replace ? past : [...past, current].slice(-HISTORY_LENGTH),
    future: [],
    revealing: null,
  });
}

/** Opens the table. `title` heads a view that has no name of its own, such as a source's folder. */
export const openView = (view: View, title?: string): void => goTo({ view, title });

export const openScreen = (screen: string, params?: ScreenParams): void => goTo({ screen, params });

export const folderPlace = (folderId: number): Place => ({
  view: { kind: 'folder', folderId, withSubfolders: useLayout.getState().withSubfolders },
});

export const openFolder = (folderId: number): void => goTo(folderPlace(folderId));

export const isShowing = (kind: View['kind']): boolean =>
  useNavigation.getState().place.view?.kind === kind;

/** The folder whose table is showing. */
export function openFolderId(): number | undefined {
  const { view } = useNavigation.getState().place;
  return view?.kind === 'folder' ? view.folderId : undefined;
}

export function goBack(): void {
  const { place, past, future } = useNavigation.getState();
  const previous = past.at(-1) ?? HOME;
  if (previous === place) return;
  useNavigation.setState({ place: previous, past: past.slice(0, -1), future: [place, ...future] });
}

export function goForward(): void {
  const { place, past, future } = useNavigation.getState();
  const [next, ...rest] = future;
  if (next) useNavigation.setState({ place: next, past: [...past, place], future: rest });
}

/** Opens the folder that holds a bookmark, and selects it there. */
export async function revealBookmark(id: number): Promise<void> {
  const bookmark = await call('bookmarks.details', { id });
  if (!bookmark) throw new UserError('That bookmark is no longer in the library.');
  const [folderId] = bookmark.folderIds;
  // The folder may have been made for this bookmark a moment ago.
  if (folderId !== undefined && !folderOf(folderId)) await loadOverview();
  if (bookmark.trashed || folderId === undefined) openView({ kind: 'trash' });
  else openFolder(folderId);
  useNavigation.setState({ revealing: id });
}
