import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { EngineThread } from '../engine/host/engine-thread';
import { serve } from '../engine/web/testing/serve';
import { bareLink, libraryOf } from './support/imported';
import { CLI, milliseconds, percentile, printTable } from './support/measure';
import { newsPage } from './support/page-text';

// Reads pages from loopback in the window's engine, while asking for rows as a window does.
const COUNT = Number(process.argv[2] ?? 2000);
const SITES = 10;

const sites = await Promise.all(
  Array.from({ length: SITES }, () =>
    serve((path) => (path.startsWith('/story/') ? newsPage(Number(path.slice(7))) : undefined)),
  ),
);
const links = Array.from({ length: COUNT }, (_, at) =>
  bareLink(`${sites[at % SITES]!.origin}/story/${at + 1}`),
);
const library = libraryOf(links);

const engine = new EngineThread(library, () => undefined, new URL('worker.js', pathToFileURL(CLI)));
await engine.call('pages.pause', { paused: true });
await engine.call('preferences.set', { network: 'allowed', allowLocal: true });

const waits: number[] = [];
const memory: number[] = [];
const [start, cpu] = [performance.now(), process.cpuUsage()];
const reading = engine.call('pages.read', { ids: links.map((_, at) => at + 1) });
while (!(await Promise.race([reading, sleep(100)]))) {
  waits.push(
    await milliseconds(() =>
      engine.call('views.window', { view: { kind: 'all' }, offset: 0, limit: 50 }),
    ),
  );
  memory.push(process.memoryUsage.rss() / 2 ** 20);
}
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage(cpu);
const outcome = JSON.stringify(await reading);
await Promise.all([engine.close(), ...sites.map((site) => site.close())]);
if (!outcome.includes(`"ok":${COUNT}`)) throw new Error(`Not every page was read: ${outcome}`);

const half = memory.length >> 1;
printTable(
  [`Reading ${COUNT} pages of ${Math.round(newsPage(1).length / 1000)} kB`, 'Result'],
  [
    ['Pages a second', COUNT / seconds],
    ['CPU a page, with the servers (ms)', (user + system) / 1000 / COUNT],
    ['Most memory in the first half (MB)', Math.max(...memory.slice(0, half))],
    ['Most memory in the second half (MB)', Math.max(...memory.slice(half))],
    ['Wait for a window of rows, median (ms)', percentile(waits, 0.5)],
    ['Wait for a window of rows, 95th percentile (ms)', percentile(waits, 0.95)],
  ],
);
