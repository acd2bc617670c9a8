import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { placesDigest } from '../engine/browsers/places-digest';
import { cardOf } from '../engine/contact/card';
import { vCardOf } from '../engine/contact/vcard';
import { rdfDump, tarGz, tsvDump, type TestEntry } from '../engine/directory/testing/dumps';
import { outlinksOf } from '../engine/discover/outlinks';
import { readPath, readText } from '../engine/formats/read';
import { Engine } from '../engine/host/engine';
import { parseAddress, typedAddress } from '../engine/library/address';
import { MIGRATIONS } from '../engine/library/migrations';
import { libraryPath } from '../engine/library/paths';
import { twinOf } from '../engine/library/twins';
import { Survey } from '../engine/sitemap/survey';
import { FIXTURES } from '../engine/testing/library-contents';
import { contentOf } from '../engine/web/content';
import type { Fetcher } from '../engine/web/fetcher';
import type { Reply } from '../engine/web/outcome';
import { parsePage } from '../engine/web/reader';
import { robotsFrom } from '../engine/web/robots';
import { whySensitive } from '../engine/web/sensitive-address';
import { sitemapAddresses } from '../engine/web/sitemap-file';
import { isTrap } from '../engine/web/traps';
import { wallOf } from '../engine/web/walls';
import { binaryFiles, firefoxPlaces, TEXT_FILES } from './bookmark-samples';
import { ADDRESSES, PAGES, PDF, QUERIES, SITE_FILES } from './web-samples';

/** A reader, and well-formed inputs for it. It may refuse an input with a message, and no more. */
export interface Target {
  samples: (string | Uint8Array)[];
  read: (bytes: Buffer) => unknown;
  /** It runs another project's parser in a thread that it ends in time, so it may be slow. */
  hasOwnDeadline?: boolean;
}

const SITE = 'https://example.org/docs/otters';
const ENTRIES: TestEntry[] = [
  ['https://example.org/', 'Bread & soup', 'Recipes.', 'Home/Cooking'],
  ['https://example.net/', 'Otters', 'A survey.', 'Science/Biology'],
];

const fixture = (): Buffer =>
  gunzipSync(readFileSync(join(FIXTURES, `format-${MIGRATIONS.length}.sqlite.gz`)));

/** Answers every request with the same bytes. Nothing is sent. */
function answering(body: Buffer): Fetcher {
  const reply = (url: string): Reply => ({
    ok: true,
    url,
    redirects: [],
    status: 200,
    type: '',
    charset: undefined,
    body,
  });
  const fetcher: Pick<Fetcher, 'get' | 'robotsOf'> = {
    get: (url) => Promise.resolve(reply(url)),
    robotsOf: (url) => Promise.resolve(robotsFrom(url, reply(url))),
  };
  return fetcher as Fetcher;
}

function saved(folder: string, bytes: Buffer): string {
  writeFileSync(join(folder, 'input'), bytes);
  return join(folder, 'input');
}

const granted = ({ files }: Engine, path: string): string =>
  files.grant({ path, name: 'input', isCopy: true });

function engineOn(folder: string, library: Buffer): Engine {
  const directory = join(folder, 'library');
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory);
  writeFileSync(libraryPath(directory), library);
  return new Engine(directory);
}

async function readPage(bytes: Buffer): Promise<void> {
  const page = await parsePage(bytes, { url: SITE });
  await contentOf(page);
  wallOf(page);
  outlinksOf(page);
}

/** Each gets a temporary folder of its own. */
export const TARGETS: Record<string, (folder: string) => Target | Promise<Target>> = {
  'text-file': (folder) => ({
    samples: TEXT_FILES,
    read: (bytes) => readPath(saved(folder, bytes)),
  }),
  'binary-file': (folder) => ({
    samples: binaryFiles(folder),
    read: (bytes) => readPath(saved(folder, bytes)),
  }),
  'pasted-text': () => ({ samples: TEXT_FILES, read: (bytes) => readText(bytes.toString()) }),
  'places-digest': (folder) => ({
    samples: [firefoxPlaces(folder)],
    read: (bytes) => placesDigest(saved(folder, bytes)),
  }),
  async import(folder) {
    const engine = engineOn(folder, fixture());
    const output = granted(engine, join(folder, 'output'));
    await engine.call('transfer.export', { file: output, format: 'json' });
    const whole = readFileSync(join(folder, 'output'));
    return {
      samples: TEXT_FILES.flatMap((file) => [file, whole]),
      async read(bytes) {
        const files = [granted(engine, saved(folder, bytes))];
        await engine.call('transfer.import', { files, keepFolders: bytes.length % 2 === 0 });
        await engine.call('views.overview', {});
        await engine.call('transfer.export', { file: output, format: 'xbel' });
        await engine.call('history.undo', {});
      },
    };
  },
  page: () => ({ samples: PAGES, read: readPage }),
  pdf: () => ({ samples: [PDF], read: readPage, hasOwnDeadline: true }),
  contact: () => ({
    samples: PAGES,
    read: async (bytes) => vCardOf(cardOf(await parsePage(bytes, { url: SITE }))),
  }),
  'site-map': () => ({
    samples: PAGES,
    async read(bytes) {
      const survey = await Survey.begin(answering(bytes), SITE, 3);
      await survey.run(() => undefined);
      survey.outline();
    },
  }),
  'robots-and-sitemap': () => ({
    samples: [...SITE_FILES, gzipSync(SITE_FILES[1]!)],
    async read(bytes) {
      (await answering(bytes).robotsOf(SITE)).refusal(SITE);
      await sitemapAddresses(answering(bytes), SITE);
    },
  }),
  address: () => ({
    samples: ADDRESSES,
    read(bytes) {
      twinOf(parseAddress(bytes.toString()).identity);
      const url = URL.parse(typedAddress(bytes.toString()));
      return url && [isTrap(url.href), whySensitive(url)];
    },
  }),
  query(folder) {
    const { call } = engineOn(folder, fixture());
    return {
      samples: QUERIES,
      read: (bytes) =>
        call('views.window', {
          view: { kind: 'search', query: bytes.toString() },
          offset: 0,
          limit: 20,
        }),
    };
  },
  async directory(folder) {
    const engine = engineOn(folder, fixture());
    const archive = await tarGz(tsvDump(ENTRIES));
    return {
      samples: [rdfDump(ENTRIES), gzipSync(rdfDump(ENTRIES)), archive, gunzipSync(archive)],
      read: (bytes) =>
        engine.call('recommend.loadDirectory', { files: [granted(engine, saved(folder, bytes))] }),
    };
  },
  'damaged-library': (folder) => ({
    samples: [fixture()],
    async read(bytes) {
      const engine = engineOn(folder, bytes);
      await engine.call('backups.restore', {}).finally(() => engine.close());
    },
  }),
};
