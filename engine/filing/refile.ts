import { plural } from '../../shared/plural';
import { TAGS } from '../bookmarks/describe';
import { growTree } from '../folders/grow';
import { reshapeIfAutomatic } from '../folders/offers';
import { countTopics } from '../folders/subtopics';
import { folderTree } from '../folders/tree';
import { undoable } from '../history/undoable';
import type { Progress } from '../host/jobs';
import { list, LIST, type Library } from '../library/library';
import { pageEvidence } from '../pages/copies';
import { Filer, type Filing } from './filer';
import { applyFiling, refilable } from './place-filing';
import { ENTRIES_AT_ONCE, fileRun, namesGiven, type Clue, type Run } from './source-context';

type StoredRun = Pick<Run, 'names'> & { links: (Clue & { id: number })[] };

/** The bookmarks, grouped by the source folder that each first came from, as an import sees them. */
function* sourceRuns(library: Library): Generator<StoredRun> {
  const groups = library.tuples<[string | null, number | null, string]>(
    `SELECT path, built_in_levels, json_group_array(bookmarks.id) FROM bookmarks
     LEFT JOIN source_folders ON source_folders.id = (SELECT source_folder_id FROM entries WHERE bookmark_id = bookmarks.id)
     GROUP BY source_folders.id`,
  );
  for (const [path, builtInLevels, members] of groups) {
    const folder = JSON.parse(path ?? '[]') as string[];
    const names = namesGiven({ folder, builtInLevels: builtInLevels ?? 0 });
    const ids = JSON.parse(members) as number[];
    for (let start = 0; start < ids.length; start += ENTRIES_AT_ONCE) {
      const links = library
        .tuples<[number, string, string, string, string]>(
          `SELECT id, url, title, note, ${TAGS} FROM bookmarks WHERE id IN ${LIST}`,
          list(ids.slice(start, start + ENTRIES_AT_ONCE)),
        )
        .map(([id, url, title, note, tags]) => ({
          id,
          url,
          title,
          note,
          tags: JSON.parse(tags) as string[],
        }));
      yield { names, links };
    }
  }
}

/** Files again those of `ids` that the user has not placed, and returns how many moved. */
export async function refile(library: Library, ids: number[], progress: Progress): Promise<number> {
  const wanted = new Set(refilable(library, ids));
  const withPages = new Set(library.ids('SELECT bookmark_id FROM pages'));
  const filer = new Filer(library);
  const filings = new Map<number, Filing>();
  for (const { names, links } of sourceRuns(library)) {
    const unread: number[] = [];
    links.forEach(({ id, url, title }, at) => {
      if (!wanted.has(id)) return;
      const page = withPages.has(id) ? pageEvidence(library, id) : undefined;
      if (page?.text) filings.set(id, filer.file({ url, title, ...page }));
      else unread.push(at);
    });
    if (unread.length > 0) {
      const filed = fileRun(filer, { names, links, wanted: unread });
      unread.forEach((at, place) => filings.set(links[at]!.id, filed[place]!));
    }
    progress.report(filings.size / wanted.size);
    await progress.breathe();
  }
  return undoable(
    library,
    (moved) => `Refiled ${plural(moved, 'bookmark')}`,
    () => {
      const tree = folderTree(library);
      growTree(tree, countTopics([...filings.values()].map(({ topic }) => topic)));
      const moved = refilable(library, [...filings.keys()]).filter((id) =>
        applyFiling(tree, id, filings.get(id)!),
      );
      reshapeIfAutomatic(library);
      return moved.length;
    },
  );
}
