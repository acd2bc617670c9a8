import { embedText, similarity } from '../topics/word-vectors';
import type { Guide, Lead, Reading } from './guide';
import { dot, strongest, type Terms, TermWeights } from './term-weights';

/** From 0 to 1: how close two words are in meaning. */
export type WordLikeness = (a: string, b: string) => number;
/** Given the topic's terms, makes the measure of how like the topic a text is. */
type Model = (topic: Terms, wordFor: (term: string) => string) => (text: Terms) => number;

/** A topic term that is like a text term, with the square of their likeness. */
interface Partner {
  term: string;
  weight: number;
  square: number;
}

const TOPIC_TERMS = 40;
const TEXT_TERMS = 60;
/** The share of a link's priority that comes from the pages that it is on. The rest is its anchors'. */
const PAGE_SHARE = 0.5;
/** Rarity shifts as pages arrive, so the topic is weighed anew after this many. */
const PAGES_PER_WEIGHING = 10;

/** SSVSM's cosine cancels the scale of likeness, so one that is mere chance must count as none. */
export const atLeast =
  (least: number, likeness: WordLikeness): WordLikeness =>
  (a, b) => {
    const value = likeness(a, b);
    return value < least ? 0 : value;
  };

export function likenessByModel(): WordLikeness {
  const vectors = new Map<string, Float32Array>();
  const vectorOf = (word: string): Float32Array =>
    vectors.get(word) ?? vectors.set(word, embedText(word)).get(word)!;
  return atLeast(0.4, (a, b) => similarity(vectorOf(a), vectorOf(b)));
}

/** The vector space model: the cosine of two TF-IDF vectors. */
export const vsm: Model = (topic) => (text) => dot(text, topic);

/**
 * The semantic similarity vector space model (Du, Liu, Lv and Peng, 2015). Text and topic each
 * become a vector over all pairs of a text term and a topic term: the pair's likeness times the
 * weight of their own term. The result is the cosine of the two.
 *
 * That alone ignores every term without a partner, so one shared word makes a perfect match. With
 * `countsUnpaired` each such term gets a dimension of its own, and the model comes down to VSM
 * where no two words are alike.
 */
export const ssvsm =
  (likeness: WordLikeness, countsUnpaired = true): Model =>
  (wholeTopic, wordFor) => {
    const topic = [...strongest(wholeTopic, TOPIC_TERMS)];
    const topicSquares = topic.reduce((sum, [, weight]) => sum + weight ** 2, 0);
    const rows = new Map<string, Partner[]>();
    function partnersOf(term: string): Partner[] {
      const partners = topic.flatMap(([other, weight]) => {
        const square = term === other ? 1 : likeness(wordFor(term), wordFor(other)) ** 2;
        return square > 0 ? { term: other, weight, square } : [];
      });
      rows.set(term, partners);
      return partners;
    }
    return (text) => {
      let [product, textLength, topicLength, unpaired] = [0, 0, 0, topicSquares];
      const paired = new Set<string>();
      for (const [term, weight] of strongest(text, TEXT_TERMS)) {
        const partners = rows.get(term) ?? partnersOf(term);
        if (countsUnpaired && partners.length === 0) textLength += weight ** 2;
        for (const partner of partners) {
          product += partner.square * weight * partner.weight;
          textLength += partner.square * weight ** 2;
          topicLength += partner.square * partner.weight ** 2;
          if (!paired.has(partner.term)) unpaired -= partner.weight ** 2;
          paired.add(partner.term);
        }
      }
      if (countsUnpaired) topicLength += unpaired;
      return product && product / Math.sqrt(textLength * topicLength);
    };
  };

/** The paper's crawler: a link's priority mixes its pages' text and its pooled anchor text. */
export class TextGuide implements Guide {
  private readonly weights = new TermWeights();
  private readonly bookmarks: Reading[] = [];
  private readonly scores = new Map<Reading | string, number>();
  private measure: ((text: Terms) => number) | undefined;
  private fetched = 0;

  constructor(private readonly model: Model) {}

  learn(reading: Reading): void {
    this.weights.add(reading);
    if (!reading.lead) this.bookmarks.push(reading);
    else if (++this.fetched % PAGES_PER_WEIGHING !== 0) return;
    this.measure = undefined;
    this.scores.clear();
  }

  score(text: Reading | string): number {
    const { weights, scores } = this;
    this.measure ??= this.model(weights.centre(this.bookmarks), (term) => weights.wordFor(term));
    if (!scores.has(text)) {
      const terms = typeof text === 'string' ? weights.ofText(text) : weights.ofReading(text);
      scores.set(text, this.measure(terms));
    }
    return scores.get(text)!;
  }

  priority({ sources, anchors }: Lead): number {
    const pages = sources.reduce((sum, page) => sum + this.score(page), 0) / sources.length;
    return PAGE_SHARE * pages + (1 - PAGE_SHARE) * this.score(anchors.join(' '));
  }
}
