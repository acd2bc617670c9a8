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
  private readonly postings = new Map<number, number[]>();
  private readonly lengths: number[];

  constructor(private readonly spellings: number[][]) {
    spellings.forEach((grams, link) => {
      for (const gram of grams) {
        const links = this.postings.get(gram);
        if (links) links.push(link);
        else this.postings.set(gram, [link]);
      }
    });
    this.lengths = spellings.map((grams) => this.lengthOf(grams));
  }

  /** Among few links, a piece that all of them have may still be rare. */
  private squaredIdf(sharing: number): number {
    return Math.log((this.spellings.length + 50) / (sharing + 1)) ** 2;
  }

  private lengthOf(grams: number[]): number {
    let squares = 0;
    for (const gram of grams) squares += this.squaredIdf(this.postings.get(gram)?.length ?? 0);
    return Math.sqrt(squares) || 1;
  }

  cosines(grams: number[]): Map<number, number> {
    const cosines = new Tally<number>();
    const length = this.lengthOf(grams);
    for (const gram of grams) {
      const links = this.postings.get(gram);
      if (!links || links.length > MOST_SHARING) continue;
      const weight = this.squaredIdf(links.length) / length;
      for (const link of links) cosines.add(link, weight / this.lengths[link]!);
    }
    return cosines;
  }
}
