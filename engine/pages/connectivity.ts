import type { Library } from '../library/library';
import { domainOf } from '../web/domain';
import type { Fetcher } from '../web/fetcher';
import { type Failure, NO_ANSWER } from '../web/outcome';
import { isPublic } from '../web/private-address';
import type { Opened } from '../web/reader';
import { wallOf } from '../web/walls';
import { WEB_BOOKMARK } from './checks';
import { isKnownAsPrivate } from './private-sites';
import { tookDetour } from './verdict';

const MOST_WITNESSES = 4;

/** What a fetch says about the network itself. */
export type Sign = 'works' | 'doubtful';

/** An office's answer proves nothing, but a portal may give a public name a private address. */
export function signOf(
  url: string,
  outcome: Opened | Failure,
  isPrivate: boolean,
): Sign | undefined {
  if (!isPublic(url)) return undefined;
  const isDoubtful = outcome.ok
    ? wallOf(outcome.page) === 'portal'
    : NO_ANSWER.has(outcome.kind) || outcome.status === 511;
  if (isDoubtful || tookDetour(outcome)) return 'doubtful';
  const isGenuine = outcome.ok || (outcome.status !== undefined && url.startsWith('https:'));
  return isGenuine && !isPrivate ? 'works' : undefined;
}

/** An address on each of a few of the user's sites, the healthiest first. */
export const witnessesIn = (library: Library): string[] =>
  library
    .column<string>(
      `SELECT max(url) FROM bookmarks WHERE ${WEB_BOOKMARK} GROUP BY site
       ORDER BY max(health IS 'ok') DESC, max(health IS 'dead'), count(*) DESC LIMIT 50`,
    )
    .filter((url) => !isKnownAsPrivate(library, url))
    .slice(0, MOST_WITNESSES);

/** Asks the user's own sites, so that no outside service is needed. */
export async function networkWorks(
  witnesses: string[],
  fetcher: Fetcher,
  signal: AbortSignal,
): Promise<boolean> {
  for (const witness of witnesses) {
    const address = `${new URL(witness).origin}/robots.txt`;
    const answer = await fetcher.get(address, { purpose: 'bookmark', signal });
    if (domainOf(answer.url) !== domainOf(witness)) continue;
    // A portal can answer for any site, but not over HTTPS, and only with its own page.
    const isSecure = answer.url.startsWith('https:');
    const isGenuine = answer.ok ? !answer.type.includes('html') : answer.status === 404;
    if (isGenuine || (isSecure && answer.status !== undefined)) return true;
  }
  return false;
}
