import { create } from 'zustand';
import type { Sort } from '../../shared/commands/views';
import { call } from '../host/bridge';
import { coalesce } from '../host/coalesce';
import { inLull } from '../host/turns';
import { usePreferences } from './preferences';

interface Layout {
  sidebarWidth: number;
  detailsWidth: number;
  showsSidebar: boolean;
  showsDetails: boolean;
  columnWidths: Record<Exclude<Sort['by'], 'title'>, number>;
  sort: Sort;
  withSubfolders: boolean;
  expandedFolders: number[];
  collapsedSections: string[];
  /** Where bookmarks were last moved to, latest first. */
  recentDestinations: number[];
  /** Opened again at the next start. */
  lastFolderId: number | null;
}

/** In a narrower window, the details pane waits to be asked for. */
const roomForDetails = matchMedia('(width >= 1000px)');

export const useLayout = create<Layout>(() => ({
  sidebarWidth: 248,
  detailsWidth: 310,
  showsSidebar: true,
  showsDetails: roomForDetails.matches,
  columnWidths: { site: 140, topic: 140, added: 104 },
  sort: { by: 'added', descending: true },
  withSubfolders: true,
  expandedFolders: [],
  collapsedSections: [],
  recentDestinations: [],
  lastFolderId: null,
}));

let changed: Partial<Layout> = {};

// A layout that could not be stored is not worth a message: the next change stores it too.
async function store(): Promise<void> {
  const layout = { ...usePreferences.getState().layout, ...changed };
  await call('preferences.set', { layout }).catch(() => undefined);
}
const save = coalesce(() => inLull(store));

export function restoreLayout(): void {
  const { layout } = usePreferences.getState();
  useLayout.setState(layout);
  roomForDetails.onchange = ({ matches }) => {
    if (!('showsDetails' in { ...layout, ...changed }))
      useLayout.setState({ showsDetails: matches });
  };
}

/** Only what the user changed is stored, so the rest keeps following the defaults. */
export function setLayout(change: Partial<Layout>): void {
  useLayout.setState(change);
  changed = { ...changed, ...change };
  save();
}

export function setExpanded(folderIds: number[], isExpanded: boolean): void {
  const { expandedFolders } = useLayout.getState();
  if (folderIds.every((id) => expandedFolders.includes(id) === isExpanded)) return;
  const rest = expandedFolders.filter((id) => !folderIds.includes(id));
  setLayout({ expandedFolders: isExpanded ? [...rest, ...folderIds] : rest });
}
