import type { OverviewChanges } from '../../shared/commands/views';
import type { CountedFolder } from '../../shared/folder';
import type { Library } from '../library/library';
import { overviewOf } from './overview';

const lastSent = new WeakMap<Library, { version: number; folders: CountedFolder[] }>();

/** With the names and parents as they were, so are the paths. */
const isSameFolder = (a: CountedFolder, b: CountedFolder): boolean =>
  a.id === b.id &&
  a.parentId === b.parentId &&
  a.name === b.name &&
  a.topic === b.topic &&
  a.isOwn === b.isOwn;

const hasSameCounts = (a: CountedFolder, b: CountedFolder): boolean =>
  a.own === b.own && a.total === b.total && a.fresh === b.fresh && a.freshBelow === b.freshBelow;

/** Most acts change a few counts, and sending every folder again would take longer than the act. */
export function overviewSince(library: Library, since: number | undefined): OverviewChanges {
  const overview = library.remember(overviewOf);
  const { folders } = overview;
  const before = lastSent.get(library);
  // Random, so that no other thread's or earlier engine's version is taken for it.
  const version = Math.random();
  lastSent.set(library, { version, folders });
  const isPartial =
    before !== undefined &&
    before.version === since &&
    before.folders.length === folders.length &&
    folders.every((folder, at) => isSameFolder(folder, before.folders[at]!));
  if (!isPartial) return { ...overview, version, isPartial };
  const changed = folders.filter((folder, at) => !hasSameCounts(folder, before.folders[at]!));
  return { ...overview, folders: changed, version, isPartial };
}
