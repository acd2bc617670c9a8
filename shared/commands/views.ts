import { z } from 'zod';
import type { Row } from '../bookmark';
import { id, ids, takes } from '../command';
import type { CountedFolder } from '../folder';

export const view = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('all') }),
  z.object({ kind: z.enum(['recent', 'duplicates', 'trash']) }),
  z.object({ kind: z.literal('folder'), folderId: id, withSubfolders: z.boolean() }),
  z.object({ kind: z.literal('tag'), tag: z.string() }),
  z.object({
    kind: z.literal('topic'),
    /** Null for bookmarks without a topic. */
    topic: z.string().nullable(),
    withSubtopics: z.boolean(),
    /** Only those added from the first time up to, but not at, the second. */
    added: z.tuple([z.number(), z.number()]).optional(),
  }),
  z.object({
    kind: z.literal('search'),
    query: z.string(),
    /** With this many matches by word, none by meaning is looked for. */
    enough: z.number().int().positive().optional(),
  }),
  z.object({ kind: z.literal('source'), sourceId: id, folder: z.array(z.string()) }),
  z.object({
    kind: z.literal('health'),
    health: z.array(z.enum(['ok', 'moved', 'dead', 'unreachable'])),
  }),
]);
export type View = z.output<typeof view>;

const sort = z.object({ by: z.enum(['title', 'site', 'topic', 'added']), descending: z.boolean() });
export type Sort = z.output<typeof sort>;

/** Without a sort, a search is best first, duplicates are by group and the rest newest first. */
const listing = { view, sort: sort.optional() };

/** Why a part of a search could not be read. */
export interface QueryProblem {
  message: string;
  /** More typing may mend it, so the rows are those of the rest of the query. Otherwise there are none. */
  isUnfinished: boolean;
}

export interface Overview {
  /** Parents before their children, siblings by name, Others last. */
  folders: CountedFolder[];
  counts: { all: number; recent: number; trash: number };
  tags: { tag: string; count: number }[];
  savedSearches: { id: number; name: string; query: string }[];
  /** What undo and redo would do next. */
  history: { undo: string | null; redo: string | null };
}

export interface OverviewChanges extends Overview {
  /** For `since`, the next time. */
  version: number;
  /** The folders are as they were, and only those whose counts changed are given. */
  isPartial: boolean;
}

export const viewsContract = {
  'views.overview': takes({}).returns<Overview>(),
  'views.overviewChanges': takes({ since: z.number().optional() }).returns<OverviewChanges>(),
  'views.window': takes({
    ...listing,
    offset: z.int().nonnegative(),
    limit: z.int().min(0).max(1000),
  }).returns<{ total: number; rows: Row[]; problem?: QueryProblem }>(),
  /** The ids of a view in order, or of a stretch of it, for selecting what is not on screen. */
  'views.ids': takes({
    ...listing,
    start: z.int().nonnegative().optional(),
    end: z.int().nonnegative().optional(),
  }).returns<number[]>(),
  /** Where each of these is in a view, or -1. */
  'views.locate': takes({ ...listing, ids }).returns<number[]>(),
  'views.rows': takes({ ids: ids.max(1000) }).returns<Row[]>(),
};
