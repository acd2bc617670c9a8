import { LRUCache } from 'lru-cache';
import type { Input } from '../../shared/commands';
import type { Discovery } from '../../shared/discovery';
import { messageOf, UserError } from '../../shared/errors';
import { folderTree } from '../folders/tree';
import type { Context } from '../host/context';
import type { Progress } from '../host/jobs';
import { type Access, fetchingJob } from '../web/consent';
import type { Explorer } from './explorer';
import { forgetDiscovery, saveFind, saveStanding, type Standing, storedDiscovery } from './store';

/** An explorer holds every page's words. Without it, a crawl goes on from its stored finds. */
const MOST_EXPLORERS = 3;

/** The window's crawls, by folder. What they find is stored as it arrives. */
export class Searches {
  private readonly running = new Map<number, Progress>();
  private readonly explorers = new LRUCache<number, Explorer>({ max: MOST_EXPLORERS });

  constructor(private readonly context: Context) {}

  results(folderId: number): Discovery | null {
    const stored = storedDiscovery(this.context.library, folderId);
    return stored && this.running.has(folderId) ? { ...stored, state: 'running' } : stored;
  }

  stop(folderId: number): void {
    this.running.get(folderId)?.cancel();
  }

  /** Returns once the crawl has begun. */
  async start({ folderId, budget, further }: Input<'discover.start'>): Promise<void> {
    const { explorerOf } = await import('./methods');
    const { library, emit } = this.context;
    const { name } = folderTree(library).get(folderId);
    if (this.running.has(folderId)) throw new UserError(`“${name}” is being searched already.`);
    const last = further ? storedDiscovery(library, folderId) : null;
    const explorer =
      (last && this.explorers.get(folderId)) ??
      explorerOf(library, folderId, { earlier: last?.finds });
    const spent = last?.spent ?? 0;
    const label = `Finding more like “${name}”`;
    const job = fetchingJob(this.context, 'discover', label, async (access, progress) => {
      this.explorers.set(folderId, explorer);
      this.running.set(folderId, progress);
      try {
        if (!last) forgetDiscovery(library, folderId);
        await this.run(folderId, explorer, { spent, budget }, access, progress);
      } finally {
        this.running.delete(folderId);
        this.announce();
      }
    });
    job.catch((error: unknown) => emit({ type: 'notice', message: messageOf(error) }));
  }

  private async run(
    folderId: number,
    explorer: Explorer,
    { spent: before, budget }: { spent: number; budget: number },
    access: Access,
    { signal, report, cancel }: Progress,
  ): Promise<void> {
    const { library } = this.context;
    // It counts as stopped until it ends, which is what it is if CaterBook ends first.
    const standing: Standing = {
      state: 'stopped',
      problem: null,
      spent: before,
      budget: before + budget,
    };
    const save = (changes: Partial<Standing>): void => {
      if (!saveStanding(library, folderId, Object.assign(standing, changes))) cancel();
      this.announce();
    };
    try {
      save({});
      const { Fetcher } = await import('../web/fetcher');
      const left = await explorer.run({
        fetcher: new Fetcher(access),
        budget,
        signal,
        onFetched(find, spent) {
          if (find) saveFind(library, folderId, before + spent, find);
          save({ spent: before + spent });
          report(spent / budget);
        },
      });
      save({ spent: standing.budget - left, state: left > 0 ? 'exhausted' : 'done' });
    } catch (error) {
      if (!signal.aborted) save({ state: 'failed', problem: messageOf(error) });
    }
  }

  private announce(): void {
    this.context.emit({ type: 'featureChanged', feature: 'discover' });
  }
}
