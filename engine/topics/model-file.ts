import { readFileSync } from 'node:fs';
import { assetPath } from '../assets';

const ARRAYS = { Uint8Array, Uint16Array, Uint32Array, Float32Array, Float64Array };
type Kind = keyof typeof ARRAYS;
export type Arrays<T> = Record<keyof T, ArrayBufferView & { length: number }>;
type Contents = [name: string, kind: Kind, offset: number, length: number][];

/** A model file is a line of JSON padded to this size, then typed arrays that are used in place. */
const HEADER_BYTES = 512;

export const modelPath = (name: string): string => assetPath(`model/${name}.bin`);

export function packArrays<T extends Arrays<T>>(arrays: T): Buffer {
  const contents: Contents = [];
  const parts: Buffer[] = [];
  let offset = HEADER_BYTES;
  for (const name of Object.keys(arrays) as (keyof T & string)[]) {
    const { buffer, byteOffset, byteLength, length, constructor } = arrays[name];
    contents.push([name, constructor.name as Kind, offset, length]);
    const padding = Buffer.alloc(-byteLength & 7);
    parts.push(Buffer.from(buffer, byteOffset, byteLength), padding);
    offset += byteLength + padding.length;
  }
  return Buffer.concat([Buffer.from(JSON.stringify(contents).padEnd(HEADER_BYTES)), ...parts]);
}

export function readArrays(name: string): unknown {
  const file = readFileSync(modelPath(name));
  const contents = JSON.parse(file.toString('utf8', 0, HEADER_BYTES)) as Contents;
  return Object.fromEntries(
    contents.map(([key, kind, offset, length]) => [
      key,
      new ARRAYS[kind](file.buffer, file.byteOffset + offset, length),
    ]),
  );
}
