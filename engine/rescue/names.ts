import { Groups } from '../../shared/groups';
import { Tally } from '../../shared/tally';
import { isStopWord, stem } from '../text/terms';
import { words } from '../text/words';

const LONGEST_NAME = 25;
/** A word in more names than this brings up none by itself. */
const MOST_HOLDERS = 1500;
const LEAST_LIKENESS = 0.15;

/** Inverse document frequency, within one site's pages. */
export const rarityAmong = (pages: number, holders: number): number =>
  Math.log((pages + 3) / Math.max(1, holders));

/** What two spellings of one name share. */
export const phraseOf = (text: string): string =>
  words(text).slice(0, LONGEST_NAME).map(stem).join(' ');

/** The words, and their pairs so that order counts: "9.4" is not "4.9". */
function featuresOf(phrase: string): string[] {
  const parts = phrase.split(' ');
  return [...new Set([...parts, ...parts.slice(1).map((part, at) => `${parts[at]} ${part}`)])];
}

/** How surely each kind of name is the name of the whole page. */
const STRENGTHS = {
  title: 1,
  link: 0.85,
  heading: 0.75,
  term: 0.7,
  part: 0.7,
  address: 0.7,
};
export type NameKind = keyof typeof STRENGTHS;

interface Name {
  features: string[];
  /** The pages that bear it, by number. */
  bearers: Map<number, NameKind>;
  mass?: number;
}

export interface Naming {
  /** From 0 to 1. */
  fit: number;
  kind: NameKind;
  isExact: boolean;
}

/** Finds the pages that a whole phrase names, by their titles, headings and other names. */
export class Names {
  private readonly names = new Map<string, Name>();
  private readonly holders = new Groups<string, Name>();
  private readonly spread = new Tally<string>();

  constructor(private readonly pages: [phrase: string, kind: NameKind][][]) {
    pages.forEach((names, page) => {
      const seen = new Set<string>();
      for (const [phrase, kind] of names) {
        const { bearers, features } = this.names.get(phrase) ?? this.enter(phrase);
        const known = bearers.get(page);
        if (!known || STRENGTHS[kind] > STRENGTHS[known]) bearers.set(page, kind);
        for (const feature of features) seen.add(feature);
      }
      for (const feature of seen) this.spread.add(feature);
    });
  }

  /** Each page's best name for the phrase. A name that many pages bear counts for less on each. */
  match(phrase: string): Map<number, Naming> {
    const wanted = new Map(featuresOf(phrase).map((feature) => [feature, this.weigh(feature)]));
    const mass = [...wanted.values()].reduce((sum, weight) => sum + weight, 0);
    const exact = this.names.get(phrase);
    const near = new Set(
      [...wanted.keys()]
        .map((feature) => this.holders.of(feature))
        .filter(({ length }) => length <= MOST_HOLDERS)
        .flat(),
    );
    const found = new Map<number, Naming>();
    for (const name of exact ? near.add(exact) : near) {
      name.mass ??= name.features.reduce((sum, feature) => sum + this.weigh(feature), 0);
      const shared = name.features.reduce((sum, feature) => sum + (wanted.get(feature) ?? 0), 0);
      const likeness = shared / Math.sqrt(mass * name.mass);
      if (likeness < LEAST_LIKENESS) continue;
      for (const [page, kind] of name.bearers) {
        const fit = likeness * STRENGTHS[kind];
        if (fit > (found.get(page)?.fit ?? 0))
          found.set(page, { fit, kind, isExact: name === exact });
      }
    }
    const rivalry = [...found.values()].reduce((sum, { fit }) => sum + fit ** 6, 0);
    for (const naming of found.values()) naming.fit *= (naming.fit ** 6 / rivalry) ** 0.3;
    return found;
  }

  private enter(phrase: string): Name {
    const name: Name = { features: featuresOf(phrase), bearers: new Map() };
    this.names.set(phrase, name);
    for (const feature of name.features) this.holders.add(feature, name);
    return name;
  }

  /** Words that every title on a site has, such as its name, weigh next to nothing. */
  private weigh(feature: string): number {
    const rarity = rarityAmong(this.pages.length, this.spread.of(feature));
    return rarity * (isStopWord(feature) ? 0.2 : feature.includes(' ') ? 0.5 : 1);
  }
}
