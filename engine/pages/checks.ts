import type { Health } from '../../shared/bookmark';
import type { Library } from '../library/library';
import { NEVER_REQUESTED } from '../web/outcome';
import type { Verdict } from './verdict';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Days until the next check: at first, and at most. The wait doubles while the answer stays the same. */
const PACE: Record<Health, [first: number, most: number]> = {
  ok: [60, 180],
  moved: [60, 180],
  dead: [7, 180],
  unreachable: [1, 60],
};

export const WEB_BOOKMARK = `trashed_from IS NULL AND (url LIKE 'http://%' OR url LIKE 'https://%')`;
/** A check counts only for the address that it was made of, so an edited bookmark is unread again. */
export const CHECK_OF_ADDRESS = `LEFT JOIN page_checks ON page_checks.bookmark_id = bookmarks.id AND checked_identity = identity`;

// There is no stored queue: what waits follows from the checks, and so survives any restart.
export const unreadIds = (library: Library, allowLocal: boolean): number[] =>
  library.ids(
    `SELECT id FROM bookmarks ${CHECK_OF_ADDRESS} WHERE health IS NULL AND ${WEB_BOOKMARK}
     AND (due_at IS NULL OR due_at <= ? OR (? AND untried = 'private'))`,
    Date.now(),
    +allowLocal,
  );

/** Bookmarks whose next check has come, longest overdue first. */
export const dueIds = (library: Library): number[] =>
  library.ids(
    `SELECT id FROM bookmarks ${CHECK_OF_ADDRESS}
     WHERE health IS NOT NULL AND due_at <= ? AND ${WEB_BOOKMARK} ORDER BY due_at`,
    Date.now(),
  );

function nextCheck({ health, untried, retryAt }: Verdict, repeats: number): number {
  // A hotel's network may answer every name with a private address, and looking again costs nothing.
  if (untried === 'private') return Date.now() + DAY;
  if (untried && NEVER_REQUESTED.has(untried)) return Date.now() + 180 * DAY;
  if (untried === 'offline') return Date.now();
  if (untried) return Math.max(retryAt ?? Date.now() + HOUR, Date.now() + 60_000);
  const [first, most] = PACE[health];
  // The spread keeps a collection that was read in one day from coming due in one day.
  return Math.round(
    Date.now() + Math.min(first * 2 ** repeats, most) * DAY * (0.75 + Math.random() / 2),
  );
}

export function recordCheck(library: Library, id: number, verdict: Verdict): void {
  const { health, reason, movedTo = null, untried = null } = verdict;
  const [before] = library.all<{ health: Health | null; repeats: number | null }>(
    `SELECT health, repeats FROM bookmarks ${CHECK_OF_ADDRESS} WHERE id = ?`,
    id,
  );
  const wasChecked = typeof before?.repeats === 'number';
  if (untried && wasChecked && before.health) {
    library.run(
      'UPDATE page_checks SET due_at = ?, untried = ? WHERE bookmark_id = ?',
      nextCheck(verdict, 0),
      untried,
      id,
    );
    return;
  }
  const repeats = wasChecked && before.health === health ? before.repeats! + 1 : 0;
  library.run(
    `INSERT OR REPLACE INTO page_checks (bookmark_id, checked_identity, checked_at, due_at, repeats, reason, moved_to, untried)
     SELECT id, identity, ?, ?, ?, ?, ?, ? FROM bookmarks WHERE id = ?`,
    ...[Date.now(), nextCheck(verdict, repeats), repeats, reason, movedTo, untried, id],
  );
  library.run('UPDATE bookmarks SET health = ? WHERE id = ?', untried ? null : health, id);
}
