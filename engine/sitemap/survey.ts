import type { Ending } from '../../shared/outline';
import { crawl, Ledger } from '../web/crawler';
import type { Fetcher } from '../web/fetcher';
import { cannotRead, type Opened, openPage } from '../web/reader';
import { sitemapAddresses } from '../web/sitemap-file';
import { SiteFrontier } from './frontier';
import type { Outline } from './outline';
import { type Digest, digestOf, outlinePages } from './outline-pages';
import { scopeOf } from './scope';
import { SiteGraph, type SitePage } from './site-graph';

/** The reading of one site. Its outline can be asked for at any moment. */
export class Survey {
  private readonly graph: SiteGraph;
  private readonly frontier: SiteFrontier;
  private readonly homeUrl: string;
  private readonly above: string | null;
  private readonly digests = new Map<SitePage, Digest>();
  private ending: Ending = 'reading';
  private failed = 0;
  private forbidden = 0;

  private constructor(
    private readonly fetcher: Fetcher,
    private readonly start: string,
    private readonly limit: number,
    first: Opened,
  ) {
    const scope = scopeOf(first.page);
    [this.homeUrl, this.above] = [scope.home, scope.above];
    this.graph = new SiteGraph(scope);
    this.frontier = new SiteFrontier(this.graph);
    this.take(first);
    if (first.page.meta.nofollow) this.ending = 'forbidden';
    else for (const link of [{ url: scope.home }, ...first.page.links]) this.frontier.offer(link);
  }

  /** Reads the page that the user named, which decides what the site is. */
  static async begin(
    fetcher: Fetcher,
    url: string,
    limit: number,
    signal?: AbortSignal,
  ): Promise<Survey> {
    const first = await openPage(fetcher, url, { purpose: 'asked', signal });
    if (!first.ok) throw cannotRead(first);
    return new Survey(fetcher, url, limit, first);
  }

  get size(): number {
    return this.graph.pages.length;
  }

  /** How much is read of what is known so far. */
  get share(): number {
    return this.size / Math.min(this.limit, this.size + this.frontier.size);
  }

  /** Follows links, and then reads what only the site's sitemap files name. Aborting just ends it. */
  async run(onPage: () => void, signal?: AbortSignal): Promise<void> {
    if (this.ending === 'forbidden') return;
    try {
      this.ending = await this.readAll(onPage, signal);
    } catch (error) {
      if (!signal?.aborted) throw error;
      this.ending = 'stopped';
    }
  }

  private async readAll(onPage: () => void, signal?: AbortSignal): Promise<Ending> {
    if (!(await this.follow(onPage, signal))) return 'unanswered';
    if (this.budget > 0) {
      for (const url of await sitemapAddresses(this.fetcher, this.homeUrl, signal))
        this.frontier.offer({ url });
      if (!(await this.follow(onPage, signal))) return 'unanswered';
    }
    if (this.size === 1 && this.forbidden > 0) return 'forbidden';
    return this.frontier.size === 0 ? 'complete' : 'limit';
  }

  outline(): Outline {
    const { graph, start, above, size, limit, ending, failed, forbidden } = this;
    const home = graph.targetOf(this.homeUrl)?.page ?? graph.pages[0]!;
    const pages = outlinePages(graph, home, this.digests);
    const facts = { start, above, size, limit, ending, failed, forbidden, madeAt: Date.now() };
    return { facts: { ...facts, home: home.url, title: pages[0]!.label }, pages };
  }

  private get budget(): number {
    return this.limit - this.size - this.failed;
  }

  /** Returns whether the site kept answering. */
  private async follow(onPage: () => void, signal?: AbortSignal): Promise<boolean> {
    const { fetcher, frontier, budget, graph } = this;
    const inScope = (url: string): boolean => graph.targetOf(url) !== undefined;
    const ledger = new Ledger();
    for await (const visit of crawl({ fetcher, frontier, budget, inScope, signal, ledger })) {
      if (visit.ok) this.take(visit);
      else if (visit.kind === 'robots') this.forbidden++;
      else if (visit.kind !== 'sensitive') this.failed++;
      onPage();
    }
    return ledger.abandoned === 0;
  }

  private take({ page, redirects }: Opened): void {
    const added = this.graph.add(
      page,
      redirects.map(({ from }) => from),
    );
    if (added) this.digests.set(added, digestOf(page));
  }
}
