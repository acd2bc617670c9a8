import { identityOf, parseAddress } from '../library/address';
import { readableAddress } from '../text/readable-address';

/** The languages and countries that sites have editions for. `/go` and `/ai` are subjects. */
const EDITION =
  '[a-z]{2}[-_][a-z]{2}|ar|at|au|be|bg|br|ca|ch|cn|cs|cz|da|de|dk|el|en|es|eu|fi|fr|gb|he|hu|ie|in|it|ja|jp|ko|kr|mx|nb|nl|no|nz|pl|pt|ro|ru|se|sk|sv|th|tr|tw|ua|uk|us|vi|zh';
const HOME_PATH = new RegExp(
  `^/((${EDITION})(/|$))?((index|default|home|main|welcome)(\\.\\w+|/)?)?$`,
  'i',
);

export const withoutFragment = (url: string): string => url.split('#', 1)[0]!;

/** Equal for two addresses of one page. Two bookmarks may still point at different places in it. */
export const pageIdentity = (url: string): string => identityOf(withoutFragment(url));

/** The same host and port, with or without `www.`, by either scheme. */
export const sameHost = (a: string, b: string): boolean =>
  parseAddress(a).site === parseAddress(b).site;

export function isHomePage(url: string): boolean {
  const { pathname, search } = new URL(url);
  return HOME_PATH.test(pathname) && !/[?&](p|q|v|title|page|\w*id)=/i.test(search);
}

/** The last telling step of an address, which usually outlives a move: `b-c` in `/a/b-c/index.html`. */
export function slugOf(url: string): string {
  const { pathname, searchParams } = new URL(url);
  const steps = readableAddress(pathname)
    .split('/')
    .map((step) => step.replace(/\.[a-z]{2,5}$/i, ''));
  const last = steps.findLast((step) => !/^(index|default|amp)?$/i.test(step)) ?? '';
  const values = [...searchParams].filter(([name]) => /^(p|page|title|name|\w*id)$/i.test(name));
  return values.length > 0 ? values.map(([, value]) => value).join(' ') : last;
}
