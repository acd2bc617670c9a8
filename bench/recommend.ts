// Times recommending and loading a dump. Given bookmark files, it judges their recommendations
// instead: `npx tsx bench/recommend.ts bookmarks.html`.
import { createWriteStream, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RDF_START, rdfEntry, type TestEntry } from '../engine/directory/testing/dumps';
import { Engine } from '../engine/host/engine';
import { catalogue } from '../engine/recommend/catalogue';
import { WELL_FILLED } from '../engine/recommend/taste';
import { OTHERS_ID, type CountedFolder } from '../shared/folder';
import { isWithin, stepTowards } from '../shared/topic-names';
import { generateLinks } from './support/collection';
import { libraryOf } from './support/imported';
import { milliseconds, percentile, printTable, runCommand, scratchFolder } from './support/measure';

const scratch = scratchFolder();
const sites = [...catalogue().values()].flat();

function* entries(count: number): Generator<TestEntry> {
  for (let at = 0; at < count; at++) {
    const { topic } = sites[Math.floor((at / count) * sites.length)]!;
    const [a, b, c] = [7, 31, 101].map((step) => sites[(at * step) % sites.length]!);
    const host = (Math.imul(at, 2654435761) >>> 0).toString(36);
    const description = `${a!.description}. ${b!.description}. ${c!.description}.`;
    yield [`http://www.${host}.example/`, a!.title, description, `${topic}/Part_${at >> 3}`];
  }
}

function* rdf(count: number): Generator<string> {
  yield RDF_START;
  for (const entry of entries(count)) yield rdfEntry(entry);
  yield '</RDF>';
}

async function wellFilled(engine: Engine): Promise<CountedFolder[]> {
  const { folders } = await engine.call('views.overview', {});
  return folders.filter(({ id, own }) => own >= WELL_FILLED && id !== OTHERS_ID);
}

async function timeRecommending(library: string, label: string): Promise<(string | number)[]> {
  const engine = new Engine(library);
  const folders = await wellFilled(engine);
  const times: number[] = [];
  for (const { id: folderId } of folders)
    times.push(await milliseconds(() => engine.call('recommend.sites', { like: { folderId } })));
  const marks = await milliseconds(() => engine.call('recommend.marked', {}));
  await engine.close();
  const command = runCommand(library, 'recommend', folders[0]!.path.join('/')).ms;
  return [label, percentile(times, 0.5), percentile(times, 0.95), marks, command];
}

async function judge(file: string): Promise<(string | number)[]> {
  const library = scratchFolder();
  runCommand(library, 'import', file);
  const engine = new Engine(library);
  const folders = await wellFilled(engine);
  const offers = [];
  for (const { id: folderId, topic } of folders) {
    const { sites } = await engine.call('recommend.sites', { like: { folderId } });
    offers.push(...sites.map((site) => ({ ...site, home: topic! })));
  }
  await engine.close();
  const shares = [
    new Set(offers.map(({ url }) => url)).size,
    offers.filter(({ topic, home }) => isWithin(topic, home)).length,
    offers.filter(({ topic, home }) => stepTowards(topic) === stepTowards(home)).length,
  ].map((count) => count / offers.length);
  return [basename(file), folders.length, offers.length / folders.length, ...shares];
}

const files = process.argv.slice(2);
if (files.length > 0) {
  const rows = [];
  for (const file of files) rows.push(await judge(file));
  printTable(['Collection', 'Folders', 'Sites each', 'Distinct', 'In topic', 'In branch'], rows);
} else {
  const library = libraryOf(generateLinks(100_000));
  const recommending = [await timeRecommending(library, 'Catalogue')];
  const loading = [];
  for (const count of [100_000, 1_000_000]) {
    const dump = join(scratch, 'content.rdf.u8');
    await pipeline(rdf(count), createWriteStream(dump));
    const { ms, megabytes } = runCommand(library, 'directory', 'load', dump);
    const sizes = [dump, join(library, 'directory.sqlite')].map((it) => statSync(it).size / 1e6);
    loading.push([count, ...sizes, ms / 1000, megabytes]);
  }
  recommending.push(await timeRecommending(library, 'With 1,000,000 more'));
  printTable(
    ['Sites, for 100,000 bookmarks', 'Folder, median (ms)', '95th', 'Marks', 'Command'],
    recommending,
  );
  printTable(['Entries', 'Dump (MB)', 'Stored (MB)', 'Load (s)', 'Peak memory (MB)'], loading);
}
