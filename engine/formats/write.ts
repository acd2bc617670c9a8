import { writeFileSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import type { ExportFormat } from '../../shared/commands/transfer';
import { UserError } from '../../shared/errors';
import type { ExportFolder, Writer } from './export-tree';
import { causeOf } from './file-errors';

const writers: Record<ExportFormat, () => Promise<{ write: Writer }>> = {
  xbel: () => import('./writers/xbel'),
  html: () => import('./writers/html'),
  json: () => import('./writers/json'),
  csv: () => import('./writers/csv'),
  markdown: () => import('./writers/markdown'),
};

const BATCH_LENGTH = 1 << 11;
const BLOCK_BYTES = 1 << 18;

/**
 * Pieces are joined before they are encoded, but only a few: one letter beyond Latin-1 makes the
 * whole text slow to encode. Each block is overwritten by the next.
 */
function* blocksOf(pieces: Iterable<string>): Generator<Buffer> {
  const block = Buffer.allocUnsafe(BLOCK_BYTES);
  let filled = 0;
  let batch = '';
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (filled + 3 * batch.length > BLOCK_BYTES) {
      yield block.subarray(0, filled);
      yield Buffer.from(batch);
      filled = 0;
    } else filled += block.write(batch, filled);
    batch = '';
  }
  yield block.subarray(0, filled);
  yield Buffer.from(batch);
}

/** Streams text to a file beside `path` and renames it, so that `path` is whole or untouched. */
export async function writeWhole(path: string, pieces: Iterable<string>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}-${Date.now()}.part`;
  try {
    const replaced = await stat(target).catch(() => undefined);
    if (replaced && !replaced.isFile()) throw new UserError('it is not a file');
    const file = await open(draft, 'wx', replaced?.mode);
    try {
      for (const batch of blocksOf(pieces)) {
        writeFileSync(file.fd, batch);
        await setImmediate();
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new UserError(`Cannot write ${path}: ${causeOf(error)}.`, { cause: error });
  }
}

export async function writeBookmarks(
  path: string,
  format: ExportFormat,
  root: ExportFolder,
): Promise<void> {
  const { write } = await writers[format]();
  await writeWhole(path, write(root));
}
