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
    if (!isInRun) return setSettled(value);
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
