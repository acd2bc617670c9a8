import { groupBy, type Groups } from '../../shared/groups';
import { Tally } from '../../shared/tally';
import { saturation } from '../text/bm25';
import { terms } from '../text/terms';
import { isHomePage, slugOf } from '../web/address';
import { isGeneric } from '../web/wording';
import type { Lost } from './lost';
import { type NameKind, Names, type Naming, phraseOf, rarityAmong } from './names';
import { LONGEST_TEXT, type Pool } from './pool';

const MOST_PHRASES = 60;
const MOST_CONTEXTS = 100;
const MOST_QUERY_TERMS = 150;

const NO_SIGNS = {
  /** A title of the bookmark names the page. */
  title: 0,
  /** The anchor phrase that names it best, and all the phrases on average. */
  bestAnchor: 0,
  anchors: 0,
  /** Its text holds the anchor phrases whole. */
  phrases: 0,
  /** A stale link's fragment is a place in it. */
  fragment: 0,
  /** Its text holds the words of the anchors and titles, and those around the links. */
  words: 0,
  context: 0,
  /** Its text is like the saved or archived text. */
  text: 0,
  /** Its address ends as the old one did, or the old one's words name it. */
  address: 0,
  /** It links to the pages that link to the lost one, as neighbours in a site do. */
  linksBack: 0,
  /** It links to the lost address itself. */
  linksToLost: 0,
  /** The pages that link to the lost one also link to it, so they mean another page. */
  linkedBeside: 0,
  /** No link leads to it, which is how a page looks when its links were left behind. */
  unlinked: 0,
  /** It is a home page, which shares its title and words with much of its site. */
  home: 0,
  /** It is on another site, where a like name means less. */
  elsewhere: 0,
};

/** What speaks for and against a page being the lost one, each from 0 to 1. */
export type Signs = typeof NO_SIGNS;

export interface Observation {
  signs: Signs;
  /** The title and the anchor that named it best. */
  named: Partial<Record<'title' | 'bestAnchor', Naming & { text: string }>>;
}

const sum = (values: Iterable<number>): number => [...values].reduce((a, b) => a + b, 0);

/** Compares lost pages with a pool that is complete. */
export class Observer {
  private readonly names: Names;
  private readonly bySlug: Groups<string, number>;
  private readonly homePages: boolean[];
  private readonly meanLength: number;
  private textMasses: Float64Array | undefined;

  constructor(private readonly pool: Pool) {
    const { pages } = pool;
    this.names = new Names(
      pages.map(({ names, target }) => [
        ...names,
        ...[...target.phrases].map((phrase): [string, NameKind] => [phrase, 'link']),
      ]),
    );
    this.meanLength = sum(pages.map(({ length }) => length)) / pages.length;
    this.bySlug = groupBy(pages.keys(), (page) => phraseOf(slugOf(pages[page]!.url)));
    this.homePages = pages.map(({ url }) => isHomePage(url));
  }

  /** One observation for each page of the pool. */
  observe(lost: Lost): Observation[] {
    const seen = this.pool.pages.map((): Observation => ({ signs: { ...NO_SIGNS }, named: {} }));
    const anchors = this.anchorsOf(lost);
    const total = sum(anchors.map(({ weight }) => weight));
    for (const { text, weight, trust } of anchors)
      for (const [page, { fit }] of this.name(text, 'bestAnchor', seen, trust))
        seen[page]!.signs.anchors += (fit * weight) / Math.max(total, 1);
    for (const { text, weight } of anchors) {
      const quoting = this.pool.quoting(terms(text));
      for (const page of quoting)
        seen[page]!.signs.phrases += (quoting.length ** -0.3 * weight) / Math.max(total, 1);
    }
    // A title of one or two words, such as "Introduction", is borne by many a page.
    for (const title of lost.titles)
      this.name(title, 'title', seen, Math.min(1, 0.55 + 0.15 * terms(title).length));
    const fragments = new Set([
      new URL(lost.url).hash,
      ...lost.backlinks.map(({ fragment }) => fragment),
    ]);
    for (const fragment of [...fragments].slice(0, MOST_PHRASES))
      this.name(fragment, 'fragment', seen);

    const slug = slugOf(lost.url);
    if (/\p{L}{3}/u.test(slug)) this.name(slug, 'address', seen, terms(slug).length > 2 ? 1 : 0.6);
    const namesakes = /\p{L}{2}|\d{4}/u.test(slug) ? this.bySlug.of(phraseOf(slug)) : [];
    for (const page of namesakes)
      seen[page]!.signs.address = Math.max(seen[page]!.signs.address, namesakes.length ** -0.5);

    this.search([...anchors.map(({ text }) => text), ...lost.titles], 'words', seen);
    this.search(
      [...new Set(lost.backlinks.map(({ around }) => around))].slice(0, MOST_CONTEXTS),
      'context',
      seen,
    );
    if (lost.text) this.compareText(lost.text, seen);
    this.compareLinks(lost, seen);
    const wasHome = isHomePage(lost.url);
    this.pool.pages.forEach(({ via }, page) => {
      seen[page]!.signs.home = +(!wasHome && this.homePages[page]!);
      seen[page]!.signs.elsewhere = +(via === 'library' || via === 'searxng');
    });
    return seen;
  }

  /** A phrase weighs more the more pages use it, and less the more other addresses it is used for. */
  private anchorsOf({ backlinks }: Lost): { text: string; weight: number; trust: number }[] {
    const telling = backlinks.filter(({ text }) => !isGeneric(text));
    return [...groupBy(telling, ({ text }) => phraseOf(text))]
      .map(([phrase, links]) => {
        const pages = new Set(links.map(({ from }) => from));
        // Two addresses are what a move leaves: the old and the new.
        const trust = Math.max(1, this.pool.targetsCalled(phrase) - 1) ** -0.5;
        return { text: links[0]!.text, trust, weight: trust ** 2 * (1 + Math.log2(pages.size)) };
      })
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_PHRASES);
  }

  private name(
    text: string,
    sign: keyof Signs,
    seen: Observation[],
    trust = 1,
  ): Map<number, Naming> {
    const found = this.names.match(phraseOf(text));
    for (const [page, naming] of found) {
      const { signs, named } = seen[page]!;
      if (naming.fit * trust <= signs[sign]) continue;
      signs[sign] = naming.fit * trust;
      if (sign === 'title' || sign === 'bestAnchor') named[sign] = { ...naming, text };
    }
    return found;
  }

  /** BM25, as a share of the most that a page could score. */
  private search(texts: string[], sign: keyof Signs, seen: Observation[]): void {
    const { pages } = this.pool;
    const query = new Tally(texts.flatMap((text) => [...new Set(terms(text))]))
      .ranked()
      .slice(0, MOST_QUERY_TERMS)
      .map(([term, count]) => {
        const holders = this.pool.holding(term);
        return {
          holders,
          weight: (1 + Math.log(count)) * rarityAmong(pages.length, holders.length),
        };
      });
    const most = sum(query.map(({ weight }) => weight));
    for (const { holders, weight } of query)
      for (const [page, count] of holders)
        seen[page]!.signs[sign] +=
          (weight / most) * saturation(count, pages[page]!.length, this.meanLength);
  }

  /** The overlap of the two vocabularies, in which rare words count most. */
  private compareText(text: string, seen: Observation[]): void {
    const masses = (this.textMasses ??= this.overlapWith(this.pool.terms()).shared);
    const { shared, mass } = this.overlapWith(new Set(terms(text.slice(0, LONGEST_TEXT))));
    if (mass > 0)
      seen.forEach(
        ({ signs }, page) => (signs.text = (2 * shared[page]!) / (mass + masses[page]!)),
      );
  }

  private overlapWith(vocabulary: Iterable<string>): { shared: Float64Array; mass: number } {
    const { pages } = this.pool;
    const shared = new Float64Array(pages.length);
    let mass = 0;
    for (const term of vocabulary) {
      const holders = this.pool.holding(term);
      const weight = rarityAmong(pages.length, holders.length);
      mass += weight;
      for (const [page] of holders) shared[page]! += weight;
    }
    return { shared, mass };
  }

  private compareLinks(lost: Lost, seen: Observation[]): void {
    const { pages } = this.pool;
    const sources = this.pool.targetOf(lost.url).linkedFrom;
    if (sources.size === 0) return;
    // Every page links to the home page, so that link says nothing.
    const neighbours = [...sources]
      .map((page) => pages[page]!.target.linkedFrom)
      .filter(({ size }) => size > 0);
    const most = sum(neighbours.map(({ size }) => size ** -0.5));
    for (const linkedFrom of neighbours)
      for (const page of linkedFrom)
        seen[page]!.signs.linksBack += (linkedFrom.size ** -0.5 / most) * Math.min(1, most * 2);
    seen.forEach(({ signs }, page) => {
      const { linkedFrom } = pages[page]!.target;
      signs.linksToLost = +sources.has(page);
      signs.unlinked = +(linkedFrom.size === 0);
      const [few, many] =
        linkedFrom.size < sources.size ? [linkedFrom, sources] : [sources, linkedFrom];
      for (const source of few) if (many.has(source)) signs.linkedBeside += 1 / sources.size;
    });
  }
}
