/** A count, or a sum of weights, for each key. */
export class Tally<Key> extends Map<Key, number> {
  /** Counts each of the keys once for every time that it comes. */
  constructor(keys: Iterable<Key> = []) {
    super();
    for (const key of keys) this.add(key);
  }

  /** The key's count, which is 0 until it is added. */
  of(key: Key): number {
    return this.get(key) ?? 0;
  }

  /** Returns the key's new count. */
  add(key: Key, amount = 1): number {
    const count = this.of(key) + amount;
    this.set(key, count);
    return count;
  }

  /** Keys and counts, greatest first. Equal ones stay in the order of their first coming. */
  ranked(): [Key, number][] {
    return [...this].sort((a, b) => b[1] - a[1]);
  }
}
