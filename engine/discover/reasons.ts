import type { Find } from '../../shared/discovery';
import { meaningOf } from '../topics/meaning';
import type { Page } from '../web/page';
import { openingOf, shortened } from '../web/wording';
import type { Reading } from './guide';
import { strongest, type Terms, TermWeights } from './term-weights';

const MOST_WORDS = 4;
const SHORT_LIST = 20;

/** Says why a page was found, in terms that a person can check. */
export class Reasons {
  private readonly weights = new TermWeights();
  private readonly bookmarks: Reading[] = [];
  private folder: Terms | undefined;

  learn(reading: Reading): void {
    this.weights.add(reading);
    if (reading.lead) return;
    this.bookmarks.push(reading);
    this.folder = undefined;
  }

  for(
    reading: Reading,
    page: Page,
    scoreOf: (source: Reading) => number,
  ): Pick<Find, 'summary' | 'words' | 'via' | 'linkedFrom'> {
    const folder = (this.folder ??= this.weights.centre(this.bookmarks));
    const shared = [...this.weights.ofReading(reading)]
      .filter(([term]) => folder.has(term))
      .map(([term, weight]): [string, number] => [term, weight * folder.get(term)! ** 2]);
    const { sources } = reading.lead!;
    const via =
      sources.find(({ lead }) => !lead) ??
      sources.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    return {
      summary: shortened(page.meta.description || openingOf(page)),
      words: this.mostTelling(new Map(shared)),
      via: via.title || via.identity,
      linkedFrom: sources.length,
    };
  }

  /** A short crawl cannot tell which words are common, but the topic model can. */
  private mostTelling(shared: Terms): string[] {
    const weighed = [...strongest(shared, SHORT_LIST)].map(([term, weight]): [string, number] => {
      const word = this.weights.wordFor(term);
      return [word, weight * (0.1 + meaningOf({ url: '', title: word }).strength) ** 4];
    });
    return [...strongest(new Map(weighed), MOST_WORDS).keys()];
  }
}
