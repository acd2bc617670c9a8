import { statSync, truncateSync } from 'node:fs';
import { libraryPath } from '../engine/library/paths';
import { generateLinks } from './support/collection';
import { libraryOf } from './support/imported';
import { printTable, timeCommand } from './support/measure';

// Whole commands, with the start of Node. Sizes may be given as arguments.
const counts =
  process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10_000, 100_000];

const rows = counts.map((count) => {
  const library = libraryOf(generateLinks(count));
  const timeOf = (...words: string[]): number => timeCommand(library, ...words);
  const { size } = statSync(libraryPath(library));
  const sound = [timeOf('backups', 'create'), timeOf('backups', 'restore')];
  truncateSync(libraryPath(library), Math.floor(size / 2));
  return [count, size / 1e6, ...sound, timeOf('backups', 'restore')];
});
printTable(
  ['Bookmarks', 'Library, MB', 'Check and back up, ms', 'Restore, ms', 'Restore after damage, ms'],
  rows,
);
