import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { modelPath, packArrays, type Arrays } from '../engine/topics/model-file';
import { DIMENSIONS } from '../engine/topics/vectors';
import type { Feature } from './first-vectors';

export function quantise(table: Feature[]): { vectors: Int8Array; scales: Float32Array } {
  const scales = Float32Array.from(table, ({ vector }) => Math.max(...vector.map(Math.abs)) / 127);
  const vectors = new Int8Array(table.length * DIMENSIONS);
  table.forEach(({ vector }, row) => {
    vectors.set(
      vector.map((value) => Math.round(value / (scales[row]! || 1))),
      row * DIMENSIONS,
    );
  });
  return { vectors, scales };
}

export function writeBytes(name: string, bytes: Uint8Array | Int8Array): void {
  const path = modelPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  console.log(`${name}: ${(bytes.length / 1e6).toFixed(1)} MB`);
}

export function writeArrays<T extends Arrays<T>>(name: string, arrays: T): void {
  writeBytes(name, packArrays(arrays));
}
