import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import type { OutputChunk } from 'rolldown';
import { BYTECODE_ENDING, compileBundle } from '../cli/bytecode';

/** Leaves beside a bundle the bytecode of all its functions. */
function precompile(path: string): void {
  setFlagsFromString('--no-lazy');
  const script = compileBundle(path);
  // Bytecode is accepted only under the flags that it was saved under.
  setFlagsFromString('--lazy');
  writeFileSync(path + BYTECODE_ENDING, script.createCachedData());
}

/** Precompiles a bundle in dist/, and every other that it can load. */
export function precompileFrom(entry: string, bundles: OutputChunk[]): void {
  const reached = new Set([entry]);
  for (const name of reached) {
    const bundle = bundles.find(({ fileName }) => fileName === name);
    if (!bundle) continue;
    precompile(`dist/${name}`);
    for (const next of [...bundle.imports, ...bundle.dynamicImports]) reached.add(next);
  }
}
