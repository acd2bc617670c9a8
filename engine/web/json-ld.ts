import { isText } from 'domhandler';
import type { Page } from './page';

const DEEPEST = 12;
const CDATA_MARK = /(\/[/*] ?)?(<!\[CDATA\[|\]\]>)( ?\*\/)?/g;

export type Thing = Record<string, unknown>;

export const isThing = (value: unknown): value is Thing =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Any property may hold one value or a list. */
export const valuesOf = (property: unknown): unknown[] => [property ?? []].flat();

/** The names of a thing's types, without their vocabulary. */
export const typesOf = (thing: Thing): string[] =>
  valuesOf(thing['@type']).map((type) =>
    typeof type === 'string' ? type.split(/[/:#]/).at(-1)! : '',
  );

function parsed(script: string): unknown {
  try {
    // Templates leave line breaks inside strings, and wrap the whole in a CDATA comment.
    return JSON.parse(script.replace(/\s+/g, ' ').replace(CDATA_MARK, ''));
  } catch {
    return null;
  }
}

/** A value and every object within it, outermost first, each with the property that holds it. */
export function* thingsWithin(value: unknown, role = '', depth = 0): Generator<[Thing, string]> {
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) for (const item of value) yield* thingsWithin(item, role, depth + 1);
  if (!isThing(value)) return;
  yield [value, role];
  for (const [key, inner] of Object.entries(value)) yield* thingsWithin(inner, key, depth + 1);
}

/** The page's JSON-LD blocks. A damaged one is null. */
export const jsonLdOf = ({ meta }: Page): unknown[] =>
  meta.scripts
    .filter(({ attribs }) => attribs.type?.toLowerCase() === 'application/ld+json')
    .map(({ children }) => parsed(children.find(isText)?.data ?? ''));
