import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { readAttributes } from '../parsing/attributes';
import { BARE_LINK, label, withoutPunctuation } from '../parsing/bare-links';
import { unescaped } from '../parsing/entities';

const markdown = new MarkdownIt({ html: true }).disable('text_join');
// Addresses are kept as they were saved, bookmarklets too.
markdown.validateLink = () => true;
markdown.normalizeLink = markdown.normalizeLinkText = (url) => url;

const MARKUP = /[\\&*_`<[]/;
/** Most lines of a list are this plain, and are read in one step. */
const PLAIN_LINK = /^\[([^\\&*_`<[\]]*)\]\((https?:[^\s\\&()]*)\)([^\\&*_`<[/]*)$/;
/** Other tags are more often the words of a title, as in "The <video> element". */
const FORMATTING = /^<(\/?(a|b|i|em|strong|img|br|su[bp]|span|kbd|code|p|div)\b|!--)/i;

/** An address that `[text][name]` can refer to. */
export interface Definition {
  name: string;
  url: string;
}

export function definedLinks(definitions: Definition[]): Env {
  const references = definitions.map(
    ({ name, url }) => [markdown.utils.normalizeReference(name), { href: url, title: '' }] as const,
  );
  return { references: Object.fromEntries(references) };
}

const tokensOf = (text: string, defined: Env = {}): Token[] =>
  markdown.parseInline(text, defined)[0]?.children ?? [];

const shown = ({ type, content }: Token): string =>
  type === 'image' || (type === 'html_inline' && FORMATTING.test(content)) ? '' : content;

/** Text without its backslashes and entities. */
export const literal = (text: string): string => markdown.utils.unescapeAll(text);

const plainText = (text: string): string =>
  MARKUP.test(text) ? tokensOf(text).map(shown).join('') : text;

/** A link, or the text between links. */
interface Span {
  url: string | undefined;
  text: string;
  /** As it was typed, since the underscores of a bare address are no emphasis. */
  typed: string;
}

function addressOpenedBy(token: Token): string | undefined {
  if (token.type === 'link_open') return String(token.attrGet('href'));
  if (token.type !== 'html_inline' || !/^<a\s/i.test(token.content)) return undefined;
  return unescaped(readAttributes(token.content, 2)?.attributes.get('href') ?? '');
}

function spansOf(line: string, defined: Env): Span[] {
  let span: Span = { url: undefined, text: '', typed: '' };
  const spans = [span];
  for (const token of tokensOf(line, defined)) {
    const url = addressOpenedBy(token);
    const closes = token.type === 'link_close' || /^<\/a>$/i.test(token.content);
    if (url !== undefined || closes) spans.push((span = { url, text: '', typed: '' }));
    else {
      span.text += shown(token);
      span.typed += token.type === 'code_inline' ? ' ' : token.markup || shown(token);
    }
  }
  return spans;
}

interface InlineLinks {
  links: { url: string; title: string }[];
  /** The words that the line shows. */
  text: string;
  /** Those of them that follow the first link. */
  rest: string;
}

/** The links of one line. Images, anchors and relative links are not bookmarks. */
export function inlineLinks(line: string, defined: Env): InlineLinks {
  const plain = PLAIN_LINK.exec(line);
  if (plain && !plain[3]!.includes('www.')) {
    const [title, url, rest] = [plain[1]!, plain[2]!, plain[3]!];
    return { links: [{ url, title }], text: title + rest, rest };
  }
  const found: InlineLinks = { links: [], text: '', rest: '' };
  for (const { url, text, typed } of spansOf(line, defined)) {
    found.text += text;
    if (found.links.length > 0) found.rest += text;
    if (url && /^([a-z][\w+.-]*:|www\.)/i.test(url)) {
      // An address in angle brackets shows itself, and has no title.
      found.links.push({ url, title: text === url && !line.includes('](') ? '' : text });
    }
    if (url !== undefined) continue;
    let end = 0;
    for (const { 0: bare, index } of typed.matchAll(BARE_LINK)) {
      const address = withoutPunctuation(bare);
      const title = label(plainText(typed.slice(end, index)));
      end = index + address.length;
      if (found.links.push({ url: literal(address), title }) === 1) {
        found.rest = plainText(typed.slice(end));
      }
    }
  }
  return found;
}
