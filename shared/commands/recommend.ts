import { z } from 'zod';
import { fileHandle, id, takes } from '../command';
import type { LoadedDirectory, Recommendation } from '../recommendation';

export const recommendContract = {
  /** Sites that the user lacks, best first. When there are none, `why` says so in plain words. */
  'recommend.sites': takes({
    like: z.union([z.object({ folderId: id }), z.object({ bookmarkId: id })]),
    limit: z.int().min(1).max(100).optional(),
  }).returns<{ sites: Recommendation[]; why?: string }>(),
  /** Never recommends this address again. */
  'recommend.dismiss': takes({ url: z.string() }).returns(),
  'recommend.dismissedCount': takes({}).returns<number>(),
  'recommend.restoreDismissed': takes({}).returns(),
  /** The folders that have gained recommendations since the user last looked. */
  'recommend.marked': takes({}).returns<number[]>(),
  'recommend.markSeen': takes({ folderId: id, urls: z.array(z.string()).max(100) }).returns(),
  /** Counts the new sites of every folder as seen. */
  'recommend.clearMarks': takes({}).returns(),

  'recommend.directory': takes({}).returns<LoadedDirectory | null>(),
  /** Reads a dump of the Open Directory or Curlie, in place of the one that was loaded before. */
  'recommend.loadDirectory': takes({
    files: z.array(fileHandle).min(1),
  }).returns<LoadedDirectory>(),
  'recommend.removeDirectory': takes({}).returns(),
};
