import { matchFrom } from './match-from';

const WELL_FORMED = /\s+([\w:-]+)="([^"]*)"(?=[\s>]|\/>)/y;
const NAME = /[\s/]*(?:(>)|([^\s=>]+)(\s*=\s*["']?)?|=)/y;
const UNQUOTED = /[^\s>]*/y;
/** Bookmarklets hold raw quotes, so a quote ends a value only where the tag can go on. */
const AFTER_VALUE = /[\s>]|\/>|[A-Z_]{1,30}="/y;

interface Tag {
  /** By lower-case name. Entities are left as they are. */
  attributes: Map<string, string>;
  /** The offset after `>`. */
  end: number;
}

/** Reads the attributes of a tag whose name ends at `start`, unless it never ends. */
export function readAttributes(text: string, start: number): Tag | undefined {
  const attributes = new Map<string, string>();
  for (let at = start; ;) {
    const wellFormed = matchFrom(WELL_FORMED, text, at);
    if (wellFormed) {
      attributes.set(wellFormed[1]!.toLowerCase(), wellFormed[2]!);
      at = WELL_FORMED.lastIndex;
      continue;
    }
    const match = matchFrom(NAME, text, at);
    if (!match) return undefined;
    at = NAME.lastIndex;
    const [, close, name = '', equals] = match;
    if (close) return { attributes, end: at };
    const quote = equals?.at(-1);
    let value = '';
    if (quote === '"' || quote === "'") {
      let end = text.indexOf(quote, at);
      while (end >= 0 && !matchFrom(AFTER_VALUE, text, end + 1)) end = text.indexOf(quote, end + 1);
      if (end < 0) return undefined;
      value = text.slice(at, end);
      at = end + 1;
    } else if (equals && matchFrom(UNQUOTED, text, at)) {
      value = text.slice(at, UNQUOTED.lastIndex);
      at = UNQUOTED.lastIndex;
    }
    attributes.set(name.toLowerCase(), value);
  }
}
