import { create } from 'zustand';
import type { Overview } from '../../shared/commands/views';
import { messageOf } from '../../shared/errors';
import type { CountedFolder } from '../../shared/folder';
import { call } from '../host/bridge';

interface OverviewState extends Overview {
  loaded: boolean;
  /** Why the library could not be read. */
  failure: string | null;
  folderById: ReadonlyMap<number, CountedFolder>;
}

/** Folders, counts, tags and saved searches, always current. */
export const useOverview = create<OverviewState>(() => ({
  loaded: false,
  failure: null,
  folders: [],
  folderById: new Map(),
  counts: { all: 0, recent: 0, trash: 0 },
  tags: [],
  savedSearches: [],
  history: { undo: null, redo: null },
}));

/** What the engine last sent, for it to send only what has changed since. */
let known: { version?: number; folders: CountedFolder[] } = { folders: [] };

function withChanges(folders: CountedFolder[], changed: CountedFolder[]): CountedFolder[] {
  const changedById = new Map(changed.map((folder) => [folder.id, folder]));
  return changed.length === 0 ? folders : folders.map((old) => changedById.get(old.id) ?? old);
}

export async function loadOverview(): Promise<void> {
  try {
    const before = known;
    const { version, isPartial, ...overview } = await call('views.overviewChanges', {
      since: before.version,
    });
    const folders = isPartial ? withChanges(before.folders, overview.folders) : overview.folders;
    known = { version, folders };
    const folderById = new Map(folders.map((folder) => [folder.id, folder]));
    useOverview.setState({ ...overview, folders, folderById, loaded: true, failure: null });
  } catch (error) {
    useOverview.setState({ failure: messageOf(error) });
  }
}

export const folderOf = (id: number | null | undefined): CountedFolder | undefined =>
  useOverview.getState().folderById.get(id ?? 0);
