import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  allBookmarks,
  bookmarkFile,
  grant,
  temporaryDirectory,
  testEngine,
} from '../engine/testing/test-engine';
import { run } from './testing/run';

const SUBJECTS = [
  'Sourdough bread',
  'Chess openings',
  'Python tutorial',
  'Hiking boots',
  'Jazz piano',
  'Untitled',
  'Tax return',
];

// Only the built command line has the second thread, so the engine here files all by itself.
test('an import that two threads share is filed as one thread files it', async () => {
  const file = bookmarkFile(
    Array.from({ length: 21_000 }, (_, at) => ({
      url: `https://a.test/${at}`,
      title: `${SUBJECTS[at % 7]} ${SUBJECTS[at % 5]}`,
      folder: `Box ${Math.floor(at / 30)}`,
    })),
  );
  const directory = temporaryDirectory();
  await run(directory, 'import', file);
  const [shared, alone] = [testEngine(directory), testEngine()];
  await alone.call('transfer.import', { files: [grant(alone, file)], keepFolders: false });
  const signatures = ({ library }) =>
    library.column('SELECT hex(signature) FROM bookmarks ORDER BY id');
  expect(await allBookmarks(shared)).toEqual(await allBookmarks(alone));
  const schema = ({ library }) => library.column('SELECT sql FROM sqlite_schema ORDER BY name');
  expect(schema(shared)).toEqual(schema(testEngine()));
  expect(signatures(shared)).toEqual(signatures(alone));
}, 180_000);

test('a large file that cannot be read ends the second thread, and leaves no log behind', async () => {
  const [directory, file] = [temporaryDirectory(), join(temporaryDirectory(), 'photo.raw')];
  writeFileSync(file, Buffer.alloc(1_000_000, 1));
  expect(await run(directory, 'import', file)).toMatchObject({ status: 1 });
  expect(readdirSync(directory)).not.toContain('library.sqlite-wal');
});
