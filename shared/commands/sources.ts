import { z } from 'zod';
import { fileHandle, id, takes } from '../command';
import type { ImportOutcome } from './transfer';

/** A browser profile, file or folder that bookmarks came from. */
export interface SourceStatus {
  id: number;
  name: string;
  location: string;
  /** False for a copy that was sent through a browser window, which cannot be read again. */
  isOnDisk: boolean;
  format: string;
  bookmarks: number;
  /** Bookmarks that it no longer has. They stay in the library. */
  gone: number;
  /** When it last brought or lost something, in milliseconds since 1970. */
  changed: number | null;
  watch: 'on' | 'paused' | null;
  error: string | null;
}

/** A browser profile on this computer that is not watched yet. */
export interface FoundBrowser {
  name: string;
  location: string;
  /** Null when it cannot be read, and `error` says why. */
  links: number | null;
  error: string | null;
}

export interface SourceFolder {
  path: string[];
  /** Entries in it or below it. */
  total: number;
  children: SourceFolder[];
}

export const sourcesContract = {
  'sources.list': takes({}).returns<SourceStatus[]>(),
  /** The names of those that could not be read. */
  'sources.unreadable': takes({}).returns<string[]>(),
  'sources.findBrowsers': takes({}).returns<FoundBrowser[]>(),
  /** Imports and then watches. `browsers` are locations that `sources.findBrowsers` gave. */
  'sources.add': takes({
    browsers: z.array(z.string()),
    files: z.array(fileHandle),
    keepFolders: z.boolean(),
  }).returns<ImportOutcome>(),
  'sources.setWatching': takes({ id, isOn: z.boolean() }).returns(),
  'sources.reimport': takes({ id }).returns<ImportOutcome>(),
  /** Its bookmarks stay, unless `withBookmarks` sends those that only it brought to the Trash. */
  'sources.remove': takes({ id, withBookmarks: z.boolean() }).returns(),
  /** The source's own tree. */
  'sources.folders': takes({ id }).returns<SourceFolder[]>(),
};
