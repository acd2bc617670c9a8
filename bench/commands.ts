import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateLinks, SHAPES, writeBookmarkFile, type Shape } from './support/collection';
import { savePages } from './support/library-with-pages';
import {
  percentile,
  printTable,
  runCommand,
  runProgram,
  scratchFolder,
  timeCommand,
} from './support/measure';
import { newsPage } from './support/page-text';

// The commands that need no network, from start to exit. Arguments choose among the columns.
interface Case {
  count: number;
  shape?: Shape;
  options?: string[];
  hasPages?: boolean;
}

const USUAL = 100_000;
const CASES: Record<string, Case> = {
  '1,000': { count: 1000 },
  '10,000': { count: 10_000 },
  '100,000': { count: USUAL },
  '1,000,000': { count: 1_000_000 },
  ...Object.fromEntries(SHAPES.slice(1).map((shape) => [shape, { count: USUAL, shape }])),
  'own folders': { count: USUAL, options: ['--keep-folders'] },
  'page text': { count: USUAL, hasPages: true },
};

const REPEATS = 3;
const scratch = scratchFolder();
const [library, links, page] = ['library', 'links.html', 'page.html'].map((name) =>
  join(scratch, name),
) as [string, string, string];
writeFileSync(page, newsPage(1));

type Step = [label: string, args: (round: number) => string[], repeats?: number];

const STEPS: Step[] = [
  ['tree', () => ['tree']],
  ['search', () => ['search', 'guitar', '--limit', '20']],
  ['search with a typo', () => ['search', 'pyhton tutorial', '--limit', '20']],
  ['add', (round) => ['add', `https://example.org/${round}`, '--title', 'Lentil soup recipe']],
  ['classify', () => ['classify']],
  ['edit', (round) => ['edit', '1', '--title', `Renamed ${round}`]],
  ['folder create', (round) => ['folder', 'create', `New ${round}`]],
  ['folder rename', (round) => ['folder', 'rename', `New ${round}`, `Mine ${round}`]],
  ['move', (round) => ['move', String(round + 2), 'Mine 0']],
  ['remove', (round) => ['remove', String(round + 10)]],
  ['undo', () => ['undo']],
  ['redo', () => ['redo']],
  ['restore', (round) => ['restore', String(round + 10)]],
  ['list a folder', () => ['list', 'Mine 0']],
  ['recommend', () => ['recommend', 'Mine 0']],
  ['sources', () => ['sources']],
  ['page', () => ['page', page]],
  ['contact', () => ['contact', page]],
  ['tidy', () => ['tidy'], 1],
  ['refile', () => ['refile'], 1],
  ['list all, as JSON', () => ['list', '--json'], 1],
  ['export XBEL', () => ['export', join(scratch, 'out.xbel')], 1],
  ['export JSON', () => ['export', join(scratch, 'out.json')], 1],
  ['backups create', () => ['backups', 'create'], 1],
];

const median = (repeats: number, time: (round: number) => number): number =>
  percentile(
    Array.from({ length: repeats }, (_, round) => time(round)),
    0.5,
  );

async function timeCommands({ count, shape, options = [], hasPages }: Case): Promise<number[]> {
  writeBookmarkFile(links, generateLinks(count, shape));
  const first = runCommand(library, 'import', links, ...options);
  if (hasPages) {
    await savePages(library, count);
    // Else the next change would make the backup that a much larger library is due.
    timeCommand(library, 'backups', 'create');
  }
  const again = timeCommand(library, 'import', links, ...options);
  const times = STEPS.map(([, args, repeats = REPEATS]) =>
    median(repeats, (round) => timeCommand(library, ...args(round))),
  );
  rmSync(library, { recursive: true });
  const bareNode = median(5, () => runProgram(process.execPath, ['-e', '0']).ms);
  return [bareNode, first.ms, first.megabytes, again, ...times];
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES);
const columns: number[][] = [];
for (const name of chosen) {
  const found = CASES[name];
  if (!found) throw new Error(`Choose among: ${Object.keys(CASES).join('; ')}.`);
  columns.push(await timeCommands(found));
}
const labels = [
  '`node -e 0`',
  'import',
  'import, peak MB',
  'import again',
  ...STEPS.map(([label]) => label),
];
printTable(
  ['Milliseconds', ...chosen],
  labels.map((label, row) => [label, ...columns.map((column) => column[row]!)]),
);
