import { Tally } from '../../shared/tally';
import { K1, saturation } from '../text/bm25';
import { isStopWord, stem } from '../text/terms';
import { words } from '../text/words';
import { type OutlinePage, pathTo } from './outline';
import { asFolder } from './scope';

const MOST_TERMS = 3000;
/** The paper's longest path. */
const LONGEST_PATH = 7;
/** What a word counts for with each step up the path. */
const DECAY = 0.5;
const PATH_WEIGHT = 0.6;
/** A word from above that the page lacks is a virtual tag: it counts as if the page said it. */
const TAG_WEIGHT = 1.5;
const SECTION_WEIGHT = 0.5;
/** What a page gains when its path covers the whole query. */
const COVERAGE_BONUS = 1;

/** Stop words stay, since a manual has pages on WHERE, `with` and indexes. They are too common to weigh much. */
const stemsOf = (text: string): string[] => words(text).map(stem);

/** A text's length in terms, then ` term:count` for its commonest terms. A search scans these as they are. */
export function countTerms(text: string): string {
  const found = stemsOf(text);
  const kept = new Tally(found).ranked().slice(0, MOST_TERMS);
  return [found.length, ...kept.map(([term, count]) => `${term}:${count}`)].join(' ');
}

function countIn(terms: string, term: string): number {
  const at = terms.indexOf(` ${term}:`);
  return at < 0 ? 0 : parseInt(terms.slice(at + term.length + 2, at + term.length + 12));
}

interface Term {
  term: string;
  rarity: number;
  /** For each page. */
  counts: number[];
}

interface Hit {
  index: number;
  score: number;
}

/** Searches one outline. */
export class SiteSearch {
  private readonly lengths: number[];
  private readonly meanLength: number;
  /** For each page, the terms of its title, its address, each parent's link to it, and its headings. */
  private readonly nodes: { title: Set<string>; all: Set<string>; sections: Set<string> }[];

  constructor(private readonly pages: OutlinePage[]) {
    this.lengths = pages.map(({ terms }) => parseInt(terms));
    this.meanLength = this.lengths.reduce((a, b) => a + b, 0) / pages.length || 1;
    this.nodes = pages.map(({ label, key, parents, headings }) => {
      const title = new Set(stemsOf(label).filter((term) => !/^\d+$/.test(term)));
      const rest = [asFolder(key).split('/').slice(1).at(-1), ...parents.map(([, text]) => text)];
      return {
        title,
        sections: new Set(stemsOf(headings)),
        all: new Set(stemsOf(`${label} ${rest.join(' ')}`)),
      };
    });
  }

  /** The pages that match, best first. BM25 is there to be measured against. */
  search(query: string, method: 'PathRank' | 'BM25' = 'PathRank'): Hit[] {
    const terms = [...new Set(stemsOf(query))].map((term) => {
      const counts = this.pages.map((page) => countIn(page.terms, term));
      const holders = counts.filter(Boolean).length;
      const rarity = Math.log(1 + (this.pages.length - holders + 0.5) / (holders + 0.5));
      return { term, counts, rarity };
    });
    const telling = terms.filter(({ term }) => !isStopWord(term));
    const needed = telling.length > 0 ? telling : terms;
    const hits: Hit[] = [];
    for (const [index, { all }] of this.nodes.entries()) {
      if (!needed.some(({ term, counts }) => counts[index]! > 0 || all.has(term))) continue;
      let score = 0;
      for (const { counts, rarity } of terms)
        score +=
          rarity * (K1 + 1) * saturation(counts[index]!, this.lengths[index]!, this.meanLength);
      hits.push({ index, score: method === 'BM25' ? score : this.pathRank(index, terms, score) });
    }
    return hits.sort((a, b) => b.score - a.score);
  }

  /** Adds to a page's own score what its best semantic path says of the query. Nearer pages count for more. */
  private pathRank(index: number, terms: Term[], ownScore: number): number {
    const above = this.pages[index]!.parents.map(([parent]) => pathTo(this.pages, parent));
    const { title, all, sections } = this.nodes[index]!;

    // A title that the query exhausts is about the query; a longer one only mentions it.
    const fit = terms.filter(({ term }) => title.has(term)).length / (title.size || 1);
    const scores = (above.length > 0 ? above : [[]]).map((ancestors) => {
      const path = [...ancestors, index].slice(-LONGEST_PATH).reverse();
      let [score, onPath] = [ownScore, 0];
      for (const { term, rarity, counts } of terms) {
        const steps = path.findIndex((at) => this.nodes[at]!.all.has(term));
        if (steps >= 0) onPath++;
        if (steps === 0) score += rarity * (1 + fit) * PATH_WEIGHT;
        else if (steps > 0)
          score += rarity * DECAY ** (steps - 1) * (counts[index] ? PATH_WEIGHT : TAG_WEIGHT);
        if (steps !== 0 && sections.has(term)) score += rarity * SECTION_WEIGHT;
      }
      // "Computer science alumni" asks for the alumni below that department, not for the department.
      const isNamed = terms.length > 1 && terms.some(({ term }) => all.has(term));
      return isNamed ? score * (1 + COVERAGE_BONUS * (onPath / terms.length) ** 4) : score;
    });
    return Math.max(...scores);
  }
}
