import { setImmediate } from 'node:timers/promises';
import type { Library } from '../library/library';
import { listingOf } from '../views/listing';
import { rowsOf } from '../views/rows';
import { refreshWordIndex, wordIndexOf } from './word-index';

/** Between them they load and compile all that a search uses: many matches, a filter, and few. */
const REHEARSALS = ['s', 'site:z', 'quiet zebra'];

/** Does ahead what the first keystrokes would wait for. */
export async function prepareSearch(library: Library): Promise<void> {
  const isFirst = wordIndexOf(library) === undefined;
  await refreshWordIndex(library);
  for (const query of isFirst ? REHEARSALS : []) {
    await setImmediate();
    const { ids, annotate } = await listingOf(library, { kind: 'search', query });
    for (const row of rowsOf(library, ids.slice(0, 20))) annotate?.(row);
  }
}
