export const EMPTY_HASH = 0x811c9dc5 | 0;

export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

/** FNV-1a. Going on from the hash of a prefix gives the hash of the two joined. */
export function hashOf(text: string, prefix = EMPTY_HASH): number {
  let hash = prefix;
  for (let at = 0; at < text.length; at++) hash = hashOn(hash, text.charCodeAt(at));
  return hash;
}

/** The model stores no strings, so that it needs no parsing. */
export interface KeyArrays {
  /** Hashes, in order. */
  keys: Uint32Array;
  /** Where the keys with each value of the top 16 bits begin. */
  keyStarts: Uint32Array;
}

export function indexKeys(hashes: Iterable<number>): KeyArrays {
  const keys = Uint32Array.from(hashes).sort();
  let at = 0;
  const keyStarts = new Uint32Array(0x10001).map((_, bucket) => {
    while (at < keys.length && keys[at]! >>> 16 < bucket) at++;
    return at;
  });
  return { keys, keyStarts };
}

/** The position of a hash, or -1. */
export function findKey(keys: Uint32Array, keyStarts: Uint32Array, hash: number): number {
  const end = keyStarts[(hash >>> 16) + 1]!;
  for (let at = keyStarts[hash >>> 16]!; at < end; at++) if ((keys[at]! | 0) === hash) return at;
  return -1;
}
