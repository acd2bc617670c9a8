/** A list of values for each key. */
export class Groups<Key, Value> extends Map<Key, Value[]> {
  /** The key's values, which are none until one is added. */
  of(key: Key): Value[] {
    return this.get(key) ?? [];
  }

  add(key: Key, value: Value): void {
    const group = this.get(key);
    if (group) group.push(value);
    else this.set(key, [value]);
  }
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Groups<Key, Value> {
  const groups = new Groups<Key, Value>();
  for (const value of values) groups.add(keyOf(value), value);
  return groups;
}
