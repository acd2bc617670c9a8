import type { Result } from '../../shared/commands';
import { UserError } from '../../shared/errors';
import { isWebAddress } from '../../shared/web-address';
import type { Progress } from '../host/jobs';
import { type Library, list, LIST } from '../library/library';
import type { Access } from '../web/consent';
import { Fetcher } from '../web/fetcher';
import { cannotRead, openPage } from '../web/reader';
import { sideBySide } from '../web/side-by-side';
import { findCard } from './site-card';
import { saveCard } from './store';

const SITES_AT_ONCE = 6;

/** Finds and stores the cards of some bookmarks. */
export async function lookUpCards(
  library: Library,
  ids: number[],
  access: Access,
  progress: Progress,
): Promise<Result<'contact.find'>> {
  const { signal, report } = progress;
  const fetcher = new Fetcher(access);
  const bookmarks = library
    .tuples<[number, string]>(`SELECT id, url FROM bookmarks WHERE id IN ${LIST}`, list(ids))
    .filter(([, url]) => isWebAddress(url));
  const counts = { found: 0, unreadable: 0 };
  let done = 0;
  await sideBySide(bookmarks, SITES_AT_ONCE, progress, async ([id, url]) => {
    try {
      const opened = await openPage(fetcher, url, { purpose: 'bookmark', signal });
      if (!opened.ok) throw cannotRead(opened);
      const card = await findCard(opened.page, fetcher, signal);
      saveCard(library, id, card);
      if (card) counts.found++;
    } catch (error) {
      if (ids.length === 1 || signal.aborted || !(error instanceof UserError)) throw error;
      counts.unreadable++;
    }
    report(++done / bookmarks.length);
  });
  return counts;
}
