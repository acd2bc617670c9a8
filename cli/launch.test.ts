import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { temporaryDirectory } from '../engine/testing/test-engine';
import { BYTECODE_ENDING, compileBundle } from './bytecode';

test('the build leaves bytecode that this Node accepts', () => {
  const bytecode = readFileSync(`dist/cli-main.js${BYTECODE_ENDING}`);
  expect(compileBundle('dist/cli-main.js', bytecode).cachedDataRejected).toBe(false);
});

test('a Node that refuses the bytecode runs the source', () => {
  const words = ['add', 'example.org/chess', '--json', '--library', temporaryDirectory()];
  // Any other V8 flag makes bytecode unfit, as another version does.
  const printed = execFileSync(process.execPath, ['--no-opt', 'dist/cli.js', ...words]);
  expect(JSON.parse(printed)).toMatchObject({ url: 'https://example.org/chess' });
});
