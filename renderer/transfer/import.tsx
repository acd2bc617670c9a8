import { create } from 'zustand';
import type { ImportOutcome } from '../../shared/commands/transfer';
import { bridge, call } from '../host/bridge';
import { showDialog } from '../state/dialogs';
import { toast } from '../state/toasts';
import { describeRepeats, PreviewDialog } from './preview-dialog';
import { SummaryDialog } from './summary-dialog';

/** The last step of an import is one transaction, which reports no progress as a job does. */
export const useSavingImport = create<boolean>(() => false);

/** Says what an import left out. What it added has its own toast. */
export async function showImportSummary({ imported, unreadable }: ImportOutcome): Promise<void> {
  const hasTrouble =
    unreadable.length > 0 ||
    imported.some(({ skipped, warnings }) => skipped > 0 || warnings.length > 0);
  const duplicates = imported.reduce((sum, file) => sum + file.duplicates, 0);
  if (hasTrouble) {
    await showDialog((close) => (
      <SummaryDialog imported={imported} unreadable={unreadable} close={close} />
    ));
  } else if (duplicates > 0) {
    toast(describeRepeats(duplicates));
  }
}

/** Reads files, asks what to do with their folders if they have any, and imports them as one step. */
export async function importFiles(files: string[]): Promise<void> {
  if (files.length === 0) return;
  const preview = await call('transfer.preview', { files });
  if (preview.links === 0 && preview.unreadable.length > 0) {
    return showImportSummary({ imported: [], unreadable: preview.unreadable });
  }
  const keepFolders =
    preview.folders.length > 0 &&
    (await showDialog<boolean>((close) => <PreviewDialog preview={preview} close={close} />));
  if (keepFolders === undefined) return;
  useSavingImport.setState(true, true);
  const outcome = await call('transfer.import', { files, keepFolders }).finally(() =>
    useSavingImport.setState(false, true),
  );
  await showImportSummary(outcome);
}

export const chooseAndImport = async (kind: 'files' | 'folder'): Promise<void> =>
  importFiles(await bridge.pickFiles(kind));
