import { Tally } from '../../shared/tally';
import { words } from '../text/words';
import { EMPTY_HASH, hashOf, hashOn } from '../topics/keys';
import { linkParts } from '../topics/link-parts';
import type { Link } from './link-vectors';

const LONGEST_TEXT = 160;
const GRAM = 4;
/** A piece in more links than this tells none of them apart. */
const MOST_SHARING = 80;
/** Small integers, which a Map keeps without boxing. */
const SMALL = 0x3fffffff;

/** Every four letters of a link, and its host: a project's name means nothing to the model. */
export function spellingOf({ url, title }: Link): number[] {
  const { host, path } = linkParts(url);
  const grams = new Set(host ? [hashOf(host) & SMALL] : []);
  for (const word of words(
    `${title.slice(0, LONGEST_TEXT)} ${host} ${path.slice(0, LONGEST_TEXT)}`,
  )) {
    const padded = /^\d+$/.test(word) ? '' : ` ${word} `;
    for (let start = 0; start + GRAM <= padded.length; start++) {
      let hash = EMPTY_HASH;
      for (let at = start; at < start + GRAM; at++) hash = hashOn(hash, padded.charCodeAt(at));
      grams.add(hash & SMALL);
    }
  }
  return [...grams];
}

/** Finds the links that are spelt like another, by TF-IDF and cosine. */
export class Spellings {
  /** Each gram's number, which indexes the next two. */
  private readonly numbers = new Map<number, number>();
  private readonly sharing: number[] = [];
  private readonly lastUse: number[] = [];
  /** A chain through every use of a gram, which is quicker to build than a list for each. */
  private readonly earlierUse: Int32Array;
  private readonly linkOfUse: Int32Array;
  /** Worked out when first needed. */
  private readonly lengths: Float64Array;

  constructor(private readonly spellings: number[][]) {
    const uses = spellings.reduce((sum, { length }) => sum + length, 0);
    this.earlierUse = new Int32Array(uses);
    this.linkOfUse = new Int32Array(uses);
    this.lengths = new Float64Array(spellings.length);
    let use = 0;
    spellings.forEach((grams, link) => {
      for (const gram of grams) this.note(gram, link, use++);
    });
  }

  private note(gram: number, link: number, use: number): void {
    let number = this.numbers.get(gram);
    if (number === undefined) {
      this.numbers.set(gram, (number = this.sharing.length));
      this.sharing.push(0);
      this.lastUse.push(-1);
    }
    this.sharing[number]!++;
    this.linkOfUse[use] = link;
    this.earlierUse[use] = this.lastUse[number]!;
    this.lastUse[number] = use;
  }

  /** Among few links, a piece that all of them have may still be rare. */
  private squaredIdf(number: number | undefined): number {
    const sharing = number === undefined ? 0 : this.sharing[number]!;
    return Math.log((this.spellings.length + 50) / (sharing + 1)) ** 2;
  }

  private lengthOf(grams: number[]): number {
    let squares = 0;
    for (const gram of grams) squares += this.squaredIdf(this.numbers.get(gram));
    return Math.sqrt(squares) || 1;
  }

  cosines(grams: number[]): Map<number, number> {
    const cosines = new Tally<number>();
    const length = this.lengthOf(grams);
    for (const gram of grams) {
      const number = this.numbers.get(gram);
      if (number === undefined || this.sharing[number]! > MOST_SHARING) continue;
      const weight = this.squaredIdf(number) / length;
      for (let use = this.lastUse[number]!; use >= 0; use = this.earlierUse[use]!) {
        const link = this.linkOfUse[use]!;
        cosines.add(link, weight / (this.lengths[link] ||= this.lengthOf(this.spellings[link]!)));
      }
    }
    return cosines;
  }
}
