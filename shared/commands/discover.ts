import { z } from 'zod';
import { id, takes } from '../command';
import { LARGEST_BUDGET, type Discovery } from '../discovery';

export const discoverContract = {
  /**
   * Starts a crawl from the folder's bookmarks, and returns at once. With `further`, the folder's
   * last crawl goes on from where it ended.
   */
  'discover.start': takes({
    folderId: id,
    budget: z.int().min(1).max(LARGEST_BUDGET),
    further: z.boolean().optional(),
  }).returns(),
  'discover.stop': takes({ folderId: id }).returns(),
  /** The folder's last crawl, if it had one. */
  'discover.results': takes({ folderId: id }).returns<Discovery | null>(),
};
