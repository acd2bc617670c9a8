import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { breaksLine, tidy, UNSEEN } from '../web/dom';
import type { Page } from '../web/page';
import { cloakedAddress } from './cloaks';

/** Longer lines are read in pieces, which bounds the work of every pattern. */
const LONGEST_LINE = 1500;
const PIECE = new RegExp(`.{1,${LONGEST_LINE}}(?: |$)|.{${LONGEST_LINE}}`, 'g');
const HIDDEN = /display\s*:\s*none/i;
const REVERSED = /^(?=.*bidi-override)(?=.*rtl)/is;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const ICON = /(?:^|[\s_-])(fax|phone)(?![a-z])/i;

/** A line as a reader sees it. Where it stands among the others is the paper's visual layer. */
export interface Line {
  text: string;
  /** The `tel:`, `fax:` and `mailto:` links on it. */
  links: { href: string; text: string }[];
  isHeading: boolean;
  /** For the first line of a table's cell, the text at the top of its column. */
  column: string;
  /** What an icon before it shows: `phone`, `fax`, or empty. */
  icon: string;
  /** It is the work of a script. */
  isScripted: boolean;
}

const plainLine = (text: string): Line => ({
  text,
  links: [],
  isHeading: false,
  column: '',
  icon: '',
  isScripted: false,
});

/** All that a page shows, with its header and footer, since contact details are seldom in the main text. */
export function linesOf(page: Page): Line[] {
  const lines: Line[] = [];
  let line = plainLine('');
  /** The line's text so far. One string would be copied whole each time that its end is read. */
  let parts: string[] = [];
  let columns: string[] = [];
  let cell = -1;
  let startsCell = false;

  function endLine(): void {
    const text = tidy(
      parts
        .join('')
        .replace(INVISIBLE, '')
        .replace(/[\p{Cc}\ufffd]/gu, ' '),
    );
    parts = [];
    if (text || line.links.length > 0) {
      const column = startsCell ? (columns[cell] ?? '') : '';
      startsCell = false;
      const [first = '', ...rest] = text.match(PIECE) ?? [];
      lines.push({ ...line, text: first, column });
      for (const piece of rest) lines.push(plainLine(piece));
      if (cell >= 0) columns[cell] ??= first;
      line = plainLine('');
    }
  }

  function readInline(element: Element): void {
    const { name, attribs } = element;
    const [owner, start] = [parts, parts.length];
    const uncloaked = cloakedAddress(element);
    if (uncloaked) {
      line.isScripted ||= name === 'script';
      parts.push(` ${uncloaked} `);
    } else if (!UNSEEN.has(name)) walk(element);
    const shown = owner.slice(start).join('');
    if (!shown.trim())
      line.icon = ICON.exec(`${attribs.class} ${attribs.alt}`)?.[1]!.toLowerCase() ?? line.icon;
    if (owner === parts && shown.includes('@') && REVERSED.test(attribs.style ?? ''))
      parts.splice(start, Infinity, Array.from(shown).reverse().join(''));
    if (name === 'img' && /^\W*(?:@|at)\W*$/.test(attribs.alt ?? '')) parts.push('@');
    if (/^\s*(?:tel|fax|callto|mailto):/i.test(attribs.href ?? ''))
      line.links.push({ href: attribs.href!.trim(), text: tidy(shown) });
  }

  function readBlock(element: Element): void {
    const { name } = element;
    const outer = { columns, cell };
    endLine();
    if (name === 'table') [columns, cell] = [[], -1];
    if (name === 'tr') cell = -1;
    if (name === 'td' || name === 'th') [cell, startsCell] = [cell + 1, true];
    walk(element);
    line.isHeading = /^h\d$/.test(name) && parts.some((part) => part.trim());
    endLine();
    if (name === 'table') ({ columns, cell } = outer);
  }

  function walk(node: ParentNode): void {
    let previous: Element | undefined;
    for (const child of node.children) {
      if (isText(child)) {
        const [first, ...rest] =
          isTag(node) && node.name === 'pre' ? child.data.split('\n') : [child.data];
        parts.push(first!);
        for (const text of rest) {
          endLine();
          parts.push(text);
        }
      }
      if (!isTag(child)) previous = undefined;
      else if (breaksLine(child)) readBlock(child);
      else if (!isDecoy(child, parts.at(-1) ?? '')) {
        // Style sheets set neighbouring links and labelled spans apart, with no space in the markup.
        if (previous && (child.name === 'a' || child.attribs.itemprop || child.attribs.class))
          parts.push(' ');
        readInline(child);
        previous = child;
      }
    }
  }

  walk(page.document);
  endLine();
  return lines.length > 0
    ? lines
    : page.passages.flatMap(({ text }) => (text.match(PIECE) ?? []).map(plainLine));
}

/** Hidden letters in the middle of a word are there to mislead robots. */
const isDecoy = ({ attribs }: Element, before: string): boolean =>
  HIDDEN.test(attribs.style ?? '') && /\S/.test(before.at(-1) ?? '');
