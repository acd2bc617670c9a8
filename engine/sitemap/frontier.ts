import type { Frontier } from '../web/crawler';
import { isTrap } from '../web/traps';
import type { SiteGraph, Target } from './site-graph';

/** Breadth-first, one address for each page. Addresses with a query wait until the rest are done. */
export class SiteFrontier implements Frontier {
  private readonly seen = new Set<Target>();
  private readonly plain = new Set<string>();
  private readonly queries = new Set<string>();

  constructor(private readonly graph: SiteGraph) {}

  get size(): number {
    return this.plain.size + this.queries.size;
  }

  offer({ url }: { url: string }): void {
    const target = this.graph.targetOf(url);
    if (!target || target.page || this.seen.has(target) || isTrap(url)) return;
    this.seen.add(target);
    (url.includes('?') ? this.queries : this.plain).add(url);
  }

  next(): string | undefined {
    for (const queue of [this.plain, this.queries]) {
      for (const url of queue) {
        queue.delete(url);
        if (!this.graph.targetOf(url)!.page) return url;
      }
    }
    return undefined;
  }
}
