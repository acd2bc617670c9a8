import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const BYTECODE_ENDING = '.bytecode';

/** A CommonJS bundle as a function. V8 passes over bytecode that another version of it made. */
export const compileBundle = (path: string, bytecode?: Buffer): Script =>
  new Script(
    `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`,
    { filename: path, cachedData: bytecode },
  );
