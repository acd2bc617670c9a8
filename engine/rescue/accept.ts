import { UserError } from '../../shared/errors';
import { plural } from '../../shared/plural';
import { undoable } from '../history/undoable';
import type { Library } from '../library/library';
import { applyMove } from '../pages/moves';
import { lostAddress } from './store';

/** Gives bookmarks the addresses of their candidates, as one step. */
export function acceptCandidates(library: Library, choices: { id: number; url: string }[]): void {
  undoable(library, `Rescued ${plural(choices.length, 'bookmark')}`, () => {
    for (const { id, url } of choices) {
      const lost = lostAddress(library, id, url);
      if (!lost)
        throw new UserError('That page is no longer a candidate. Look for the lost page again.');
      if (!applyMove(library, id, url.includes('#') ? url : url + new URL(lost).hash))
        throw new UserError(
          `A bookmark in the Trash has the address ${url}. Restore or delete it first.`,
        );
      // The new page has not been read yet.
      library.run('UPDATE page_checks SET due_at = 0 WHERE bookmark_id = ?', id);
    }
  });
}
