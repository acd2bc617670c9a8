import { readFile, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { messageOf, UserError } from '../../shared/errors';
import { decodeText } from '../text/decode';
import { withoutFragment } from './address';
import { parseHtml, tidy } from './dom';
import type { Fetcher, FetchOptions } from './fetcher';
import { type Failure, type Redirect, type Route, tooLarge, WebError } from './outcome';
import { Page } from './page';

const MOST_FORWARDS = 3;
const LARGEST_FILE = 30_000_000;
/** Servers mislabel pages and PDFs often enough that anything vague is fetched and looked at. */
const MAY_BE_PAGE = /^$|^text\/(?!css|javascript)|html|pdf|octet-stream|download|unknown/;

export interface Opened extends Route {
  ok: true;
  page: Page;
}

interface Source {
  url: string;
  type?: string;
  charset?: string;
}

/** HTML, PDF or plain text, told apart by content. Throws a `WebError` for anything else. */
export async function parsePage(
  bytes: Buffer,
  { url, type = '', charset }: Source,
  signal?: AbortSignal,
): Promise<Page> {
  if (/^\s*%PDF-/.test(bytes.toString('latin1', 0, 1024))) {
    const { readPdf } = await import('./pdf');
    return new Page(url, parseHtml(''), await readPdf(bytes, signal));
  }
  const text = decodeText(bytes, charset);
  const start = text.slice(0, 2000);
  if (start.split('\0').length > 3)
    throw new WebError({ kind: 'unreadable', reason: 'it is not a page, a PDF or text' });
  const markup =
    type === 'text/plain'
      ? /^\s*<(!doctype|html)/i
      : /^\s*<|<(html|body|title|p|div|br|h1|a)[\s>]/i;
  if (type.includes('html') || markup.test(start)) return new Page(url, parseHtml(text));

  const paragraphs = text
    .split(/\n[ \t\r]*\n/)
    .map(tidy)
    .filter(Boolean);
  const firstLine = tidy(start.trimStart().split('\n')[0]!).replace(/^#+ /, '');
  return new Page(url, parseHtml(''), {
    title: firstLine.length <= 120 ? firstLine : '',
    passages: paragraphs.map((paragraph) => ({ kind: 'paragraph', text: paragraph })),
  });
}

let lastTurn = Promise.resolve();
/** Replies arrive in bursts. With one parsed in each turn of the event loop, queries get in between. */
const turnToParse = (): Promise<void> => (lastTurn = lastTurn.then(() => setImmediate()));

/** Fetches and parses a page, following redirects and meta refresh. Throws only when aborted. */
export async function openPage(
  fetcher: Fetcher,
  url: string,
  options: FetchOptions = {},
): Promise<Opened | Failure> {
  const redirects: Redirect[] = [];
  for (let forwards = 0, next = url; ; forwards++) {
    const reply = await fetcher.get(next, { wants: (type) => MAY_BE_PAGE.test(type), ...options });
    redirects.push(...reply.redirects);
    if (!reply.ok) return { ...reply, redirects };
    const route = { url: reply.url, redirects };
    await turnToParse();
    try {
      const page = await parsePage(reply.body, reply, options.signal);
      const { forward } = page.meta;
      if (!forward || withoutFragment(forward.url) === withoutFragment(reply.url))
        return { ok: true, ...route, page };
      if (forwards === MOST_FORWARDS)
        return { ok: false, ...route, kind: 'redirects', reason: 'it redirects too many times' };
      redirects.push({ from: reply.url, to: forward.url, permanent: forward.seconds === 0 });
      next = forward.url;
    } catch (error) {
      if (!(error instanceof WebError)) throw error;
      return { ok: false, ...route, ...error.problem };
    }
  }
}

/** A saved page. Nothing that it refers to is fetched. */
export async function openFile(path: string): Promise<Page> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > LARGEST_FILE) throw tooLarge(LARGEST_FILE);
    return await parsePage(await readFile(path), { url: pathToFileURL(path).href });
  } catch (error) {
    const missing = (error as { code?: unknown }).code === 'ENOENT';
    throw new UserError(
      `Cannot read ${path}: ${missing ? 'there is no such file' : messageOf(error)}.`,
    );
  }
}

/** A failure as an error to show, for commands that cannot go on without the page. */
export function cannotRead({ url, reason, kind }: Failure): UserError {
  const remedy = kind === 'private' ? ' Allow local addresses (--allow-local) to read it.' : '';
  return new UserError(`Cannot read ${url}: ${reason}.${remedy}`);
}
