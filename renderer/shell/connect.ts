import { onMenuAction, onWindowKey } from '../actions/keyboard';
import { call, subscribe } from '../host/bridge';
import { coalesce } from '../host/coalesce';
import { urgently } from '../host/turns';
import { useJobs } from '../state/jobs';
import { restoreLayout, setLayout, useLayout } from '../state/layout';
import { folderPlace, goTo, HOME, openFolderId, useNavigation } from '../state/navigation';
import { folderOf, loadOverview, useOverview } from '../state/overview';
import { loadPreferences, usePreferences } from '../state/preferences';
import { attempt, toast } from '../state/toasts';
import { followNavigation } from '../table/open';
import { announceAct } from './history';

/** When the open folder is merged, deleted or undone, its nearest remaining parent opens. */
function leaveVanishedFolder(before: ReturnType<typeof useOverview.getState>): void {
  const id = openFolderId();
  if (id === undefined || folderOf(id)) return;
  let folder = before.folderById.get(id);
  while (folder && !folderOf(folder.id)) folder = before.folderById.get(folder.parentId ?? 0);
  goTo(folder ? folderPlace(folder.id) : HOME, { replace: true });
}

/** The mouse's back and forward buttons. */
function onSideButton(event: MouseEvent): void {
  if (event.button < 3) return;
  event.preventDefault();
  onMenuAction(event.button === 3 ? 'back' : 'forward');
}

function rememberFolder(): void {
  const lastFolderId = openFolderId() ?? null;
  if (lastFolderId !== useLayout.getState().lastFolderId) setLayout({ lastFolderId });
}

async function start(): Promise<void> {
  // If the library cannot be opened, the overview says why.
  await loadPreferences().then(restoreLayout, () => undefined);
  const { lastFolderId } = useLayout.getState();
  if (lastFolderId !== null) goTo(folderPlace(lastFolderId), { replace: true });
  useNavigation.subscribe(rememberFolder);
  followNavigation();
  // After the table's own listener, so that its rows are asked for first.
  subscribe(
    'changed',
    coalesce(() => urgently(loadOverview)),
  );
  await loadOverview();
  useJobs.setState(await call('jobs.list', {}).catch(() => []), true);
}

/** Ties the window's state to the engine and the keyboard, once. */
export function connect(): void {
  subscribe('featureChanged', ({ feature }) => {
    if (feature === 'preferences') void attempt(loadPreferences);
  });
  subscribe('jobs', ({ jobs }) => useJobs.setState(jobs, true));
  subscribe('acted', ({ label }) => announceAct(label));
  subscribe('notice', ({ message }) => toast(message));
  subscribe('action', ({ action }) => onMenuAction(action));
  addEventListener('keydown', onWindowKey);
  addEventListener('mouseup', onSideButton);
  useOverview.subscribe((_, before) => leaveVanishedFolder(before));
  usePreferences.subscribe(({ theme }) => (document.documentElement.dataset.theme = theme));
  void start();
}
