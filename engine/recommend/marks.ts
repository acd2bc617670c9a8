import { directoryOf } from '../directory/directory';
import { folderSizes } from '../folders/sizes';
import type { Context } from '../host/context';
import { quietProgress } from '../host/jobs';
import { identityOf } from '../library/address';
import { list } from '../library/library';
import { recommend } from './recommend';
import { WELL_FILLED } from './taste';

/** Only a site this high is news. Lower places change with every bookmark that is added. */
const NEWSWORTHY = 5;

/**
 * Which folders have gained recommendations since the user last looked. One that was never opened
 * is not marked, or else an import would mark them all.
 */
export class Marks {
  /** Each folder's best sites, with the state of the folder and the dump that gave them. */
  private readonly best = new Map<number, { state: string; urls: string[] }>();

  constructor(private readonly context: Context) {}

  async marked(): Promise<number[]> {
    const { library } = this.context;
    const { breathe } = quietProgress();
    const visited = new Set(library.ids('SELECT DISTINCT folder_id FROM seen_sites'));
    const sizes = [...folderSizes(library)].filter(
      ([id, size]) => size >= WELL_FILLED && visited.has(id),
    );
    const loaded = directoryOf(library)?.about.loaded;
    const marked: number[] = [];
    for (const [folderId, size] of sizes) {
      if (this.hasUnseen(folderId, `${size} ${loaded}`)) marked.push(folderId);
      await breathe();
    }
    return marked;
  }

  /** Written outside `write`: looking at a folder is no change for other views to reload on. */
  markSeen(folderId: number, urls: string[]): void {
    const { changes } = this.context.library.run(
      'INSERT OR IGNORE INTO seen_sites SELECT ?, value FROM json_each(?)',
      folderId,
      list(urls.map(identityOf)),
    );
    if (changes === 0) return;
    this.best.delete(folderId);
    this.context.emit({ type: 'featureChanged', feature: 'recommend' });
  }

  async clear(): Promise<void> {
    for (const folderId of await this.marked()) {
      const urls = this.best.get(folderId)?.urls;
      if (urls) this.markSeen(folderId, urls);
    }
  }

  private hasUnseen(folderId: number, state: string): boolean {
    const { library } = this.context;
    let best = this.best.get(folderId);
    if (best?.state !== state) {
      // It may have been deleted while this query let others through.
      if (!library.number('SELECT 1 FROM folders WHERE id = ?', folderId)) return false;
      const { sites } = recommend(library, { like: { folderId }, limit: NEWSWORTHY });
      best = { state, urls: sites.map(({ url }) => url) };
      this.best.set(folderId, best);
    }
    const isSeen = 'SELECT 1 FROM seen_sites WHERE folder_id = ? AND identity = ?';
    return best.urls.some((url) => !library.number(isSeen, folderId, identityOf(url)));
  }
}
