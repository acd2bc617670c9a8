import { UserError } from '../../../shared/errors';
import { limits } from '../limits';

const LAST_KEY = /"\w+" *: *$/;

/** An object or list that has begun. */
interface Open {
  closer: string;
  /** Its text so far, with a zero in place of each object or list within. */
  outline: string;
  /** Its text so far, mended. */
  text: string;
  /** Both as they were after the last whole object or list within. */
  settled: [outline: string, text: string];
  /** The objects and lists within, with their keys. They are kept if the rest is damaged. */
  members: string[];
  /** What goes before it in its parent: a key and colon, or nothing. */
  key: string;
}

/** The offset after the string that starts at `start`, or -1 if it never ends. */
function stringEnd(text: string, start: number): number {
  const special = /["\\\n]/g;
  special.lastIndex = start + 1;
  for (let match; (match = special.exec(text));) {
    if (match[0] === '"') return special.lastIndex;
    if (match[0] === '\\') special.lastIndex++;
    // A stray quote must not turn the rest of the file inside out.
    else if (/^\s*(["{}\]]|$)/.test(text.slice(special.lastIndex, special.lastIndex + 200)))
      return match.index;
  }
  return -1;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Parses JSON that is cut off, has trailing commas, raw control characters or no-break spaces, or
 * has one document to a line. An object that is damaged or unfinished loses its own fields and no
 * more, so half an address never becomes a bookmark. jsonrepair and jsonc-parser both complete such
 * an address, and can lose every entry after a stray quote.
 */
export function repairJson(source: string): { document: unknown; whole: boolean } {
  const token = /["{}[\]]/g;
  const documents: string[] = [];
  const open: Open[] = [];
  let taken = 0;
  let whole = true;

  function close(outline: string, text: string): void {
    const { closer, members, key } = open.pop()!;
    const isSound = isJson(outline + closer);
    whole &&= isSound;
    const remains = members.length > 0 ? outline[0]! + members.join() + closer : 'null';
    const value = isSound ? text + closer : remains;
    const parent = open.at(-1);
    if (key || parent?.closer === ']') parent!.members.push(key + value);
    if (parent) parent.settled = [(parent.outline += '0'), (parent.text += value)];
    else documents.push(value);
  }

  for (let match; (match = token.exec(source));) {
    const [mark] = match;
    const inner = open.at(-1);
    if (mark === '"') {
      if (inner && (token.lastIndex = stringEnd(source, match.index)) < 0) break;
      continue;
    }
    const opens = mark === '{' || mark === '[';
    if (!opens && mark !== inner?.closer) continue;
    // eslint-disable-next-line no-control-regex -- raw in a string, they are what JSON forbids
    const between = source.slice(taken, match.index).replace(/[\0-\x1f\xa0]/g, ' ');
    if (opens) {
      if (inner) [inner.outline, inner.text] = [inner.outline + between, inner.text + between];
      const begun: Open = {
        closer: mark === '{' ? '}' : ']',
        outline: mark,
        text: mark,
        settled: [mark, mark],
        members: [],
        key: (inner?.closer === '}' && LAST_KEY.exec(between.slice(-100))?.[0]) || '',
      };
      if (open.push(begun) > limits.nesting) throw new UserError('it is nested too deeply');
    } else if (inner) {
      const rest = between.trimEnd().replace(/,$/, '');
      close(inner.outline + rest, inner.text + rest);
    }
    taken = token.lastIndex;
  }
  whole &&= open.length === 0;
  while (open.length > 0) close(...open.at(-1)!.settled);
  const parsed = documents.map((json): unknown => JSON.parse(json));
  return { document: parsed.length === 1 ? parsed[0] : parsed, whole };
}
