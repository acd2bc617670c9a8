import type { Health } from '../../shared/bookmark';
import { identityOf } from '../library/address';
import { isHomePage, sameHost } from '../web/address';
import { domainOf } from '../web/domain';
import { type Failure, type FailureKind, NEVER_REQUESTED, type Route } from '../web/outcome';
import { isPublic } from '../web/private-address';
import type { Opened } from '../web/reader';
import { whySensitive } from '../web/sensitive-address';
import { type Wall, WALL_REASONS, wallOf } from '../web/walls';

export interface Verdict {
  health: Health;
  /** For people. Empty when there is nothing to add to `ok`. */
  reason: string;
  movedTo?: string;
  /** Why the link could not be judged at all. What was known of it before still stands. */
  untried?: FailureKind;
  retryAt?: number;
}

const SIGN_IN =
  /(^|[/.])(log-?in|log-?on|sign[_-]?in|sso|auth|oauth2?|authwall|servicelogin)([/.]|$)/i;
const CONSENT = /(^|[/.])(consent|guce|cookie-?wall|collectconsent)([/.]|$)/i;
const PERSONAL = /\/(dashboard|account|settings|inbox|admin|my|app|profile|orders)(\/|$)/i;
const PARKING_SERVICES = new Set([
  'sedo.com',
  'sedoparking.com',
  'hugedomains.com',
  'dan.com',
  'afternic.com',
  'bodis.com',
  'parkingcrew.net',
  'buydomains.com',
  'domainmarket.com',
]);

const HEALTH_BEHIND: Record<Wall, Health> = {
  parked: 'dead',
  missing: 'dead',
  bot: 'unreachable',
  portal: 'unreachable',
  error: 'unreachable',
  'sign-in': 'unreachable',
  cookies: 'ok',
  script: 'ok',
};

const behind = (wall: Wall): Verdict => ({
  health: HEALTH_BEHIND[wall],
  reason: WALL_REASONS[wall],
});

/** A temporary detour to another site is what a hotel's network does to every address. */
export const tookDetour = ({ redirects }: Route): boolean =>
  redirects.some(({ from, to, permanent }) => !permanent && domainOf(from) !== domainOf(to));

/** Whether the request was sent on to an address of a kind that the bookmark's own is not. */
function ledTo(kind: RegExp, url: string, route: Route): boolean {
  const matches = (address: string): boolean => {
    const parsed = URL.parse(address);
    return !!parsed && kind.test(parsed.hostname + parsed.pathname);
  };
  return !matches(url) && matches(route.url);
}

/** Alive. It has moved as far as its redirects are permanent from the start. */
function alive(url: string, { redirects }: Route, reason = ''): Verdict {
  const temporary = redirects.findIndex(({ permanent }) => !permanent);
  const target = redirects.slice(0, temporary < 0 ? undefined : temporary).at(-1)?.to;
  if (!target) return { health: 'ok', reason };
  const movedTo = target.includes('#') ? target : target + new URL(url).hash;
  if (identityOf(movedTo) === identityOf(url) || whySensitive(new URL(movedTo)))
    return { health: 'ok', reason };
  return { health: 'moved', reason: 'it has a new address', movedTo };
}

function judgeFailure(url: string, failure: Failure, isPrivate: boolean): Verdict {
  const { kind, reason, status, retryAt, redirects } = failure;
  if (kind === 'too-large' || kind === 'unreadable') return alive(url, failure, reason);
  const isRefused = NEVER_REQUESTED.has(kind) && redirects.length === 0;
  if (isRefused || kind === 'rate-limited')
    return { health: 'unreachable', reason, untried: kind, retryAt };
  // An office's own names resolve only in the office.
  const nameIsGone = kind === 'no-such-host' && !isPrivate && isPublic(failure.url);
  const isGone = (status === 404 || status === 410 || nameIsGone) && !tookDetour(failure);
  const afterRedirect = redirects.length > 0 && kind !== 'redirects';
  return {
    health: isGone ? 'dead' : 'unreachable',
    reason: afterRedirect ? `after a redirect, ${reason}` : reason,
  };
}

/** What one fetch shows of a link, supposing that the network itself works. */
export function judge(url: string, outcome: Opened | Failure, isPrivate: boolean): Verdict {
  if (ledTo(SIGN_IN, url, outcome)) return behind('sign-in');
  if (ledTo(CONSENT, url, outcome)) return behind('cookies');
  const landedOn = domainOf(outcome.url);
  if (PARKING_SERVICES.has(landedOn) && landedOn !== domainOf(url)) return behind('parked');
  if (!outcome.ok) return judgeFailure(url, outcome, isPrivate);

  const wall = wallOf(outcome.page);
  // People do bookmark sign-in pages, and many a page asks for one where it stands.
  if (wall === 'sign-in' && outcome.redirects.length === 0)
    return { health: 'ok', reason: WALL_REASONS[wall] };
  if (wall === 'missing' && tookDetour(outcome)) return { ...behind(wall), health: 'unreachable' };
  if (wall && HEALTH_BEHIND[wall] !== 'ok') return behind(wall);
  if (
    !isHomePage(url) &&
    isHomePage(outcome.url) &&
    sameHost(url, outcome.url) &&
    !/#[!/]/.test(outcome.url)
  ) {
    if (PERSONAL.test(new URL(url).pathname)) return behind('sign-in');
    return { health: 'dead', reason: 'it now leads to the site’s home page' };
  }
  return alive(url, outcome, wall && WALL_REASONS[wall]);
}

/** Whether what was fetched is the bookmarked page, and not something in its place. */
export const showsThePage = (verdict: Verdict): boolean =>
  (verdict.health === 'ok' || verdict.health === 'moved') &&
  verdict.reason !== WALL_REASONS.cookies &&
  verdict.reason !== WALL_REASONS['sign-in'];
