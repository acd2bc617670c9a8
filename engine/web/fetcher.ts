import { STATUS_CODES } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Dispatcher } from 'undici';
import { isWebAddress } from '../../shared/web-address';
import { readBody } from './body';
import { Connections } from './connections';
import type { Access } from './consent';
import { type Failure, problemOf, type Reply, type Route, tooLarge, WebError } from './outcome';
import { pauseHost, takeTurn } from './pacing';
import { type Locate, locateByDns, type Reach } from './private-address';
import { type Robots, robotsFrom } from './robots';
import { whySensitive } from './sensitive-address';

const LIMITS = {
  /** Milliseconds for one request, from sending it to its last byte. */
  time: 15_000,
  bytes: 10_000_000,
  pdfBytes: 30_000_000,
  redirects: 10,
  /** Milliseconds between two requests to one host. */
  gap: 500,
  /** The longest Retry-After that is waited for. A longer one fails as `rate-limited`. */
  patience: 5000,
};

const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; CaterBook; personal bookmark manager)',
  accept: 'text/html,application/xhtml+xml,*/*;q=0.8',
  'accept-encoding': 'gzip, br',
};
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export interface FetcherOptions extends Access {
  limits?: Partial<typeof LIMITS>;
  /** Stands in for DNS. */
  locate?: Locate;
}

export interface FetchOptions {
  /**
   * - `crawl` (the default): CaterBook chose the address. Obeys robots.txt, skips sensitive addresses.
   * - `bookmark`: a bookmarked page, fetched unattended. Skips sensitive addresses.
   * - `asked`: the user named this very address, or it is a service's documented API.
   */
  purpose?: 'crawl' | 'bookmark' | 'asked';
  signal?: AbortSignal;
  maxBytes?: number;
  /** Whether a body of this media type is worth downloading. If not, it fails as `unreadable`. */
  wants?: (type: string) => boolean;
}

type Step = Omit<Reply, keyof Route> | { ok: false; location: string; permanent: boolean };

/** The only door to the network. Make one for a job; it needs no closing. */
export class Fetcher {
  private readonly limits: typeof LIMITS;
  private readonly connections: Connections;
  private readonly robots = new LRUCache<string, Promise<Robots>, { signal?: AbortSignal }>({
    max: 300,
    ttl: 3_600_000,
    memoMethod: (address, _, { context }) => this.readRobots(address, context.signal),
  });

  constructor({ allowLocal, limits, locate = locateByDns }: FetcherOptions) {
    this.limits = { ...LIMITS, ...limits };
    this.connections = new Connections(allowLocal, locate);
  }

  /** Follows redirects to a 2xx reply, or says why there is none. Throws only when aborted. */
  async get(url: string, options: FetchOptions = {}): Promise<Reply | Failure> {
    const route: Route = { url, redirects: [] };
    try {
      for (;;) {
        const step = await this.request(route.url, options);
        if (step.ok) return { ...step, ...route };
        const to = URL.parse(step.location, route.url)?.href ?? step.location;
        route.redirects.push({ from: route.url, to, permanent: step.permanent });
        route.url = to;
        if (route.redirects.filter(({ from }) => from === to).length > 1)
          throw new WebError({ kind: 'redirects', reason: 'it redirects in a loop' });
        if (route.redirects.length > this.limits.redirects)
          throw new WebError({ kind: 'redirects', reason: 'it redirects too many times' });
      }
    } catch (error) {
      options.signal?.throwIfAborted();
      return { ok: false, ...route, ...problemOf(error) };
    }
  }

  /** The rules of the address's site, with the sitemaps that its robots.txt names. */
  robotsOf(url: string, signal?: AbortSignal): Promise<Robots> {
    const address = new URL('/robots.txt', new URL(url).origin).href;
    return this.robots.memo(address, { context: { signal } });
  }

  /** Whether an address is on the public web, asking only DNS. Undefined when its name is not found. */
  reachOf(url: string): Promise<Reach | undefined> {
    return this.connections.reachOf(new URL(url).hostname);
  }

  /** An attempt that was broken off or put off is not remembered. */
  private async readRobots(address: string, signal?: AbortSignal): Promise<Robots> {
    try {
      const outcome = await this.get(address, { purpose: 'bookmark', signal, maxBytes: 2_000_000 });
      if (!outcome.ok && outcome.kind === 'rate-limited') this.robots.delete(address);
      return robotsFrom(address, outcome);
    } catch (aborted) {
      this.robots.delete(address);
      throw aborted;
    }
  }

  private async request(address: string, options: FetchOptions): Promise<Step> {
    const { purpose = 'crawl', signal } = options;
    signal?.throwIfAborted();
    if (!isWebAddress(address))
      throw new WebError({ kind: 'not-web', reason: 'it is not a web address' });
    const url = new URL(address);
    const sensitive = purpose !== 'asked' && whySensitive(url);
    if (sensitive) throw new WebError({ kind: 'sensitive', reason: sensitive });

    const { dispatcher, reach } = await this.connections.wayTo(url.hostname);
    const robots = purpose === 'crawl' ? await this.robotsOf(address, signal) : undefined;
    const refusal = robots?.refusal(address);
    if (refusal) throw new WebError(refusal);

    const gap = reach === 'loopback' ? 0 : Math.max(this.limits.gap, robots?.delay ?? 0);
    for (let attempt = 1; ; attempt++) {
      await takeTurn(url.host, gap, this.limits.patience, signal);
      try {
        return await this.timed(signal, (limited) =>
          this.exchange(dispatcher, url, options, limited),
        );
      } catch (error) {
        // A server may close a kept connection just as it is used again.
        const closed = (error as { code?: unknown }).code === 'UND_ERR_SOCKET';
        if (attempt > 1 || !(closed || problemOf(error).kind === 'rate-limited')) throw error;
      }
    }
  }

  private async timed(
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Step>,
  ): Promise<Step> {
    const limit = new AbortController();
    const stop = (): void =>
      limit.abort(new WebError({ kind: 'timeout', reason: 'the server took too long' }));
    const timer = setTimeout(stop, this.limits.time);
    signal?.addEventListener('abort', stop);
    try {
      signal?.throwIfAborted();
      return await work(limit.signal);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  private async exchange(
    dispatcher: Dispatcher,
    url: URL,
    { maxBytes, wants }: FetchOptions,
    signal: AbortSignal,
  ): Promise<Step> {
    const {
      statusCode: status,
      headers,
      body,
    } = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: 'GET',
      headers: HEADERS,
      signal,
    });
    const header = (name: string): string | undefined => [headers[name]].flat()[0]?.trim();
    try {
      const location = header('location');
      if (REDIRECTS.has(status) && location) {
        // Header bytes arrive as Latin-1, and servers send unescaped addresses in UTF-8.
        const spelled = Buffer.from(location, 'latin1').toString();
        return { ok: false, location: spelled, permanent: status === 301 || status === 308 };
      }
      if (status === 429 || (status === 503 && header('retry-after')))
        throw new WebError({ ...pauseHost(url.host, header('retry-after')), status });
      if (status >= 300) {
        const reason = `the server answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
        throw new WebError({ kind: 'status', status, reason });
      }

      const contentType = header('content-type')?.toLowerCase() ?? '';
      const type = contentType.split(';')[0]!.trim();
      if (wants && !wants(type))
        throw new WebError({ kind: 'unreadable', reason: `it is not a page but ${type}` });
      const limit = maxBytes ?? (type.endsWith('pdf') ? this.limits.pdfBytes : this.limits.bytes);
      if (Number(header('content-length')) > limit) throw tooLarge(limit);
      const charset = /charset=["']?([\w:.-]+)/.exec(contentType)?.[1];
      const bytes = await readBody(body, header('content-encoding') ?? '', limit);
      return { ok: true, status, type, charset, body: bytes };
    } finally {
      // Destroying an unread body raises an abort error, which is the very thing intended.
      body.on('error', () => undefined).destroy();
    }
  }
}
