import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import type { Collector } from './collector';
import { causeOf } from './file-errors';
import { NotBookmarks, type Input } from './input';
import { limits } from './limits';
import { below, top, type Place } from './place';
import { readFile } from './read-file';

/** A file of a folder or archive. */
export interface Member {
  /** From the top down. */
  folders: string[];
  name: string;
  open: () => Input | Promise<Input>;
}

const CANDIDATE =
  /^[^.]*$|\.(url|website|webloc|desktop|html?|xbel|xml|json(lz4)?|[ct]sv|txt|md|markdown|adr|plist|sqlite)$/i;
const BOOKMARK_FILE = /^((Account)?Bookmarks|places\.sqlite|Bookmarks\.plist)$/;
const PROFILE_MARK = /^(Preferences|History(\.db)?|prefs\.js|bookmarkbackups)$/;

/** Hidden files, and the companions that macOS adds to archives. */
const isClutter = (name: string): boolean => name.startsWith('.') || name === '__MACOSX';

/** Of what one folder holds, the names to read. A browser's history and backups are not. */
export function worthReading(names: string[]): string[] {
  const bookmarkFiles = names.filter((name) => BOOKMARK_FILE.test(name));
  const isProfile = bookmarkFiles.length > 0 && names.some((name) => PROFILE_MARK.test(name));
  return isProfile ? bookmarkFiles : names.filter((name) => !isClutter(name));
}

export function checkFileCount(count: number): void {
  if (count > limits.files) throw new UserError(`it has more than ${plural(limits.files, 'file')}`);
}

/** Reads the members that hold bookmarks, and returns their formats. A bad one costs no other. */
export async function readMembers(
  members: Member[],
  found: Collector,
  progress: (share: number) => void,
): Promise<string[]> {
  const formats = new Set<string>();
  const candidates = members.filter(({ name }) => CANDIDATE.test(name));
  const places = new Map<string[], Place>();
  for (const [index, { folders, name, open }] of candidates.entries()) {
    progress(index / candidates.length);
    if (found.due) await found.pause();
    try {
      const place =
        places.get(folders) ??
        below(
          top,
          folders.map((folder) => folder.normalize()),
        );
      places.set(folders, place);
      formats.add(await readFile({ ...(await open()), place, contained: true }, found));
    } catch (error) {
      if (found.reading.entries.length > limits.entries) throw error;
      if (error instanceof NotBookmarks) found.skip('not a bookmark file');
      else found.missed(`Cannot read ${[...folders, name].join('/')}: ${causeOf(error)}.`);
    }
  }
  progress(1);
  // Among other files, the export of a library counts only for its links.
  delete found.reading.library;
  return [...formats];
}
