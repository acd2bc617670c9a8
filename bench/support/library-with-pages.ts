import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../../engine/host/engine';
import { libraryPath } from '../../engine/library/paths';
import { saveCopy } from '../../engine/pages/copies';
import { generateLinks } from './collection';
import { libraryOf } from './imported';
import { scratchFolder } from './measure';
import { paragraphs } from './page-text';

const BATCH = 2000;
const BLANK_PAGE = { url: '', title: '', description: '', language: 'en', icon: null, nearby: '' };

/** Gives each of the first `pages` bookmarks a saved page of 600 words. */
export async function savePages(directory: string, pages: number): Promise<void> {
  const engine = new Engine(directory);
  const { library } = engine;
  for (let first = 1; first <= pages; first += BATCH)
    library.write(() => {
      for (let id = first; id < first + BATCH && id <= pages; id++) {
        const passages = paragraphs(id, 10).map((text) => ({ kind: 'paragraph' as const, text }));
        saveCopy(library, id, { ...BLANK_PAGE, keywords: [], passages });
      }
    });
  await engine.close();
}

/**
 * A library of `count` bookmarks, of which the first `pages` have a saved page. That
 * takes minutes to make, so one that is in `directory` already is used as it is.
 */
export async function libraryWithPages(
  count: number,
  pages: number,
  directory = join(scratchFolder(), 'library'),
): Promise<string> {
  if (existsSync(libraryPath(directory))) return directory;
  await savePages(libraryOf(generateLinks(count), directory), pages);
  return directory;
}
