import { withoutFragment } from '../web/address';
import { tidy } from '../web/dom';
import type { Page } from '../web/page';
import { type LinkCollection, linkCollectionsOf } from './link-collections';
import { pageKey, type Scope } from './scope';
import { declaredParentOf, trailOf } from './trail';

const LONGEST_ANCHOR = 120;
const LARGEST_BAR = 10;
const MOST_SLOTS = 80;
const MOST_OUTSIDE_LINKS = 100;

/** An address within the site. Several lead to one page where the site redirects. */
export interface Target {
  id: number;
  page?: SitePage;
}

export interface SiteLink {
  to: Target;
  text: string;
  leads: boolean;
  hasFragment: boolean;
  /** The page of the nearest list item around it that is about another page. */
  under: Target | undefined;
}

/** A link collection with one link for each page. A menu is kept once, however many pages show it. */
export interface Collection {
  links: SiteLink[];
  isList: boolean;
  shownOn: SitePage[];
}

/** What is kept of a page: its links, and none of its markup. */
export interface SitePage {
  key: string;
  url: string;
  title: string;
  heading: string;
  collections: Collection[];
  trail: Target[];
  declaredParent: Target | undefined;
  /** Where the links of its small bars lead, by their place in the template. */
  slots: Map<string, Target>;
  /** Links that leave the site, with their text. */
  outside: Map<string, string>;
}

/** The pages read so far, and the links between them. */
export class SiteGraph {
  readonly pages: SitePage[] = [];
  readonly collections = new Map<string, Collection>();
  private readonly byKey = new Map<string, Target>();
  private readonly byUrl = new Map<string, Target | undefined>();
  private readonly strings = new Map<string, string>();

  constructor(private readonly scope: Scope) {}

  pageAt(key: string): SitePage | undefined {
    return this.byKey.get(key)?.page;
  }

  /** Undefined for an address outside the site. */
  targetOf(url: string): Target | undefined {
    if (!this.byUrl.has(url))
      this.byUrl.set(url, this.scope.includes(url) ? this.target(pageKey(url)) : undefined);
    return this.byUrl.get(url);
  }

  /** Returns the new page, or nothing when it was known by another address. */
  add(page: Page, formerUrls: string[]): SitePage | undefined {
    const key = pageKey(page.url);
    const { canonical } = page.meta;
    // Templates often name the home page as every page's canonical one, so only a query may differ.
    const plain = canonical && key.startsWith(`${pageKey(canonical)}?`) ? [canonical] : [];
    const names = [page.url, ...plain, ...formerUrls].map((url) => this.target(pageKey(url)));
    const known = names.find((name) => name.page)?.page;
    const added = known ?? this.describe(page, key);
    for (const name of names) name.page = added;
    if (known) return undefined;
    this.pages.push(added);
    return added;
  }

  private target(key: string): Target {
    if (!this.byKey.has(key)) this.byKey.set(key, { id: this.byKey.size });
    return this.byKey.get(key)!;
  }

  /** One copy of each text, since a site's menus repeat theirs on every page. */
  private shared(text: string): string {
    const copy = tidy(text);
    if (!this.strings.has(copy)) this.strings.set(copy, copy);
    return this.strings.get(copy)!;
  }

  private describe(page: Page, key: string): SitePage {
    const found = linkCollectionsOf(page);
    const parentUrl = declaredParentOf(page, found);
    const outside = page.links.filter(({ url }) => !this.targetOf(url));
    const described: SitePage = {
      key,
      url: withoutFragment(page.url),
      title: page.title,
      heading: tidy(mainHeading(page).slice(0, 2 * LONGEST_ANCHOR)),
      collections: [],
      trail: trailOf(page, found).flatMap((url) => this.targetOf(url) ?? []),
      declaredParent: parentUrl === undefined ? undefined : this.targetOf(parentUrl),
      slots: this.slotsOf(found, this.target(key)),
      outside: new Map(
        outside.slice(0, MOST_OUTSIDE_LINKS).map(({ url, text }) => [url, this.shared(text)]),
      ),
    };
    for (const collection of new Set(found.map((one) => this.collectionOf(one)))) {
      if (collection.links.length === 0) continue;
      collection.shownOn.push(described);
      described.collections.push(collection);
    }
    return described;
  }

  private collectionOf({ links, isList }: LinkCollection): Collection {
    const first = new Map<Target, SiteLink>();
    for (const { link, leads, within } of links) {
      const to = this.targetOf(link.url);
      if (!to || first.get(to)?.text) continue;
      const under = within.map(({ url }) => this.targetOf(url)).findLast((outer) => outer !== to);
      const text = this.shared(link.text.slice(0, LONGEST_ANCHOR));
      first.set(to, { to, text, leads, hasFragment: link.fragment !== '', under });
    }
    const kept = [...first.values()];
    const signature = kept
      .map(({ to, under, leads }) => `${to.id}${leads ? '<' : '~'}${under?.id ?? ''}`)
      .join(isList ? ',' : ';');
    // The text of a lone link says what it is: "Next", or an entry in a table of contents.
    const name = kept.length === 1 ? `${signature} ${kept[0]!.text}` : signature;
    if (!this.collections.has(name))
      this.collections.set(name, { links: kept, isList, shownOn: [] });
    return this.collections.get(name)!;
  }

  private slotsOf(collections: LinkCollection[], self: Target): Map<string, Target> {
    const slots = new Map<string, Target>();
    const fill = (name: string, url: string): void => {
      const to = this.targetOf(url);
      if (to && slots.size < MOST_SLOTS && !slots.has(name)) slots.set(this.shared(name), to);
    };
    for (const { position, links } of collections) {
      if (links.length > LARGEST_BAR) continue;
      const others = links.filter(({ link }) => this.targetOf(link.url) !== self);
      if (others.length === 0) continue;
      fill(`${position}first`, others[0]!.link.url);
      fill(`${position}last`, others.at(-1)!.link.url);
      for (const { link, gap } of others) {
        const label = /\p{L}+ ?: ?$/u.exec(gap)?.[0].trim();
        if (label) fill(`${position}after ${label}`, link.url);
        else if (link.text.length <= 20) fill(`${position}says ${link.text}`.trim(), link.url);
      }
    }
    return slots;
  }
}

/** The heading that the title repeats, since the first one is often the site's name or a menu's. */
function mainHeading({ headings, title }: Page): string {
  const unnumbered = (text: string): string => text.replace(/^[\d. ]+/, '');
  const repeated = headings.find(({ text }) => title.startsWith(unnumbered(text) || text));
  return (repeated ?? headings.find(({ level }) => level === 1) ?? headings[0])?.text ?? '';
}
