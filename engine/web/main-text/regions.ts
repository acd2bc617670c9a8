import { type Document, type Element, isTag, isText, type ParentNode } from 'domhandler';
import { Groups } from '../../../shared/groups';
import type { Passage } from '../../../shared/passage';
import { BLOCKS, breaksLine, tidy, UNSEEN } from '../dom';
import { clutterMarks } from './clutter';

/** A run of text between two block boundaries. */
export interface Line extends Passage {
  region: Region;
  /** How many of its characters are anchor text. */
  linked: number;
}

/** A block element, which holds the lines from `start` up to `end`. */
export interface Region {
  element: Element | null;
  parent: Region | null;
  /** What marks it as furniture, if anything. */
  marks: string[];
  kind: Passage['kind'];
  start: number;
  end: number;
}

const LONGEST_TEASER = 700;
const KINDS = new Map<string, Passage['kind']>([
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((name) => [name, 'heading'] as const),
  ['li', 'item'],
  ['blockquote', 'quote'],
  ['pre', 'code'],
]);

const asCode = (text: string): string =>
  text
    .replace(/\r/g, '')
    .split('\n')
    .filter((row) => row.trim())
    .join('\n');

const holdsBlock = ({ children }: Element): boolean =>
  children.some((child) => isTag(child) && breaksLine(child));

/** A row of such cells is data, and reads as one line. Other cells lay out the page. */
const isPlainCell = (element: Element): boolean =>
  (element.name === 'td' || element.name === 'th') && !holdsBlock(element);

/** Three or more small boxes side by side, each under a heading that is a link, advertise other pages. */
function markTeasers(lines: Line[], regions: Region[]): void {
  const boxes = new Groups<Region | null, Region>();
  for (const region of regions) {
    if (region.end - region.start < 2 || region.end - region.start > 6) continue;
    const held = lines.slice(region.start, region.end);
    const isTeaser =
      held.some(({ kind, text, linked }) => kind === 'heading' && linked > text.length * 0.8) &&
      held.reduce((sum, { text }) => sum + text.length, 0) < LONGEST_TEASER;
    if (isTeaser) boxes.add(region.parent, region);
  }
  for (const siblings of boxes.values())
    if (siblings.length >= 3) for (const { marks } of siblings) marks.push('teaser');
}

/** A page as lines of text and the nested regions that hold them, parents first. */
export function regionsOf(document: Document): { lines: Line[]; regions: Region[] } {
  const lines: Line[] = [];
  const root: Region = {
    element: null,
    parent: null,
    marks: [],
    kind: 'paragraph',
    start: 0,
    end: 0,
  };
  const regions = [root];
  let text = '';
  let linked = 0;
  let hasWords = false;

  function endLine(region: Region): void {
    if (hasWords) {
      const { kind } = region;
      lines.push({ kind, text: kind === 'code' ? asCode(text) : tidy(text), region, linked });
    }
    text = '';
    linked = 0;
    hasWords = false;
  }

  function walk(node: ParentNode, region: Region, inLink: boolean): void {
    for (const child of node.children) {
      if (isText(child)) {
        text += child.data;
        hasWords ||= /\S/.test(child.data);
        if (inLink) linked += tidy(child.data).length;
      }
      if (!isTag(child) || UNSEEN.has(child.name)) continue;
      const { name } = child;
      if (name === 'br') {
        if (region.kind === 'code') text += '\n';
        else endLine(region);
        continue;
      }
      if (isPlainCell(child)) {
        walk(child, region, inLink);
        text += ' ';
        continue;
      }
      const marks = region.kind === 'code' ? [] : clutterMarks(child);
      const link = inLink || (name === 'a' && /^(?!#.)/.test(child.attribs.href ?? '#top'));
      // Furniture within a sentence, such as a tooltip, is left out without breaking the sentence.
      const isWithinLine = !BLOCKS.has(name) && hasWords;
      if (isWithinLine && marks.length > 0 && !holdsBlock(child)) {
        if (name === 'a' && !marks.includes('hidden')) walk(child, region, link);
        continue;
      }
      if (!BLOCKS.has(name) && marks.length === 0) {
        walk(child, region, link);
        continue;
      }
      endLine(region);
      const kind = KINDS.get(name) ?? region.kind;
      const inner: Region = {
        element: child,
        parent: region,
        marks,
        kind,
        start: lines.length,
        end: 0,
      };
      regions.push(inner);
      walk(child, inner, link);
      endLine(inner);
      inner.end = lines.length;
    }
  }

  walk(document, root, false);
  endLine(root);
  root.end = lines.length;
  markTeasers(lines, regions);
  return { lines, regions };
}
