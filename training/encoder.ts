import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FeatureExtractionPipeline } from '@huggingface/transformers';
import { rowsOf } from './matrix';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
export const ENCODER_DIMENSIONS = 384;
export const CACHE = join(import.meta.dirname, '.cache');
const BATCH = 64;
const CHUNK = 20_000;

let loading: Promise<FeatureExtractionPipeline> | undefined;

async function load(): Promise<FeatureExtractionPipeline> {
  const { env, pipeline } = await import('@huggingface/transformers');
  env.cacheDir = join(CACHE, 'models');
  // One thread adds its numbers in one order, and so gives the same bytes each time.
  const threads = { intraOpNumThreads: 1, interOpNumThreads: 1 };
  return pipeline('feature-extraction', MODEL, { dtype: 'q8', session_options: threads });
}

async function encodeChunk(texts: string[]): Promise<Float32Array> {
  const encoder = await (loading ??= load());
  const vectors = new Float32Array(texts.length * ENCODER_DIMENSIONS);
  // Texts of one length go together, since a batch is padded to its longest.
  const order = texts
    .map((text, at) => ({ at, length: encoder.tokenizer.encode(text).length }))
    .sort((a, b) => a.length - b.length)
    .map(({ at }) => at);
  for (let start = 0; start < order.length; start += BATCH) {
    const batch = order.slice(start, start + BATCH);
    const output = await encoder(
      batch.map((at) => texts[at]!),
      { pooling: 'mean', normalize: true },
    );
    vectorsIn(output.data as Float32Array).forEach((vector, row) =>
      vectors.set(vector, batch[row]! * ENCODER_DIMENSIONS),
    );
  }
  return vectors;
}

const vectorsIn = (cells: Float32Array): Float32Array[] =>
  rowsOf({ cells, rows: cells.length / ENCODER_DIMENSIONS, columns: ENCODER_DIMENSIONS });

/** The sentence encoder's unit vector for each text. Chunks are cached on disk by their content. */
export async function encode(texts: string[]): Promise<Float32Array[]> {
  mkdirSync(CACHE, { recursive: true });
  const encoded: Float32Array[] = [];
  for (let start = 0; start < texts.length; start += CHUNK) {
    const chunk = texts.slice(start, start + CHUNK);
    const path = join(CACHE, `${hash('sha256', JSON.stringify([MODEL, chunk])).slice(0, 24)}.f32`);
    if (!existsSync(path)) writeFileSync(path, await encodeChunk(chunk));
    encoded.push(...vectorsIn(new Float32Array(new Uint8Array(readFileSync(path)).buffer)));
  }
  return encoded;
}
