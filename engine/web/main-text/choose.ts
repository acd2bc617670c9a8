import { Tally } from '../../../shared/tally';
import { COMMENTS } from './clutter';
import type { Line, Region } from './regions';

/** Characters that a line needs before it counts as prose. */
const SCRAP = 25;
/** With less prose than this beside its comments, a page is a discussion. */
const LEAST_ARTICLE = 200;
const IN_FURNITURE = 0.4;
const IN_COMMENTS = 0.1;
/** A child with this share of its parent's worth is the body, and the rest its heading and trailer. */
const NEARLY_ALL = 0.9;
const MOST_OF = 0.6;
/** The worth of prose halves with this many characters of other prose between the headline and it. */
const HALVING_DISTANCE = 3000;
const BODY_NAME = /(article|entry|post|story)[-_]*(body|content|text)(\s|$)/i;

const proseOf = ({ text, linked }: Line): number => Math.max(0, text.length - 2 * linked - SCRAP);

function worth(line: Line): number {
  const { text, linked, kind, region } = line;
  if (linked > text.length / 2) return -Math.min(linked, 60);
  // Lists, tables and listings are short by nature.
  const isTerse = kind === 'item' || kind === 'code' || region.element?.name === 'tr';
  return isTerse ? Math.max(proseOf(line), (text.length - linked) / 4) : proseOf(line) || -8;
}

/** A mark that covers most of a page's prose belongs to its layout, and says nothing. */
function emptyMarks(lines: Line[], regions: Region[]): Set<string> {
  const inherited = new Map<Region | null, string[]>([[null, []]]);
  for (const region of regions) {
    const above = inherited.get(region.parent)!;
    inherited.set(
      region,
      region.marks.length > 0 ? [...new Set([...above, ...region.marks])] : above,
    );
  }
  const covered = new Tally<string>();
  let [article, unmarked] = [0, 0];
  for (const line of lines) {
    const marks = inherited.get(line.region)!;
    if (marks.includes(COMMENTS)) continue;
    article += proseOf(line);
    for (const mark of marks) covered.add(mark, proseOf(line));
    if (marks.length === 0) unmarked += proseOf(line);
  }
  const isLayout = (mark: string): boolean =>
    /^\w+$/.test(mark) && covered.of(mark) > article / 2 && unmarked < article / 8;
  return new Set(article < LEAST_ARTICLE ? [COMMENTS] : [...covered.keys()].filter(isLayout));
}

const isBox = ({ element, start, end }: Region): boolean =>
  /^(div|article|main|td|body)$/.test(element?.name ?? '') && end - start > 1;

const isNamedBody = ({ element }: Region): boolean =>
  element !== null &&
  BODY_NAME.test(`${element.attribs.itemprop} ${element.attribs.class} ${element.attribs.id}`);

/** The lines of the page's body. `headline` is the number of the line that repeats the title, or -1. */
export function mainLines(lines: Line[], regions: Region[], headline: number): Line[] {
  const ignored = emptyMarks(lines, regions);
  const isClutter = ({ marks }: Region): boolean => marks.some((mark) => !ignored.has(mark));
  const scores = new Tally<Region>();
  for (const line of lines) scores.add(line.region, worth(line));
  for (const region of regions.toReversed())
    if (region.parent && !isClutter(region)) scores.add(region.parent, scores.of(region));

  const proseBefore = [0];
  for (const line of lines) proseBefore.push(proseBefore.at(-1)! + proseOf(line));
  const trusts = new Map<Region | null, number>([[null, 1]]);
  let [best, most] = [regions[0]!, 0];
  for (const region of regions) {
    const { start, end, marks, parent } = region;
    const isDoubted = isClutter(region) && !(start <= headline && headline < end);
    const trust = Math.min(
      trusts.get(parent)!,
      !isDoubted ? 1 : marks.includes(COMMENTS) ? IN_COMMENTS : IN_FURNITURE,
    );
    trusts.set(region, trust);
    const distance = headline < 0 ? 0 : Math.max(0, proseBefore[start]! - proseBefore[headline]!);
    const score = (scores.of(region) * trust) / (1 + distance / HALVING_DISTANCE);
    if (score > most) [best, most] = [region, score];
  }

  // One long paragraph can outscore the short article that it is part of.
  while (
    best.parent &&
    !isBox(best) &&
    !isClutter(best) &&
    scores.of(best.parent) >= most * MOST_OF
  )
    best = best.parent;

  const clean = new Set([best]);
  let body = best;
  for (const region of regions) {
    if (!clean.has(region.parent!) || isClutter(region)) continue;
    clean.add(region);
    if (
      most > 0 &&
      isBox(region) &&
      scores.of(region) >= scores.of(best) * (isNamedBody(region) ? MOST_OF : NEARLY_ALL)
    )
      body = region;
  }
  return lines.slice(body.start, body.end).filter(({ region }) => clean.has(region));
}
