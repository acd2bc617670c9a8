import { join } from 'node:path';
import { type Link, writeBookmarkFile } from './collection';
import { runCommand, scratchFolder } from './measure';

/** The folder of a library that the command line has imported these links into. */
export function libraryOf(links: Iterable<Link>, directory = scratchFolder()): string {
  runCommand(directory, 'import', writeBookmarkFile(join(scratchFolder(), 'links.html'), links));
  return directory;
}

/** A bookmark that tells nothing but its address. */
export const bareLink = (url: string): Link => ({ url, title: '', folder: [], added: 0 });
