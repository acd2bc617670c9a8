import { isTyping } from '../actions/keyboard';
import { clearSelection, selectOnly, useSelection } from '../state/selection';
import { positionsOf, rowAt, useListing, wantedSource } from './listing';

/** Drops what has left the view. When all of it has, the next row is selected, as in a mail client. */
export async function followSelection(): Promise<void> {
  const selection = useSelection.getState();
  const { source, total } = useListing.getState();
  if (!source || selection.ids.size === 0) return;
  const ids = [...selection.ids];
  const positions = await positionsOf(ids);
  const kept = ids.filter((_, at) => positions[at] !== -1);
  const top = Math.min(selection.anchor, selection.cursor?.index ?? 0, total - 1);
  const cursorId = kept.find((id) => id === selection.cursor?.row.id) ?? kept[0];
  const index = cursorId === undefined ? top : positions[ids.indexOf(cursorId)]!;
  const row = await rowAt(index);
  if (useSelection.getState() !== selection || source !== wantedSource()) return;
  // An edit can take a bookmark out of a search. It stays in the details pane for the next field.
  if (kept.length === 0 && isTyping()) return;
  if (!row) clearSelection();
  else if (kept.length === 0) selectOnly(row, index);
  else {
    const anchor = kept.length === 1 ? index : selection.anchor;
    const remaining = kept.length === ids.length ? selection.ids : new Set(kept);
    useSelection.setState({ ids: remaining, cursor: { row, index }, anchor });
  }
}
