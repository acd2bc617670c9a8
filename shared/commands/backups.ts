import { z } from 'zod';
import { takes } from '../command';

export type BackupReason = 'automatic' | 'manual' | 'before-update' | 'before-restore';

export interface Backup {
  name: string;
  /** ISO 8601. */
  made: string;
  reason: BackupReason;
  bytes: number;
  /** Null when the backup cannot be read. */
  bookmarks: number | null;
}

export interface Restored {
  /** Null when the library began anew. */
  from: Backup | null;
  /** The name of the backup that takes the restore back. Null when the library was damaged. */
  wayBack: string | null;
  /** Where a damaged library now lies. */
  setAside: string | null;
  /** How many more bookmarks could still be read from it. */
  recovered: number;
}

export const backupsContract = {
  /** Newest first. Works while the library cannot be opened. */
  'backups.list': takes({}).returns<{ backups: Backup[]; folder: string; damaged: boolean }>(),
  'backups.create': takes({}).returns<Backup>(),
  /**
   * Without a name: the newest good backup, or for a damaged library without one, a new start.
   * The backup's own undo steps are dropped, unless `keepHistory` says that this is a way back.
   */
  'backups.restore': takes({
    name: z.string().optional(),
    keepHistory: z.boolean().optional(),
  }).returns<Restored>(),
};
