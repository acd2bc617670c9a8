import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../formats/testing/files';
import { stampOf } from './source-files';

test('a folder’s stamp follows no symbolic link, and changes with a subfolder’s name', async () => {
  const root = writeFiles({ 'In/Food/a.url': '' });
  for (const name of ['one', 'two']) symlinkSync(root, join(root, name), 'junction');
  const before = await stampOf(root);
  renameSync(join(root, 'In/Food'), join(root, 'In/Drink'));
  expect(await stampOf(root)).not.toBe(before);
});
