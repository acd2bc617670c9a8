import { type Document, type Element, isTag, isText, type ParentNode } from 'domhandler';
import { BLOCKS, eachElement, isLink, textOf, tidy, UNSEEN } from './dom';

const CONTEXT = 120;
const LONGEST_ANCHOR = 300;

/** A link to a web address. It holds the whole page in memory: keep its strings, not the link. */
export interface Link {
  /** Absolute, without the fragment. */
  url: string;
  /** Without the `#`, or empty. */
  fragment: string;
  /** The anchor text, or else the label of its image. */
  text: string;
  /** An `a`, `area`, `frame` or `iframe`. */
  element: Element;
  /** The words before and after the link, within its paragraph, item or cell. */
  around(): { before: string; after: string };
}

export interface Heading {
  level: number;
  text: string;
  element: Element;
}

function labelOf(element: Element): string {
  const { attribs } = element;
  let label = attribs['aria-label'] ?? attribs.alt ?? attribs.title;
  eachElement(element, (inner) => !isLink(inner) && !(label ||= inner.attribs.alt));
  return label ?? '';
}

function targetOf({ name, attribs }: Element): string | undefined {
  if (name === 'a' || name === 'area') return attribs.href;
  return name === 'frame' || name === 'iframe' ? attribs.src : undefined;
}

export function linksOf(document: Document, base: string): Link[] {
  const links: Link[] = [];
  // Indexes name the same few pages thousands of times, and resolving is the costly part.
  const resolved = new Map<string, string | null>();
  let line = { text: '' };

  function resolve(path: string): string | null {
    let url = resolved.get(path);
    if (url === undefined) {
      const parsed = URL.parse(path, base);
      url = parsed && /^https?:$/.test(parsed.protocol) ? parsed.href : null;
      resolved.set(path, url);
    }
    return url;
  }

  function addLink(element: Element, href: string): void {
    const hash = href.indexOf('#');
    const url = resolve(hash < 0 ? href : href.slice(0, hash));
    const [first, start] = [line, line.text.length];
    if (!UNSEEN.has(element.name)) walk(element);
    if (url === null) return;
    const [last, end] = [line, line.text.length];
    links.push({
      url,
      fragment: hash < 0 ? '' : tidy(href.slice(hash + 1)),
      text: (textOf(element) || tidy(labelOf(element))).slice(0, LONGEST_ANCHOR),
      element,
      around: () => ({
        before: tidy(wholeWords(first.text, start - CONTEXT, start, /^\S*/)),
        after: tidy(wholeWords(last.text, end, end + CONTEXT, /\s\S*$/)),
      }),
    });
  }

  function walk(node: ParentNode): void {
    for (const child of node.children) {
      if (isText(child)) line.text += child.data;
      if (!isTag(child)) continue;
      const href = targetOf(child);
      if (href !== undefined) addLink(child, href);
      else if (child.name === 'br') line.text += ' ';
      else if (BLOCKS.has(child.name)) {
        line = { text: '' };
        walk(child);
        line = { text: '' };
      } else if (!UNSEEN.has(child.name)) walk(child);
    }
  }

  walk(document);
  return links;
}

export function wordsAround(link: Link): string {
  const { before, after } = link.around();
  return `${before} ${after}`.trim();
}

/** A stretch of a text, without the word that the cut went through. */
function wholeWords(text: string, start: number, end: number, cutWord: RegExp): string {
  const part = text.slice(Math.max(0, start), end);
  return part.length === CONTEXT ? part.replace(cutWord, '') : part;
}

export function headingsOf(document: Document): Heading[] {
  const headings: Heading[] = [];
  eachElement(document, (element) => {
    if (!/^h[1-6]$/.test(element.name)) return !UNSEEN.has(element.name);
    // Manuals end each heading with a sign that links to it.
    const text = textOf(element).replace(/ ?(¶| #|🔗)$/u, '');
    if (text) headings.push({ level: Number(element.name[1]), text, element });
    return false;
  });
  return headings;
}
