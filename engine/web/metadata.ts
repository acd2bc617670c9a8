import { type Document, type Element, isText } from 'domhandler';
import { isWebAddress } from '../../shared/web-address';
import { eachElement, tidy } from './dom';

/** A longer wait before a refresh is a page that reloads or times out, not one that forwards. */
const LONGEST_FORWARDING_WAIT = 10;

/** What a page says about itself. */
export interface Metadata {
  title: string;
  description: string;
  keywords: string[];
  siteName: string;
  /** The primary subtag of the declared language, such as `en`, or empty. */
  declaredLanguage: string;
  /** The region that it declares with its language, such as `GB`, or empty. */
  declaredRegion: string;
  /** The address against which links resolve. */
  base: string;
  icon: string | null;
  canonical: string | null;
  /** Where a meta refresh sends the reader. */
  forward: { url: string; seconds: number } | null;
  /** The page asks robots not to follow its links. */
  nofollow: boolean;
  scripts: Element[];
}

function forwardOf(content: string, base: string): Metadata['forward'] {
  const [, wait, target] =
    /^(\d+)(?:\.[\d.]*)? ?[;, ] ?(?:url ?= ?)?['"]?(?![;, ]|url ?=)([^'"]+)/i.exec(content) ?? [];
  const url = target && URL.parse(target, base)?.href;
  // A page that opens an app or a mail program stays on the screen.
  if (!url || !isWebAddress(url) || Number(wait) > LONGEST_FORWARDING_WAIT) return null;
  return { url, seconds: Number(wait) };
}

export function metadataOf(document: Document, url: string): Metadata {
  const said = new Map<string, string>();
  const note = (key: string, value: string | undefined): void => {
    if (value?.trim() && !said.has(key)) said.set(key, tidy(value));
  };
  const scripts: Element[] = [];
  eachElement(document, (element) => {
    const { name, attribs, children } = element;
    if (name === 'meta') {
      const key = attribs.name ?? attribs.property ?? attribs['http-equiv'];
      if (key) note(key.toLowerCase(), attribs.content);
    } else if (name === 'link') {
      for (const rel of attribs.rel?.toLowerCase().split(/\s+/) ?? [])
        note(`<${rel}>`, attribs.href);
    } else if (name === 'title') note('<title>', children.find(isText)?.data);
    else if (name === 'script') scripts.push(element);
    else if (name === 'base') note('<base>', attribs.href);
    else if (name === 'html') note('<html>', attribs.lang ?? attribs['xml:lang']);
    // A refresh inside <noscript> leads to a "turn on JavaScript" page, not to the content.
    return name !== 'svg' && name !== 'noscript' && name !== 'template';
  });

  const first = (...keys: string[]): string => keys.map((key) => said.get(key)).find(Boolean) ?? '';
  const base = URL.parse(first('<base>'), url)?.href ?? url;
  const address = (href: string): string | null => (href && URL.parse(href, base)?.href) || null;
  return {
    title: first('<title>', 'og:title', 'twitter:title').slice(0, 500),
    description: first('description', 'og:description', 'twitter:description').slice(0, 1000),
    keywords: first('keywords', 'news_keywords')
      .split(/ ?[,;] ?/, 50)
      .filter(Boolean),
    declaredLanguage:
      /^[a-z]{2,3}(?![a-z])/.exec(
        first('<html>', 'content-language', 'og:locale').toLowerCase(),
      )?.[0] ?? '',
    declaredRegion: /^\w+[-_]([a-z]{2})$/i.exec(first('<html>'))?.[1]!.toUpperCase() ?? '',
    siteName: first('og:site_name'),
    scripts,
    base,
    icon: address(first('<icon>', '<apple-touch-icon>')),
    canonical: address(first('<canonical>')),
    forward: forwardOf(first('refresh'), base),
    // Not `max-image-preview: none`.
    nofollow: /(?<![\w-]|: ?)(nofollow|none)\b/i.test(first('robots')),
  };
}
