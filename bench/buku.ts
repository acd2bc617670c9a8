import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { generateLinks, writeBookmarkFile } from './support/collection';
import { printTable, runProgram, scratchFolder, timeCommand } from './support/measure';

// Whole commands beside buku, the fastest bookmark manager that needs no server. The best of three.
const ROUNDS = 3;
const scratch = scratchFolder();
const [ours, theirs] = [join(scratch, 'caterbook'), join(scratch, 'buku')];
const env = { ...process.env, XDG_DATA_HOME: theirs };

function compare(
  work: string,
  caterbook: string[],
  buku: string[],
  clear: string[] = [],
): [string, number, number, number] {
  const rounds = Array.from({ length: ROUNDS }, () => {
    for (const path of clear) rmSync(path, { recursive: true, force: true });
    return {
      ours: timeCommand(ours, ...caterbook),
      theirs: runProgram('buku', ['--nostdin', ...buku], { env }).ms,
    };
  });
  const best = (side: 'ours' | 'theirs'): number => Math.min(...rounds.map((round) => round[side]));
  return [work, best('ours'), best('theirs'), best('theirs') / best('ours')];
}

function compareImport(count: number): ReturnType<typeof compare> {
  const file = writeBookmarkFile(join(scratch, 'links.html'), generateLinks(count));
  const work = `Import ${count.toLocaleString('en')} links`;
  return compare(work, ['import', file], ['--tacit', '-i', file], [ours, theirs]);
}

if (spawnSync('buku', ['--version']).error) {
  console.log('This needs buku, which is not installed.\n');
} else {
  const [ourFile, theirFile] = [join(scratch, 'ours.xbel'), join(scratch, 'theirs.xbel')];
  printTable(
    ['Work', 'CaterBook, ms', 'buku, ms', 'Times as fast'],
    [
      compareImport(10_000),
      compareImport(100_000),
      compare(
        'Search them',
        ['search', 'music', '--limit', '20'],
        ['--np', '--nc', '-n', '20', '-s', 'music'],
      ),
      compare('Export them as XBEL', ['export', ourFile], ['-e', theirFile], [theirFile]),
    ],
  );
}
