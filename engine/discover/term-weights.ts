import { Tally } from '../../shared/tally';
import { isStopWord, stem } from '../text/terms';
import { words } from '../text/words';
import type { Reading } from './guide';

/** A weight for each stem. */
export type Terms = Map<string, number>;

const TITLE_WEIGHT = 3;

export function strongest(terms: Terms, most: number): Terms {
  return new Map([...terms].sort((a, b) => b[1] - a[1]).slice(0, most));
}

export function dot(few: Terms, many: Terms): number {
  let sum = 0;
  for (const [term, weight] of few) sum += weight * (many.get(term) ?? 0);
  return sum;
}

/** Scales to length 1, in place. */
export function unit(terms: Terms): Terms {
  const length = Math.sqrt(dot(terms, terms)) || 1;
  for (const [term, weight] of terms) terms.set(term, weight / length);
  return terms;
}

export function addTerms(sum: Tally<string>, terms: Terms, scale = 1): Terms {
  for (const [term, weight] of terms) sum.add(term, weight * scale);
  return sum;
}

/** TF-IDF, where a term's rarity is measured on the pages of this crawl. */
export class TermWeights {
  private readonly pagesWith = new Tally<string>();
  private readonly spellings = new Map<string, string>();
  private readonly counts = new Map<Reading, Terms>();

  constructor(private readonly termsOf = (text: string): string[] => this.stemsOf(text)) {}

  add(reading: Reading): void {
    const counts = addTerms(this.count(reading.text), this.count(reading.title), TITLE_WEIGHT);
    this.counts.set(reading, counts);
    for (const term of counts.keys()) this.pagesWith.add(term);
  }

  ofReading(reading: Reading): Terms {
    return this.weigh(this.counts.get(reading)!);
  }

  ofText(text: string): Terms {
    return this.weigh(this.count(text));
  }

  /** What the readings have in common. */
  centre(readings: Reading[]): Terms {
    const sum = new Tally<string>();
    for (const reading of readings) addTerms(sum, this.ofReading(reading));
    return unit(sum);
  }

  /** The shortest word that has been seen with this stem. */
  wordFor(term: string): string {
    return this.spellings.get(term) ?? term;
  }

  private stemsOf(text: string): string[] {
    return words(text)
      .filter((word) => word.length > 1 && !isStopWord(word) && !/^\d/.test(word))
      .map((word) => {
        const term = stem(word);
        if (word.length < (this.spellings.get(term)?.length ?? Infinity))
          this.spellings.set(term, word);
        return term;
      });
  }

  private count(text: string): Tally<string> {
    return new Tally(this.termsOf(text));
  }

  private weigh(counts: Terms): Terms {
    const weights: Terms = new Map();
    for (const [term, count] of counts) {
      // The added pages keep a word that all of the first few pages share from weighing nothing.
      const rarity = Math.log((this.counts.size + 10) / (this.pagesWith.of(term) + 1));
      weights.set(term, (1 + Math.log(count)) * rarity);
    }
    return unit(weights);
  }
}
