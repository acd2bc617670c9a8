import type { Via } from '../../shared/commands/rescue';
import { groupBy, type Groups } from '../../shared/groups';
import { Tally } from '../../shared/tally';
import { terms } from '../text/terms';
import { pageIdentity, slugOf } from '../web/address';
import { textOf } from '../web/dom';
import { fingerprintOf } from '../web/likeness';
import { wordsAround } from '../web/links';
import type { Page } from '../web/page';
import { select } from '../web/select';
import { wallOf } from '../web/walls';
import { titleParts } from '../web/wording';
import type { Lost } from './lost';
import { type NameKind, phraseOf } from './names';

export const LONGEST_TEXT = 60_000;
const MOST_NAMES = 600;
const MOST_BACKLINKS = 3000;
const NAMED_PLACES = 'dt, a[name], :is(section, div, h1, h2, h3, span)[id]';

/** An address, whether or not its page was fetched. */
export interface Target {
  /** The numbers of the pages that link to it. */
  linkedFrom: Set<number>;
  /** What those links say. */
  phrases: Set<string>;
}

export interface Pooled {
  url: string;
  title: string;
  via: Via;
  target: Target;
  names: [phrase: string, kind: NameKind][];
  /** The number of terms in its text. */
  length: number;
  /** Those terms in order, each between spaces. */
  text: string;
}

function namesOf(page: Page): Pooled['names'] {
  const { title, headings } = page;
  const defined = select(page, NAMED_PLACES).slice(0, MOST_NAMES);
  const names: [string, NameKind][] = [
    [title, 'title'],
    [slugOf(page.url), 'address'],
    ...[title, headings[0]?.text ?? '']
      .flatMap(titleParts)
      .map((part): [string, NameKind] => [part, 'part']),
    ...headings
      .slice(0, MOST_NAMES)
      .map(({ text, level }): [string, NameKind] => [
        text,
        level === 1 || (text.length > 3 && title.includes(text)) ? 'title' : 'heading',
      ]),
    ...defined.map((element): [string, NameKind] => [
      element.attribs.id ?? element.attribs.name ?? textOf(element),
      'term',
    ]),
  ];
  return names
    .map(([text, kind]): [string, NameKind] => [phraseOf(text), kind])
    .filter(([phrase]) => phrase);
}

/** The live pages among which one site's lost pages are sought. It keeps their words, not their HTML. */
export class Pool {
  readonly pages: Pooled[] = [];
  /** For each term, page numbers and counts in turn. */
  private readonly postings = new Map<string, number[]>();
  private readonly targets = new Map<string, Target>();
  private readonly spellings = new Map<string, Target>();
  private readonly targetsByPhrase = new Tally<string>();
  private readonly seen = new Set<string | Target>();
  private readonly lostAt: Groups<Target, Lost>;

  constructor(losts: Lost[]) {
    this.lostAt = groupBy(losts, ({ url }) => this.targetOf(url));
  }

  targetOf(url: string): Target {
    let target = this.spellings.get(url);
    if (target) return target;
    const identity = pageIdentity(url);
    target = this.targets.get(identity) ?? { linkedFrom: new Set(), phrases: new Set() };
    this.targets.set(identity, target);
    this.spellings.set(url, target);
    return target;
  }

  isLost = (url: string): boolean => this.lostAt.has(this.targetOf(url));
  has = (url: string): boolean => this.seen.has(this.targetOf(url));

  /** Takes in a page, unless it is an error page or a copy of one that is here. Returns whether it did. */
  add(page: Page, via: Via): boolean {
    const target = this.targetOf(page.url);
    if (this.seen.has(target) || this.lostAt.has(target)) return false;
    const { url, title, text } = page;
    const fingerprint = fingerprintOf(page);
    const isCopy = this.seen.has(fingerprint);
    this.seen.add(target).add(fingerprint);
    if (isCopy || wallOf(page)) return false;

    const number = this.pages.length;
    const found = terms(`${title} ${text.slice(0, LONGEST_TEXT)}`);
    this.pages.push({
      url,
      title,
      via,
      target,
      names: namesOf(page),
      length: found.length,
      text: ` ${found.join(' ')} `,
    });
    for (const term of found) {
      const posting = this.postings.get(term);
      if (!posting) this.postings.set(term, [number, 1]);
      else if (posting.at(-2) === number) posting[posting.length - 1]!++;
      else posting.push(number, 1);
    }
    this.noteLinks(page, number, target);
    return true;
  }

  /** The pages whose text holds a term, and how often. */
  holding(term: string): [page: number, count: number][] {
    const posting = this.postings.get(term) ?? [];
    return Array.from({ length: posting.length / 2 }, (_, at) => [
      posting[2 * at]!,
      posting[2 * at + 1]!,
    ]);
  }

  /** The pages whose text holds these terms in this order. */
  quoting(phrase: string[]): number[] {
    const holders = (term: string): number => this.postings.get(term)?.length ?? 0;
    const [rarest = ''] = phrase.toSorted((a, b) => holders(a) - holders(b));
    const whole = ` ${phrase.join(' ')} `;
    return this.holding(rarest)
      .map(([page]) => page)
      .filter((page) => this.pages[page]!.text.includes(whole));
  }

  terms = (): Iterable<string> => this.postings.keys();

  /** How many different addresses the site's links call by this phrase. */
  targetsCalled = (phrase: string): number => this.targetsByPhrase.get(phrase) ?? 1;

  private noteLinks(page: Page, number: number, own: Target): void {
    for (const link of page.links) {
      const target = this.targetOf(link.url);
      if (target === own) continue;
      target.linkedFrom.add(number);
      const phrase = phraseOf(link.text);
      if (phrase && !target.phrases.has(phrase)) {
        target.phrases.add(phrase);
        this.targetsByPhrase.add(phrase);
      }
      for (const { backlinks } of this.lostAt.of(target))
        if (backlinks.length < MOST_BACKLINKS)
          backlinks.push({
            from: page.url,
            text: link.text,
            around: wordsAround(link),
            fragment: link.fragment,
          });
    }
  }
}
