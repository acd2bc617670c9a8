import type { Candidate } from '../../shared/commands/rescue';
import type { Pooled } from './pool';
import type { NameKind } from './names';
import type { Observation, Signs } from './signs';

/** Log odds. docs/pages.md says where they come from. */
const WEIGHTS: Signs = {
  title: 12,
  bestAnchor: 6.5,
  anchors: 8,
  phrases: 3,
  fragment: 4,
  words: 1,
  context: 1,
  text: 22,
  address: 9.5,
  linksBack: 4,
  linksToLost: -6,
  linkedBeside: -1,
  unlinked: 3.5,
  home: -6,
  elsewhere: -2.5,
};
/** The score of the answer "the page is not here". */
const NOTHING_FITS = 9.5;
/** Pages on one subject share this much of their words without being the same. */
const USUAL_LIKENESS = 0.35;
const LEAST_ODDS = 0.25;
/** A runner-up is shown when its odds are at least this share of the best. */
const CLOSE = 0.05;
const SURE = 0.95;
const MOST_CANDIDATES = 3;

const PLACES: Record<NameKind, string> = {
  title: 'its title',
  part: 'a part of its title',
  heading: 'one of its headings',
  term: 'a term that it defines',
  address: 'the end of its address',
  link: 'what other links call it',
};

function scoreOf(signs: Signs, hasText: boolean): number {
  const centred = { ...signs, text: hasText ? signs.text - USUAL_LIKENESS : 0 };
  return (Object.keys(WEIGHTS) as (keyof Signs)[]).reduce(
    (score, sign) => score + WEIGHTS[sign] * centred[sign],
    0,
  );
}

function evidenceOf({ signs, named: { title, bestAnchor } }: Observation): string[] {
  const how = ({ isExact, kind }: { isExact: boolean; kind: NameKind }): string =>
    `${isExact ? 'is' : 'resembles'} ${PLACES[kind]}`;
  return [
    signs.text >= USUAL_LIKENESS &&
      `${Math.round(signs.text * 100)}% of its words are those of the lost page.`,
    title &&
      signs.title >= 0.3 &&
      (title.isExact && title.kind === 'title'
        ? 'It has the same title.'
        : `The old title ${how(title)}.`),
    bestAnchor &&
      signs.bestAnchor >= 0.25 &&
      `A link to the lost page says “${bestAnchor.text}”, which ${how(bestAnchor)}.`,
    signs.address >= 0.4 && 'The words of the old address fit it.',
    signs.fragment >= 0.5 && 'It has the section that an old link points to.',
    signs.words >= 0.4 &&
      signs.text < USUAL_LIKENESS &&
      'Its text has the words that name the lost page.',
    signs.phrases >= 0.3 &&
      signs.bestAnchor < 0.25 &&
      'Its text has the very phrases of the links to the lost page.',
    signs.context >= 0.4 && 'Its text has the words around the links to the lost page.',
    signs.linksBack >= 0.25 && 'It links to the pages that link to the lost one.',
  ].filter((sentence) => typeof sentence === 'string');
}

/** The pages that are likely enough to be the lost one, best first. Often there is none. */
export function rank(pages: Pooled[], observations: Observation[], hasText: boolean): Candidate[] {
  const odds = observations.map(({ signs }) => Math.exp(scoreOf(signs, hasText) - NOTHING_FITS));
  const total = odds.reduce((sum, each) => sum + each, 1);
  const best = Math.max(...odds);
  return odds
    .map((each, at) => ({ each, at }))
    .filter(({ each }) => each >= LEAST_ODDS && each >= best * CLOSE)
    .sort((a, b) => b.each - a.each)
    .slice(0, MOST_CANDIDATES)
    .map(({ each, at }) => {
      const { url, title, via } = pages[at]!;
      return {
        url,
        title,
        via,
        isSure: each / total >= SURE,
        evidence: evidenceOf(observations[at]!),
      };
    })
    .filter(({ evidence }) => evidence.length > 0);
}
