import type { Result } from '../../shared/commands';
import { nextStep } from '../history/steps';
import type { Context } from '../host/context';
import { prepareImport, type Prepared } from './prepare';
import { previewOf } from './preview';
import { storeImport } from './store';

const PREVIEW_LIFE_MS = 10 * 60_000;

/** Imports chosen files. What a preview has read and filed is used by the import that follows it. */
export class Importer {
  private previewed: { key: string; prepared: Prepared } | undefined;
  private expiry: NodeJS.Timeout | undefined;

  constructor(private readonly context: Context) {}

  async preview(handles: string[]): Promise<Result<'transfer.preview'>> {
    const key = this.keyOf(handles);
    const prepared = await this.prepare(handles, { isStoredAtOnce: false });
    this.previewed = { key, prepared };
    clearTimeout(this.expiry);
    this.expiry = setTimeout(() => (this.previewed = undefined), PREVIEW_LIFE_MS).unref();
    return previewOf(prepared);
  }

  async import(handles: string[], keepFolders: boolean): Promise<Result<'transfer.import'>> {
    const { library } = this.context;
    const { previewed } = this;
    this.previewed = undefined;
    const prepared =
      previewed?.key === this.keyOf(handles) ? previewed.prepared : await this.prepare(handles);
    return storeImport(library, prepared, keepFolders);
  }

  /** A plan holds for these files until the user does or undoes something, here or elsewhere. */
  private keyOf(handles: string[]): string {
    return [nextStep(this.context.library, 'undo')?.id, ...handles].join();
  }

  private prepare(handles: string[], options?: { isStoredAtOnce: boolean }): Promise<Prepared> {
    const { library, files, jobs } = this.context;
    const chosen = handles.map((handle) => files.get(handle));
    return jobs.run('import', 'Importing', (progress) =>
      prepareImport(library, chosen, progress, options),
    );
  }
}

export const createImporter = (context: Context): Importer => new Importer(context);
