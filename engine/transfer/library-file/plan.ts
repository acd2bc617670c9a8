import { z } from 'zod';
import { signatureOfLink } from '../../filing/link-vectors';
import { REASONS } from '../../folders/placements';
import { fromDate } from '../../formats/dates';
import type { Reading } from '../../formats/entry';
import { asAddress, asName, detached } from '../../formats/fields';
import type { Progress } from '../../host/jobs';
import { parseAddress, type Address } from '../../library/address';
import { storable } from '../../text/clean';
import { topicPaths } from '../../topics/tree';

// The file may have been edited. A bad field falls back, and a bad item costs no other.
const listOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z
    .array(item.optional().catch(undefined))
    // A filtered list has room for many more items, and its copy has not.
    .transform((items) => items.filter((found) => found !== undefined).slice())
    .default(() => [])
    .catch([]);
const text = z.string().transform(storable).default('').catch('');
const name = z.string().transform(asName).pipe(z.string().min(1));
const address = z.string().transform(asAddress).pipe(z.string().min(1));
const flag = z.boolean().default(false).catch(false);
const topics = new Set(topicPaths());
const knownTopic = z.string().refine((path) => topics.has(path));
const topic = knownTopic.nullable().catch(null);
const reason = z.enum(REASONS).catch('user');

const savedBookmark = z.object({
  url: address,
  title: text,
  note: text,
  tags: listOf(name),
  added: z.string().transform(fromDate).catch(null),
  topic,
  trashed: flag,
  placements: listOf(z.tuple([z.number(), reason])),
  formerAddresses: listOf(address),
  entries: listOf(
    z.object({
      folder: z.number(),
      url: address.optional(),
      title: z.string().transform(storable).optional(),
      details: z.int().catch(0),
      gone: flag,
    }),
  ),
});

const savedLibrary = z.object({
  folders: listOf(
    z.object({
      id: z.number(),
      parentId: z.number().nullable().catch(null),
      name,
      topic,
      own: flag,
      settled: flag,
      adoptedAs: z.array(z.string()).nullable().catch(null),
    }),
  ),
  sources: listOf(
    z.object({
      name,
      location: text,
      format: text,
      changed: z.int().nullable().catch(null),
      folders: listOf(
        z.object({ id: z.number(), path: z.array(name), builtInLevels: z.int().min(0).catch(0) }),
      ),
    }),
  ),
  savedSearches: listOf(z.object({ name, query: text })),
  retiredTopics: listOf(z.object({ topic: knownTopic, deleted: flag })),
  deletedForGood: listOf(z.string()),
  icons: listOf(z.object({ site: text, image: text })),
  bookmarks: z.array(z.unknown()).catch([]),
});

export type SavedBookmark = z.output<typeof savedBookmark> & Address & { signature: Uint8Array };
export type SavedLibrary = Omit<z.output<typeof savedLibrary>, 'bookmarks'> & {
  bookmarks: SavedBookmark[];
};

export interface RestorePlan {
  /** Without its entries, which `saved` holds more fully. */
  reading: Reading;
  /** The top-level folder of each placement, for the preview. */
  branches: string[];
  saved: SavedLibrary;
  /** How many bookmarks of the file had no address. */
  damaged: number;
}

function completed(bookmark: z.output<typeof savedBookmark>): SavedBookmark {
  const { identity, site } = parseAddress(bookmark.url);
  const signature = signatureOfLink(bookmark);
  return Object.assign(bookmark, { identity: detached(identity), site: detached(site), signature });
}

/** Checks the export of a whole library, in slices, and stores nothing. */
export async function planRestore(reading: Reading, progress: Progress): Promise<RestorePlan> {
  const { bookmarks: unchecked, ...lists } = savedLibrary.parse(reading.library);
  const branches = reading.entries.map(({ folder }) => folder[0] ?? 'Others');
  // The file's own copies can go.
  reading.entries = [];
  delete reading.library;
  const bookmarks: SavedBookmark[] = [];
  for (const [done, item] of unchecked.entries()) {
    const { data } = savedBookmark.safeParse(item);
    if (data) bookmarks.push(completed(data));
    unchecked[done] = undefined;
    progress.report(done / unchecked.length);
    await progress.breathe();
  }
  const damaged = unchecked.length - bookmarks.length;
  return { reading, branches, saved: { ...lists, bookmarks }, damaged };
}
