import { useEffect, type ReactNode } from 'react';
import { isBehindDialog, isTyping } from '../actions/keyboard';
import { call } from '../host/bridge';
import { soleRow, useSelection } from '../state/selection';
import { attempt } from '../state/toasts';
import { addLinks, linksFrom, receivingFolderId } from './add';

/** A new bookmark counts as seen once it has been selected for this long. */
const GLANCE_MS = 800;

function useSeenAtAGlance(): void {
  const freshId = useSelection((selection) => {
    const row = soleRow(selection);
    return row?.fresh ? row.id : undefined;
  });
  useEffect(() => {
    if (freshId === undefined) return;
    const see = (): unknown => call('bookmarks.markSeen', { ids: [freshId] });
    const timer = setTimeout(() => void attempt(see), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [freshId]);
}

function onPaste(event: ClipboardEvent): void {
  const data = event.clipboardData;
  if (!data || isTyping() || isBehindDialog()) return;
  event.preventDefault();
  void attempt(async () => addLinks(await linksFrom(data), receivingFolderId()));
}

export function Listeners(): ReactNode {
  useSeenAtAGlance();
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);
  return null;
}
