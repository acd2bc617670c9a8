import { Groups } from '../../shared/groups';
import { Tally } from '../../shared/tally';
import { asFolder, foldersAbove } from './scope';
import type { Collection, SiteGraph, SitePage } from './site-graph';

const FEWEST_SIBLINGS = 3;
const SIBLINGS_SAMPLED = 12;
const COMMON_SHARE = 0.75;
const MOST_SIBLING_GROUPS = 4;

export const membersOf = ({ links }: Collection): SitePage[] =>
  links.flatMap(({ to }) => to.page ?? []);

/** Tells the links that only help a reader get about from those that may lead to a subtopic. */
export class Navigation {
  private readonly members = new Map<Collection, Set<SitePage>>();
  /** For each page, what it and its siblings all link to. */
  private readonly common = new Groups<SitePage, Set<SitePage>>();

  constructor(
    graph: SiteGraph,
    private readonly home: SitePage,
  ) {
    for (const collection of graph.collections.values())
      this.members.set(collection, new Set(membersOf(collection)));
    for (const members of this.members.values())
      this.noteSiblings([...members].filter((page) => page !== home));
  }

  links(from: SitePage, to: SitePage): boolean {
    return from.collections.some((collection) => this.members.get(collection)!.has(to));
  }

  /** The syntactic rules: a link to the page itself, to the home page or to a folder above it. */
  leadsUp(from: SitePage, to: SitePage): boolean {
    if (to === from || to === this.home) return true;
    return from.key.startsWith(asFolder(to.key)) && foldersAbove(from.key).includes(to.key);
  }

  /** The semantic rule: pages that are listed together are siblings, and what they share is a menu. */
  isShared(from: SitePage, to: SitePage): boolean {
    return this.common.of(from).some((shared) => shared.has(to));
  }

  private noteSiblings(siblings: SitePage[]): void {
    const open = siblings.filter((page) => this.common.of(page).length < MOST_SIBLING_GROUPS);
    if (siblings.length < FEWEST_SIBLINGS || open.length === 0) return;
    const stride = Math.ceil(siblings.length / SIBLINGS_SAMPLED);
    const sample = siblings.filter((_, at) => at % stride === 0);
    const counts = new Tally(
      sample.flatMap((page) => [...new Set(page.collections.flatMap(membersOf))]),
    );
    const least = Math.max(FEWEST_SIBLINGS, COMMON_SHARE * sample.length);
    const shared = new Set([...counts.keys()].filter((page) => counts.of(page) >= least));
    for (const page of open) this.common.add(page, shared);
  }
}
