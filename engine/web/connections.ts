import type { LookupFunction } from 'node:net';
import { LRUCache } from 'lru-cache';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { WebError } from './outcome';
import { type Locate, type Location, type Reach, reachOfName } from './private-address';

const PROXY_VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'];

/** Decides whether a host may be reached and by which way, and holds the open connections. */
export class Connections {
  private readonly locations = new LRUCache<string, Promise<Location>>({
    max: 500,
    ttl: 60_000,
    memoMethod: (hostname) => this.locate(hostname),
  });
  private readonly direct: Dispatcher;
  private readonly proxied: Dispatcher | undefined;

  constructor(
    private readonly allowLocal: boolean,
    private readonly locate: Locate,
  ) {
    // Sockets get their addresses from the same check, so a name cannot change its answer between.
    const lookup: LookupFunction = (hostname, { all }, done) => {
      this.permittedLocation(hostname).then(
        ({ addresses }) =>
          all ? done(null, addresses) : done(null, addresses[0]!.address, addresses[0]!.family),
        (error: unknown) => done(error as Error, []),
      );
    };
    const options = { connect: { lookup }, maxHeaderSize: 131_072 };
    this.direct = new Agent(options);
    if (PROXY_VARIABLES.some((name) => process.env[name]))
      this.proxied = new EnvHttpProxyAgent({ ...options, proxyTunnel: false });
  }

  async wayTo(hostname: string): Promise<{ dispatcher: Dispatcher; reach: Reach }> {
    const named = reachOfName(hostname);
    this.permit(named);
    try {
      const { reach } = await this.permittedLocation(hostname);
      return { dispatcher: (reach === 'public' && this.proxied) || this.direct, reach };
    } catch (error) {
      // Behind a proxy, outside names often resolve at the proxy alone.
      if (!this.proxied || named !== 'public' || error instanceof WebError) throw error;
      return { dispatcher: this.proxied, reach: named };
    }
  }

  /** By the host's spelling, or else by where its name leads. Undefined when it leads nowhere. */
  async reachOf(hostname: string): Promise<Reach | undefined> {
    const named = reachOfName(hostname);
    if (named !== 'public') return named;
    return (await this.locations.memo(hostname).catch(() => undefined))?.reach;
  }

  private async permittedLocation(hostname: string): Promise<Location> {
    const location = await this.locations.memo(hostname);
    this.permit(location.reach);
    return location;
  }

  private permit(reach: Reach): void {
    if (reach === 'public' || this.allowLocal) return;
    throw new WebError({
      kind: 'private',
      reason: 'the address is on this computer or a private network',
    });
  }
}
