import { z } from 'zod';
import { fileHandle, id, ids, takes } from '../command';

export const exportFormat = z.enum(['xbel', 'html', 'json', 'csv', 'markdown']);
export type ExportFormat = z.output<typeof exportFormat>;

/** A file that could not be read. It does not cost the others. */
export interface Unreadable {
  path: string;
  error: string;
}

export interface ImportPreview {
  links: number;
  /** How many new links are in no folder of the file's own. */
  looseLinks: number;
  /** The file's own top-level folders, fullest first. Empty when there is nothing to keep. */
  folders: { name: string; links: number }[];
  /** Where the links would go by topic, fullest first, with Others. */
  topics: { name: string; links: number }[];
  unreadable: Unreadable[];
}

export interface ImportSummary {
  path: string;
  format: string;
  added: number;
  duplicates: number;
  skipped: number;
  skippedBecause: Record<string, number>;
  warnings: string[];
}

export interface ImportOutcome {
  imported: ImportSummary[];
  unreadable: Unreadable[];
}

const files = z.array(fileHandle);

export const transferContract = {
  'transfer.preview': takes({ files }).returns<ImportPreview>(),
  'transfer.import': takes({ files, keepFolders: z.boolean() }).returns<ImportOutcome>(),
  /** Exports a folder, a selection, or else the whole library. */
  'transfer.export': takes({
    file: fileHandle,
    format: exportFormat,
    folderId: id.optional(),
    ids: ids.optional(),
  }).returns<{ bookmarks: number }>(),
};
