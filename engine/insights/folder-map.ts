import type { FolderMap } from '../../shared/commands/insights';
import { OTHERS_ID } from '../../shared/folder';
import { Tally } from '../../shared/tally';
import { isWithin, stepTowards } from '../../shared/topic-names';
import { folderSizes } from '../folders/sizes';
import { folderTree } from '../folders/tree';
import type { Library } from '../library/library';
import { SIGNATURE_BYTES } from '../search/block-store';
import { normalise } from '../topics/vectors';
import { similarity } from '../topics/word-vectors';
import { sammon, stressOf } from './sammon';

/** More than this cannot all be labelled. */
const MOST_FOLDERS = 60;
const SAMPLE_SIZE = 48;
const NEAREST = 3;
const BITS = SIGNATURE_BYTES * 8;

interface FolderMeaning {
  folderId: number;
  count: number;
  topic: string | null;
  /** How often each bit of its bookmarks' signatures is set. */
  vector: Float32Array;
}

/** Stored signatures stand for the bookmarks, so the map needs no model and reads no text. */
function meanSignature(library: Library, folderId: number): Float32Array {
  const [hex] = library.column<string | null>(
    `SELECT group_concat(hex(signature), '') FROM bookmarks WHERE id IN (
       SELECT bookmark_id FROM placements WHERE folder_id = ?
       ORDER BY bookmark_id * 40503 % 65536 LIMIT ${SAMPLE_SIZE})`,
    folderId,
  );
  const bytes = Buffer.from(hex ?? '', 'hex');
  const share = SIGNATURE_BYTES / bytes.length;
  const mean = new Float32Array(BITS);
  for (let bit = 0; bit < bytes.length * 8; bit++)
    mean[bit % BITS]! += ((bytes[bit >> 3]! >> (bit & 7)) & 1) * share;
  return mean;
}

/** The top-level topic of most of a folder's first bookmarks. */
function prevailingTopic(library: Library, folderId: number): string | null {
  const topics = library.column<string>(
    `SELECT topic FROM placements JOIN bookmarks ON id = bookmark_id
     WHERE folder_id = ? AND topic IS NOT NULL LIMIT ${SAMPLE_SIZE}`,
    folderId,
  );
  return new Tally(topics.map((topic) => stepTowards(topic))).ranked()[0]?.[0] ?? null;
}

/** The largest folders. An own folder lies within a topic when a topic folder above it does. */
export function foldersToMap(
  library: Library,
  within?: string,
): { meanings: FolderMeaning[]; leftOut: number } {
  const tree = folderTree(library);
  const inScope = (folderId: number): boolean =>
    within === undefined ||
    tree.lineage(folderId).some(({ topic }) => topic !== null && isWithin(topic, within));
  const sizes = folderSizes(library)
    .ranked()
    .filter(([folderId]) => folderId !== OTHERS_ID && inScope(folderId));
  const meanings = sizes.slice(0, MOST_FOLDERS).map(([folderId, count]) => ({
    folderId,
    count,
    topic: tree.get(folderId).topic ?? prevailingTopic(library, folderId),
    vector: meanSignature(library, folderId),
  }));
  return { meanings, leftOut: sizes.length - meanings.length };
}

/** One minus the cosine, of vectors from which what all the folders share has been taken off. */
export function distancesBetween(meanings: FolderMeaning[]): number[][] {
  const centre = new Float32Array(BITS).map(
    // One more folder, a neutral one, keeps a handful of folders from all pointing apart.
    (_, bit) =>
      meanings.reduce((sum, { vector }) => sum + vector[bit]!, 0.5) / (meanings.length + 1),
  );
  const units = meanings.map(({ vector }) =>
    normalise(vector.map((value, bit) => value - centre[bit]!)),
  );
  return units.map((a) => units.map((b) => (a === b ? 0 : Math.max(0, 1 - similarity(a, b)))));
}

export function folderMap(library: Library, within?: string): FolderMap {
  const { meanings, leftOut } = foldersToMap(library, within);
  const distances = distancesBetween(meanings);
  const points = sammon(distances);
  const folders = meanings.map(({ folderId, count, topic }, at) => {
    const [x, y] = points[at]!;
    const nearestIds = meanings
      .map((other, index) => ({ id: other.folderId, distance: distances[at]![index]! }))
      .filter(({ id }) => id !== folderId)
      .sort((a, b) => a.distance - b.distance)
      .slice(0, NEAREST)
      .map(({ id }) => id);
    return { folderId, count, topic, x, y, nearestIds };
  });
  return { folders, leftOut, stress: stressOf(distances, points) };
}
