import { useEffect, useRef, useState } from 'react';

/** Longer than the interval at which a held key repeats. */
const SETTLE_MS = 60;

/** Follows `value` at once, but a run of changes only when it rests, so rows passed by cost nothing. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  const lastChange = useRef(0);
  useEffect(() => {
    const isInRun = performance.now() - lastChange.current < SETTLE_MS;
    lastChange.current = performance.now();
    const follow = (): void => setSettled(value);
    if (isInRun) {
      const timer = setTimeout(follow, SETTLE_MS);
      return () => clearTimeout(timer);
    }
    follow();
    return undefined;
  }, [value]);
  return settled;
}
