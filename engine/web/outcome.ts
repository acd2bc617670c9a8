export interface Redirect {
  from: string;
  to: string;
  /** A 301 or 308, or a page that refreshes to another at once. */
  permanent: boolean;
}

/** Where a request ended, and how it got there. */
export interface Route {
  url: string;
  redirects: Redirect[];
}

export interface Reply extends Route {
  ok: true;
  status: number;
  /** The media type in lower case, or empty. */
  type: string;
  charset: string | undefined;
  body: Buffer;
}

export type FailureKind =
  /** Never requested: not http(s), private, acts when opened, or forbidden by robots.txt. */
  | 'not-web'
  | 'private'
  | 'sensitive'
  | 'robots'
  /** No answer came. */
  | 'no-such-host'
  | 'offline'
  | 'connection'
  | 'certificate'
  | 'timeout'
  /** The server answered, but not with the page. */
  | 'status'
  | 'rate-limited'
  | 'redirects'
  /** The page is there, but cannot be read. */
  | 'too-large'
  | 'unreadable';

export const NEVER_REQUESTED: ReadonlySet<FailureKind> = new Set([
  'not-web',
  'private',
  'sensitive',
  'robots',
]);
export const NO_ANSWER: ReadonlySet<FailureKind> = new Set([
  'no-such-host',
  'offline',
  'connection',
  'certificate',
  'timeout',
]);

export interface Problem {
  kind: FailureKind;
  /** For people, such as "the server answered 404 Not Found". */
  reason: string;
  status?: number;
  /** When a server that limits its rate may be asked again, in milliseconds since 1970. */
  retryAt?: number;
}

export interface Failure extends Route, Problem {
  ok: false;
}

/** Carries a problem out of nested calls, to where it becomes a `Failure`. */
export class WebError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

export const tooLarge = (limit: number): WebError =>
  new WebError({ kind: 'too-large', reason: `it is larger than ${limit / 1_000_000} MB` });

const BY_CODE: [code: RegExp, kind: FailureKind, reason: string][] = [
  [/^(ENOTFOUND|ENODATA)$/, 'no-such-host', 'the site’s name was not found'],
  [/^(EAI_AGAIN|ENETUNREACH|ENETDOWN)$/, 'offline', 'the network could not be reached'],
  [/TIMEOUT|TIMEDOUT/, 'timeout', 'the server took too long'],
  [/CERT|SSL|TLS|UNABLE_TO_/, 'certificate', 'the secure connection could not be trusted'],
  [/^ECONNREFUSED$/, 'connection', 'the server refused the connection'],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'connection', 'the server broke off the connection'],
  [/^(Z_|ERR__ERROR_)/, 'unreadable', 'the reply’s compression is damaged'],
];

export function problemOf(error: unknown): Problem {
  if (error instanceof WebError) return error.problem;
  const { code, message } = error as { code?: unknown; message?: unknown };
  const known = BY_CODE.find(([pattern]) => pattern.test(String(code)));
  if (known) return { kind: known[1], reason: known[2] };
  return { kind: 'connection', reason: `the connection failed (${String(message)})` };
}
