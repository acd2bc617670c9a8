import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { breaksLine, UNSEEN } from '../web/dom';
import type { Link } from '../web/links';
import type { Page } from '../web/page';

const LISTS = new Set(['ul', 'ol', 'dl', 'menu', 'dir']);
const ITEMS = new Set(['li', 'dt']);
const WORD = /\p{L}{2}/u;
const LABEL_LENGTH = 24;
const LONGEST_GAP = 100;

export interface PlacedLink {
  link: Link;
  /** No word comes before it in its item, cell or paragraph. */
  leads: boolean;
  /** The end of the text between the link before it and this one. */
  gap: string;
  /** The links of the list items that it is nested in, outermost first. */
  within: Link[];
}

/** Links that belong together on a page: one list with its sublists, or those on one path of tags. */
export interface LinkCollection {
  /** The nearest tags and classes around its first link, which a site's template repeats. */
  position: string;
  isList: boolean;
  links: PlacedLink[];
}

function positionOf(element: Element): string {
  let position = '';
  for (let at = element.parent, left = 3; at && isTag(at) && left > 0; at = at.parent, left--)
    position += `${at.name}.${/^[a-z_-]*/i.exec(at.attribs.class ?? '')![0]} `;
  return position;
}

/** A menu's heading often links to "#". So does the entry of the page itself, which has its name. */
const isPlaceholder = ({ element, text }: Link, { title }: Page): boolean =>
  /^#!?$/.test(element.attribs.href ?? '') && !title.includes(text.replace(/^[\d. ]+/, ''));

export function linkCollectionsOf(page: Page): LinkCollection[] {
  const linkAt = new Map(page.links.map((link) => [link.element, link]));
  const collections = new Map<Element | number, LinkCollection>();
  const tagPaths = new Map<string, number>();
  /** The link of the latest item at each depth. Some generators put a sublist after its item. */
  let items: (Link | undefined)[] = [];
  let list: Element | undefined;
  let depth = 0;
  let itemIsOpen = false;
  let hasWords = false;
  let gap = '';

  function startItem(link?: Link): void {
    if (!itemIsOpen) return;
    items.length = depth;
    items[depth - 1] = link;
    itemIsOpen = false;
  }

  function place(link: Link, tagPath: number): void {
    const key = list ?? tagPath;
    if (!collections.has(key))
      collections.set(key, { position: positionOf(link.element), isList: !!list, links: [] });
    const label = gap.slice(-LONGEST_GAP).replace(/\s+/g, ' ').slice(-LABEL_LENGTH);
    const within = itemIsOpen ? items.slice(0, depth - 1).filter((item) => !!item) : [];
    collections.get(key)!.links.push({ link, leads: !hasWords, gap: label, within });
    // A link around an icon leaves the lead to the one that follows it.
    if (link.text) startItem(link);
    hasWords ||= link.text !== '';
    gap = '';
  }

  function read(text: string): void {
    gap = text.length > LONGEST_GAP ? text : gap + text;
    if (hasWords || !WORD.test(text)) return;
    hasWords = true;
    startItem();
  }

  function enter(element: Element, outerPath: number): void {
    const { name } = element;
    const step = `${outerPath} ${name}`;
    if (!tagPaths.has(step)) tagPaths.set(step, tagPaths.size + 1);
    const isList = LISTS.has(name);
    if (isList && depth++ === 0) [list, items] = [element, []];
    if (ITEMS.has(name) && list) itemIsOpen = true;
    if (breaksLine(element)) hasWords = false;
    walk(element, tagPaths.get(step)!);
    if (breaksLine(element)) hasWords = false;
    if (isList || ITEMS.has(name)) itemIsOpen = false;
    if (isList && --depth === 0) list = undefined;
  }

  function walk(node: ParentNode, tagPath: number): void {
    for (const child of node.children) {
      if (isText(child)) read(child.data);
      if (!isTag(child)) continue;
      const link = linkAt.get(child);
      if (link && isPlaceholder(link, page)) read(link.text);
      else if (link) place(link, tagPath);
      else if (!UNSEEN.has(child.name)) enter(child, tagPath);
    }
  }

  walk(page.document, 0);
  return [...collections.values()];
}
