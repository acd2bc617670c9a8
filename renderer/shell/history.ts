import { withdrawFollowers } from '../bookmarks/followers';
import { call } from '../host/bridge';
import { dismissToast, toast } from '../state/toasts';

/** One slot, so that the only Undo button on screen is for the last act. */
const slot = 'history';

/** Takes back the last act, when that was one that the engine's history cannot hold. */
let takeBack: (() => Promise<string>) | undefined;

/** `ownUndo` is for such an act, and gives its label. */
export function announceAct(label: string, ownUndo?: typeof takeBack): void {
  takeBack = ownUndo;
  toast(label, { slot, buttons: [{ label: 'Undo', run: undo }] });
}

/** For when the act that the button names is no longer the one that it would undo. */
export function withdrawUndo(): void {
  takeBack = undefined;
  dismissToast(slot);
}

export async function undo(): Promise<void> {
  const ownUndo = takeBack;
  takeBack = undefined;
  // What another process did since comes first.
  const label = await call('history.undo', {});
  withdrawFollowers();
  if (label !== null) toast(`Undone: ${label}`, { slot, buttons: [{ label: 'Redo', run: redo }] });
  else toast(ownUndo ? `Undone: ${await ownUndo()}` : 'There is nothing to undo.', { slot });
}

export async function redo(): Promise<void> {
  const label = await call('history.redo', {});
  if (label === null) toast('There is nothing to redo.', { slot });
  else announceAct(`Redone: ${label}`);
}
