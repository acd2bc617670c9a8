import { words } from '../text/words';
import { oddsOf } from '../topics/classifier';
import { meaningOf } from '../topics/meaning';
import { topicPaths } from '../topics/tree';
import { embedText } from '../topics/word-vectors';
import { TermCentre, VectorCentre } from './centres';
import type { Reading } from './guide';
import { type Terms, TermWeights, unit } from './term-weights';

const LEAST_ODDS = 0.005;
const OPENING = 500;
const PAIRED_WORDS = 40;

/** What an anchor text and a page's title can be compared by. */
export interface NameTraits {
  name: Float32Array;
  /** The topic model's odds, as their roots, so that a cosine measures their overlap. */
  topics: Terms;
  /** Tells a person's name from a common noun or a year. */
  shape: string;
}

export interface PageTraits extends NameTraits {
  meaning: Float32Array;
  terms: Terms;
  /** The opening's words, small ones too: a life, a recipe and a reference page begin differently. */
  wording: Terms;
  links: Terms;
}

function topicsOf(title: string, text?: string): Terms {
  const { odds } = oddsOf(meaningOf({ url: '', title, text }));
  const paths = topicPaths();
  const topics: Terms = new Map();
  for (let at = 0; at < odds.length; at++)
    if (odds[at]! >= LEAST_ODDS) topics.set(paths[at]!, Math.sqrt(odds[at]!));
  return unit(topics);
}

/** A title without the site's name after it, which no link to it would repeat. */
const ownPart = (title: string): string => /^.{8,}?(?= [-–—|·»] )/.exec(title)?.[0] ?? title;

function shapeOf(name: string): string {
  const parts = name.split(' ');
  const endsInCapital = parts.length > 1 && /^\p{Lu}/u.test(parts.at(-1)!);
  return [Math.min(parts.length, 3), endsInCapital, /\d/.test(name)].join();
}

function wordingOf(text: string): string[] {
  const all = words(text.slice(0, OPENING)).map((word) => word.replace(/\d/g, '0'));
  return [...all, ...all.slice(1, PAIRED_WORDS).map((word, at) => `${all[at]!} ${word}`)];
}

export function traitsOfAnchors(anchors: string[]): NameTraits {
  const pooled = anchors.join(' ');
  return { name: embedText(pooled), topics: topicsOf(pooled), shape: shapeOf(anchors[0] ?? '') };
}

/** Reads the pages of one crawl, whose words are weighed by their rarity in it. */
export class TraitReader {
  private readonly terms = new TermWeights();
  private readonly wordings = new TermWeights(wordingOf);

  read(reading: Reading): PageTraits {
    const { title, text, links } = reading;
    const untitled = { ...reading, title: '' };
    this.terms.add(reading);
    this.wordings.add(untitled);
    return {
      name: embedText(ownPart(title)),
      shape: shapeOf(ownPart(title)),
      topics: topicsOf(title, text),
      meaning: embedText(`${title} ${text}`),
      terms: this.terms.ofReading(reading),
      wording: this.wordings.ofReading(untitled),
      links: unit(new Map(links.map((link) => [link, 1]))),
    };
  }
}

/** What a set of pages is like, trait by trait. */
export class Portrait {
  readonly name = new VectorCentre();
  readonly meaning = new VectorCentre();
  readonly topics = new TermCentre();
  readonly terms = new TermCentre();
  readonly wording = new TermCentre();
  readonly links = new TermCentre();
  weight = 0;

  /** From 0 towards 1, as pages are added. */
  get sureness(): number {
    return this.weight / (this.weight + 2);
  }

  add(page: PageTraits, weight: number): void {
    this.weight += weight;
    for (const trait of ['name', 'meaning'] as const) this[trait].add(page[trait], weight);
    for (const trait of ['topics', 'terms', 'wording', 'links'] as const)
      this[trait].add(page[trait], weight);
  }
}
