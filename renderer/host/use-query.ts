import { useCallback, useState, useSyncExternalStore } from 'react';
import type { CommandName, Input, Result } from '../../shared/commands';
import { messageOf } from '../../shared/errors';
import { call, subscribe } from './bridge';
import { coalesce } from './coalesce';
import { isSame } from './is-same';
import { afterPaint, afterUrgentWork, inLull, noteAnswer } from './turns';

/** Both are undefined until the first answer. */
interface Answer<Data> {
  data?: Data;
  error?: string;
}

interface Query {
  answer: Answer<unknown>;
  listeners: Set<() => void>;
  stop(): void;
}

const PENDING: Answer<never> = {};
const queries = new Map<string, Query>();

function start(key: string): Query {
  const [name, input, canWait] = JSON.parse(key) as [CommandName, Input<CommandName>, boolean];
  const refresh = async (): Promise<void> => {
    if (queries.get(key) !== query) return;
    const answer = await call(name, input).then(
      (data) => ({ data }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    // Most changes leave most answers as they were, and then there is nothing to draw.
    if (query.answer !== PENDING && isSame(answer, query.answer)) return;
    query.answer = answer;
    noteAnswer();
    for (const listener of query.listeners) listener();
  };
  let isFirst = true;
  const ask = coalesce(() => {
    const turn = isFirst ? afterPaint : afterUrgentWork;
    isFirst = false;
    return canWait ? inLull(refresh) : turn().then(refresh);
  });
  const stops = [
    subscribe('changed', ask),
    subscribe('featureChanged', ({ feature }) => {
      if (name.startsWith(`${feature}.`)) ask();
    }),
  ];
  const query: Query = {
    answer: PENDING,
    listeners: new Set(),
    stop: () => {
      for (const stop of stops) stop();
      queries.delete(key);
    },
  };
  queries.set(key, query);
  ask();
  return query;
}

/**
 * The answer to a command that only reads, kept current: it is asked again when the library
 * changes, or the feature that the command's name begins with. Components that ask the same share
 * one call. A null input asks nothing. With `keepPrevious`, the last answer stands in while the
 * one to a new input is on its way. `canWait` is for counts and markers that read the whole
 * library: they are asked when the table needs nothing.
 */
export function useQuery<Name extends CommandName>(
  name: Name,
  input: Input<Name> | null,
  { keepPrevious = false, canWait = false } = {},
): Answer<Result<Name>> {
  const key = input === null ? null : JSON.stringify([name, input, canWait]);
  const listen = useCallback(
    (listener: () => void) => {
      if (key === null) return () => undefined;
      const query = queries.get(key) ?? start(key);
      query.listeners.add(listener);
      return () => {
        query.listeners.delete(listener);
        // A screen that is drawn afresh asks the same again at once, and finds its answers.
        queueMicrotask(() => {
          if (query.listeners.size === 0 && queries.get(key) === query) query.stop();
        });
      };
    },
    [key],
  );
  const answer = useSyncExternalStore(listen, () => queries.get(key ?? '')?.answer ?? PENDING);
  const [previous, setPrevious] = useState(answer);
  if (keepPrevious && answer !== PENDING && answer !== previous) setPrevious(answer);
  const standsIn = keepPrevious && key !== null && answer === PENDING;
  return (standsIn ? previous : answer) as Answer<Result<Name>>;
}
