#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { BYTECODE_ENDING, compileBundle } from './bytecode';

// Runs the command line's bundles from the bytecode that the build left beside them. That takes 10 to
// 20 ms off a small command, and Node 20 has no such cache of its own.

const nodeRequire = createRequire(import.meta.url);
const loaded = new Map<string, { exports: unknown }>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return nodeRequire(name);
  const known = loaded.get(name);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(name, module);
  const path = join(import.meta.dirname, name);
  const bytecode = existsSync(path + BYTECODE_ENDING)
    ? readFileSync(path + BYTECODE_ENDING)
    : undefined;
  const run = compileBundle(path, bytecode).runInThisContext() as (...given: unknown[]) => void;
  run(module.exports, load, module, path, import.meta.dirname);
  return module.exports;
}

load('./cli-main.js');
