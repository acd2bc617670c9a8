import type { Rescue, Via } from '../../shared/commands/rescue';
import { groupBy } from '../../shared/groups';
import { plural } from '../../shared/plural';
import type { Progress } from '../host/jobs';
import { parseAddress } from '../library/address';
import type { Library } from '../library/library';
import { isPrivate } from '../pages/private-sites';
import { Fetcher, type FetcherOptions } from '../web/fetcher';
import { openPage } from '../web/reader';
import { whySensitive } from '../web/sensitive-address';
import { sideBySide } from '../web/side-by-side';
import { type Lost, lostPage, webBookmarks } from './lost';
import { Pool } from './pool';
import { rank } from './rank';
import { searchSavedCopies } from './saved-copies';
import { Searxng } from './searxng';
import { pageSignature, type Rarity, rarityIn, signaturesOf, webSearchFor } from './signature';
import { Observer } from './signs';
import { defaultBudget, searchSite } from './site-search';
import { type Archived, Wayback, type WaybackAddresses } from './wayback';

const SITES_AT_ONCE = 4;

export interface RescueOptions extends FetcherOptions {
  /** The most pages to request from one site. */
  budget?: number;
  /** A SearXNG instance, or empty. */
  searxngAddress: string;
  wayback?: WaybackAddresses;
  /** Hears of each site's results when it is done. */
  onSite: (rescues: Rescue[]) => unknown;
}

/** One lost page's way through the search. */
interface Case {
  lost: Lost;
  mayAskOutside: boolean;
  archived: Archived;
  notes: Set<string>;
}

/** The main one first, and each set of words once. */
function signaturesFor({ lost, archived }: Case, rarity: Rarity): string[][] {
  const all = [...signaturesOf(lost, rarity), pageSignature([], archived.text ?? '', rarity)];
  const telling = all.filter(({ length }) => length > 0);
  return [...groupBy(telling, (words) => words.toSorted().join()).values()].map(([one]) => one!);
}

class Search {
  private readonly fetcher: Fetcher;
  private readonly wayback: Wayback;
  private readonly searxng: Searxng | undefined;
  private done = 0;
  private fetched = 0;

  constructor(
    private readonly library: Library,
    private readonly total: number,
    private readonly options: RescueOptions,
    private readonly progress: Progress,
  ) {
    const { signal } = progress;
    this.fetcher = new Fetcher(options);
    this.wayback = new Wayback(this.fetcher, signal, options.wayback);
    if (options.searxngAddress) this.searxng = new Searxng(options.searxngAddress, options, signal);
  }

  /** The lost pages of one site share one crawl. */
  async site(bookmarks: { id: number }[]): Promise<void> {
    const { library, fetcher, progress, options } = this;
    const losts = bookmarks.flatMap(({ id }) => lostPage(library, id) ?? []);
    if (losts.length === 0) return;
    const cases: Case[] = [];
    for (const lost of losts) cases.push(await this.open(lost));

    const pool = new Pool(losts);
    const budget = options.budget ?? defaultBudget(losts.length);
    const note = await searchSite(losts, pool, {
      fetcher,
      budget,
      signal: progress.signal,
      onPage: () => this.step(),
    });
    const rarity = rarityIn(library, pool);
    // All are made before other sites' pages join the pool, whose words may be private.
    const signatures = new Map<Case, string[][]>();
    for (const each of cases) {
      await progress.breathe();
      signatures.set(each, signaturesFor(each, rarity));
    }
    for (const each of cases) await this.lookElsewhere(each, signatures.get(each)!, pool);

    const observer = new Observer(pool);
    const rescues: Rescue[] = [];
    for (const [{ lost, archived, notes }, [signature = []]] of signatures) {
      await progress.breathe();
      const live = rank(pool.pages, observer.observe(lost), lost.text !== '');
      const copy = archived.candidate ? [archived.candidate] : [];
      const { id, url, title } = lost;
      // An old copy of the very page is worth more than a live page that may be another.
      const candidates = live.some(({ isSure }) => isSure)
        ? [...live, ...copy]
        : [...copy, ...live];
      rescues.push({
        id,
        url,
        title,
        signature,
        webSearch: webSearchFor(signature, url),
        candidates,
        notes: [note, ...notes],
      });
    }
    this.done += bookmarks.length;
    await options.onSite(rescues);
  }

  /** The archive goes first, since its text tells the crawl what to look for. */
  private async open(lost: Lost): Promise<Case> {
    const { library, fetcher } = this;
    await this.step(0);
    const mayAskOutside =
      whySensitive(new URL(lost.url)) === null &&
      !(await isPrivate(library, fetcher, lost.url)) &&
      !(await isPrivate(library, fetcher, lost.savedFrom));
    const archived = mayAskOutside
      ? await this.wayback.find(lost)
      : { note: 'The address is private, so no archive or search engine was asked.' };
    lost.text ||= archived.text ?? '';
    if (archived.candidate?.title) lost.titles.push(archived.candidate.title);
    return { lost, mayAskOutside, archived, notes: new Set(archived.note ? [archived.note] : []) };
  }

  private async lookElsewhere(
    { mayAskOutside, notes }: Case,
    signatures: string[][],
    pool: Pool,
  ): Promise<void> {
    await this.step(0);
    for (const signature of signatures) {
      await this.verify(searchSavedCopies(this.library, signature), 'library', pool);
      if (!this.searxng || !mayAskOutside) continue;
      const found = await this.searxng.search(signature);
      notes.add(
        found.ok ? 'Searched with SearXNG.' : `SearXNG could not be asked: ${found.reason}.`,
      );
      if (found.ok) await this.verify(found.data, 'searxng', pool);
    }
  }

  /** A lead counts only once it has been fetched, and is then judged like any page of the site. */
  private async verify(urls: string[], via: Via, pool: Pool): Promise<void> {
    const purpose = via === 'library' ? 'bookmark' : 'crawl';
    for (const url of urls) {
      if (pool.has(url) || pool.isLost(url)) continue;
      const opened = await openPage(this.fetcher, url, { purpose, signal: this.progress.signal });
      if (opened.ok) pool.add(opened.page, via);
      await this.step();
    }
  }

  private step(pages = 1): Promise<void> | undefined {
    this.fetched += pages;
    const label = `Looking for ${plural(this.total - this.done, 'lost page')}, ${plural(this.fetched, 'page')} seen`;
    this.progress.report(this.done > 0 ? this.done / this.total : null, label);
    return this.progress.breathe();
  }
}

/** Looks for the pages of these bookmarks, and changes nothing. The caller has the user's consent. */
export async function rescue(
  library: Library,
  ids: number[],
  options: RescueOptions,
  progress: Progress,
): Promise<void> {
  const bookmarks = webBookmarks(library, ids);
  const sites = groupBy(bookmarks, ({ url }) => parseAddress(url).site);
  const search = new Search(library, bookmarks.length, options, progress);
  await sideBySide([...sites.values()], SITES_AT_ONCE, progress, (site) => search.site(site));
}
