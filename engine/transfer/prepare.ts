import { existsSync, statSync } from 'node:fs';
import type { Unreadable } from '../../shared/commands/transfer';
import { UserError } from '../../shared/errors';
import { readSource } from '../browsers/source-files';
import type { Reading } from '../formats/entry';
import { readPath } from '../formats/read';
import type { ChosenFile } from '../host/chosen-files';
import type { Progress } from '../host/jobs';
import { planImport, type ImportPlan } from '../importing/plan';
import { SharedFiler } from '../importing/shared-filer';
import { storedFolders } from '../importing/source-store';
import type { Library } from '../library/library';
import type { RestorePlan } from './library-file/plan';

export interface ImportFile extends ChosenFile {
  /** It is, or is to be, watched. */
  isLive?: boolean;
}

export interface Prepared {
  planned: { file: ImportFile; plan: ImportPlan }[];
  /** Exports of whole libraries, which bring their own tree. */
  restored: { file: ImportFile; plan: RestorePlan }[];
  unreadable: Unreadable[];
}

/** The part of a file's progress bar that reading it takes. Filing takes the rest. */
const READING_SHARE = 0.3;

/** With a file of this size, it pays to have a second thread ready by the time that it is read. */
const LARGE_BYTES = 400_000;

const isLarge = (path: string): boolean => existsSync(path) && statSync(path).size > LARGE_BYTES;

export const shownPath = ({ isCopy, name, path }: ChosenFile): string => (isCopy ? name : path);

/** An upload's temporary path would mean nothing to the user. */
const renamed = (message: string, file: ChosenFile): string =>
  message.replaceAll(file.path, () => shownPath(file));

async function readChosen(file: ImportFile, progress: Progress): Promise<Reading> {
  const reading = await (file.isLive ? readSource : readPath)(file.path, {
    signal: progress.signal,
    onProgress: progress.report,
  });
  reading.warnings = reading.warnings.map((warning) => renamed(warning, file));
  return reading;
}

/** Reads and files the chosen files, and stores nothing. */
export async function prepareImport(
  library: Library,
  files: ImportFile[],
  progress: Progress,
  { isStoredAtOnce = true } = {},
): Promise<Prepared> {
  const prepared: Prepared = { planned: [], restored: [], unreadable: [] };
  for (const [done, file] of files.entries()) {
    const step = (verb: string, start: number, width: number): Progress => ({
      ...progress,
      report: (share) =>
        progress.report(
          (done + start + (share ?? 0) * width) / files.length,
          `${verb} ${file.name}`,
        ),
    });
    const filing = step('Filing', READING_SHARE, 1 - READING_SHARE);
    const source = { location: shownPath(file), name: file.name, isLive: file.isLive ?? false };
    try {
      await SharedFiler.during(library, async (filer) => {
        if (isLarge(file.path) && storedFolders(library, source).size === 0) filer.startHelper();
        const reading = await readChosen(file, step('Reading', 0, READING_SHARE));
        if (reading.library && !file.isLive) {
          const { planRestore } = await import('./library-file/plan');
          prepared.restored.push({ file, plan: await planRestore(reading, filing) });
        } else {
          const planning = {
            source,
            reading,
            filer,
            isStoredAtOnce: isStoredAtOnce && file === files.at(-1),
          };
          prepared.planned.push({ file, plan: await planImport(library, planning, filing) });
        }
      });
    } catch (error) {
      progress.signal.throwIfAborted();
      if (!(error instanceof UserError)) throw error;
      prepared.unreadable.push({ path: shownPath(file), error: renamed(error.message, file) });
    }
  }
  return prepared;
}
