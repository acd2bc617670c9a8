import { Engine } from '../engine/host/engine';
import { libraryWithPages } from './support/library-with-pages';
import { milliseconds, percentile, printTable } from './support/measure';
import { PAGE_QUERIES } from './support/page-text';

// Types queries letter by letter in a library where every bookmark has a saved page of 600 words:
// `npm run bench -- page-search [COUNT] [DIR]`. With a folder, the library is kept for the next run.
const COUNT = Number(process.argv[2] ?? 100_000);
const engine = new Engine(await libraryWithPages(COUNT, COUNT, process.argv[3]));

/** For a screenful of results, as the window asks. */
const ask = (query: string): Promise<unknown> =>
  engine.call('views.window', { view: { kind: 'search', query }, offset: 0, limit: 15 });

await engine.call('search.prepare', {});
const rows = [];
for (const [kind, query] of Object.entries(PAGE_QUERIES)) {
  const times: number[] = [];
  for (let length = 1; length <= query.length; length++)
    times.push(await milliseconds(() => ask(query.slice(0, length))));
  rows.push([kind, percentile(times, 0.5), Math.max(...times)]);
}
printTable([`A keystroke, ${COUNT} pages`, 'Median (ms)', 'Slowest (ms)'], rows);
await engine.close();
