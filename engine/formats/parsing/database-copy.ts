import { constants, copyFile, chmod, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../../shared/errors';
import { codeOf } from '../file-errors';
import type { Input } from '../input';

const ATTEMPTS = 8;

async function copyWritable(from: string, to: string): Promise<void> {
  await copyFile(from, to, constants.COPYFILE_FICLONE);
  await chmod(to, 0o600);
}

/**
 * The log is copied after the database. SQLite drops an unfinished end of it, so the two fit
 * together unless the browser moved the log into the database meanwhile.
 */
async function copyWithLog(original: string, copy: string): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const before = await stat(original);
    await copyWritable(original, copy);
    await copyWritable(`${original}-wal`, `${copy}-wal`).catch(async (error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
      await rm(`${copy}-wal`, { force: true });
    });
    if ((await stat(original)).mtimeMs === before.mtimeMs) return;
  }
  throw new UserError('it changed each time that it was read');
}

/** A running browser locks its database, and opening the original would leave files beside it. */
export async function withDatabaseCopy<Result>(
  input: Input,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'caterbook-'));
  try {
    const copy = join(folder, 'copy.sqlite');
    await (input.path ? copyWithLog(input.path, copy) : writeFile(copy, input.chunks()));
    return await use(copy);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
