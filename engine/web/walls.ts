import type { Passage } from '../../shared/passage';
import type { Page } from './page';
import { titleParts } from './wording';

/** What a server can show in place of the page, while answering 200. */
export type Wall =
  'bot' | 'portal' | 'parked' | 'missing' | 'error' | 'sign-in' | 'cookies' | 'script';

export const WALL_REASONS: Record<Wall, string> = {
  bot: 'the site turns robots away',
  portal: 'the network asks for a sign-in',
  parked: 'the domain is parked or for sale',
  missing: 'the site says that the page does not exist',
  error: 'the site shows an error',
  'sign-in': 'the page needs a sign-in',
  cookies: 'the page shows only a cookie notice',
  script: 'the page shows nothing without JavaScript',
};

/** Articles about errors, cookies and parking use the same words, so only short pages are judged. */
const LONGEST_NOTICE = 900;
const LONGEST_COOKIE_NOTICE = 3000;
/** A page as short as this is its message, wherever the message stands. */
const BARE_NOTICE = 300;

const anyOf = (...phrases: string[]): RegExp => new RegExp(phrases.join('|'), 'i');
const whole = (...phrases: string[]): RegExp =>
  new RegExp(`^(?:${phrases.join('|')})[.!…?]*$`, 'i');

const NOT_FOUND = [
  'seite (?:wurde )?nicht gefunden',
  'page (?:introuvable|non trouvée)',
  'página no encontrada',
  'pagina non trovata',
  'página não encontrada',
  'pagina niet gevonden',
  'nie znaleziono strony',
  'stránka nenalezena',
  'sidan (?:hittades inte|kunde inte hittas)',
  'страница не найдена',
  'ページが見つかりません(?:でした)?',
  '页面(?:不存在|未找到)',
];

/** `heading` must be a whole part of the title or first heading; `text` may be anywhere in a bare notice. */
const SIGNS: { wall: Wall; heading: RegExp; text: RegExp }[] = [
  {
    wall: 'bot',
    heading: whole(
      'just a moment',
      'attention required',
      'access denied',
      '(?:robot|security|bot) check',
      'are you a (?:robot|human)',
      'pardon our interruption',
      'human verification',
      'captcha',
      'too many requests',
      '(?:403 )?forbidden',
    ),
    text: anyOf(
      'checking your browser',
      '(?:verify|confirm|prove|making sure)(?:ing)? (?:that )?you(?: are|.re) (?:a human|human|not a (?:ro)?bot)',
      'unusual traffic',
      'complete the (?:captcha|security check)',
      'request (?:was |has been )?blocked',
    ),
  },
  {
    wall: 'portal',
    heading: whole(
      '(?:\\w+ ){0,3}(?:wi-?fi|hotspot|network) (?:log ?in|sign.?in|portal)',
      'captive portal',
    ),
    text: anyOf(
      '(?:log ?in|sign in|accept|agree)[^.]{0,50} to (?:access|use|connect to) (?:the |our |this )?(?:free |guest )?(?:internet|wi-?fi|network)',
    ),
  },
  {
    wall: 'parked',
    heading: whole(
      '(?:this domain(?: name)?|[\\w-]+\\.[\\w.]+) (?:is|may be) for sale',
      '(?:parked domain|domain (?:parked|for sale|expired))',
      'account suspended',
    ),
    text: anyOf(
      '(?:this|the) domain(?: name)?(?: [\\w-]+\\.[\\w.]+)? (?:is|may be|might be) (?:for sale|parked|available for)',
      'buy this domain',
      'domain (?:name |registration )?has expired',
      'page is parked',
      'diese domain (?:steht zum verkauf|kaufen)',
    ),
  },
  {
    wall: 'missing',
    heading: whole(
      '(?:oops\\W+|sorry\\W+)?(?:(?:http )?error )?(?:404|410)(?: error)?(?:\\W+(?:\\w+ )?(?:not found|gone))?',
      '(?:oops\\W+|sorry\\W+|error\\W+)?(?:(?:page|file|article|post|product|item|site|blog|content|document|resource) )?not found(?: \\(404\\))?',
      'nothing found',
      'no such page',
      ...NOT_FOUND,
    ),
    text: anyOf(
      '(?:page|article|post|file|url|content|product|listing|video)(?: (?:that )?you(?:.re| are| were|.ve| have)? (?:looking for|requested|asked for))? (?:(?:could|can) ?(?:not|n?.t) be found|was not found|does ?n.t exist|no longer exists|is no longer available|has been (?:removed|deleted))',
      '(?:could|can) ?(?:not|n?.t) find (?:the|that|this) page',
      ...NOT_FOUND,
    ),
  },
  {
    wall: 'error',
    heading: whole(
      '(?:50\\d )?(?:internal server error|bad gateway|gateway time-?out|service (?:temporarily )?unavailable)',
      '(?:database|server|application|runtime) error',
      'error',
      '(?:site )?(?:under|down for) maintenance',
      'something went wrong',
      'welcome to nginx',
      'apache2 \\w+ default page',
    ),
    text: anyOf(
      'error establishing a database connection',
      '(?:down|unavailable) for (?:scheduled )?maintenance',
      '^fatal error:',
    ),
  },
  {
    wall: 'sign-in',
    heading: whole(
      '(?:log|sign) ?(?:in|on)(?: required| to .{1,30})?',
      'anmelden',
      'connexion',
      'iniciar sesión',
    ),
    text: anyOf(
      '(?:must|need to|please) (?:be )?(?:log|sign)(?:ged|ed)? ?in to (?:continue|view|see|access)',
    ),
  },
  {
    wall: 'script',
    heading: whole('javascript (?:is )?(?:required|disabled|not available)', 'loading'),
    text: anyOf(
      '(?:enable|turn on|activate) javascript',
      'requires? javascript',
      'javascript (?:is |must be |to be )?(?:required|disabled|enabled|not available|turned off)',
      'without javascript',
      '^loading\\W*$',
    ),
  },
];

const COOKIE_NOTICE = anyOf(
  '(?:we|partners|site|website) uses? cookies',
  'accept (?:all )?cookies',
  'verwende[nt] cookies',
  'utilis\\w+ des cookies',
  'utiliza\\w* cookies',
);
const COOKIE_TALK = /cookie|consent|privacy|personali[sz]ed|partners|accept|reject/i;

function isCookieNotice({ passages }: Page, text: string): boolean {
  if (text.length > LONGEST_COOKIE_NOTICE || !COOKIE_NOTICE.test(text)) return false;
  const notice = passages.filter((passage) => COOKIE_TALK.test(passage.text));
  return notice.reduce((sum, passage) => sum + passage.text.length, 0) > 0.6 * text.length;
}

/** The wall that a page's title or first heading announces, whatever else it holds. */
export function announcedWall(page: Page): Wall | undefined {
  const headings = [page.title, page.headings[0]?.text.slice(0, 200) ?? ''];
  const parts = headings.flatMap((heading) => [heading, ...titleParts(heading)]);
  return SIGNS.find(({ heading }) => parts.some((part) => heading.test(part)))?.wall;
}

/** What stands in place of the page's content, if anything. */
export function wallOf(page: Page): Wall | undefined {
  const { text } = page;
  if (isCookieNotice(page, text)) return 'cookies';
  if (text.length > LONGEST_NOTICE) return undefined;
  const notice = text.length <= BARE_NOTICE ? text : '';
  // Parking pages pad their one message with advertisements.
  const said = SIGNS.find((sign) => sign.text.test(sign.wall === 'parked' ? text : notice))?.wall;
  const wall = announcedWall(page) ?? said;
  return wall ?? (text === '' && page.meta.scripts.length > 0 ? 'script' : undefined);
}

/** A page's passages, or none if they are a wall's. */
export const contentPassages = (page: Page): Passage[] => (wallOf(page) ? [] : page.passages);
