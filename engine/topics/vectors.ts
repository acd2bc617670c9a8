export const DIMENSIONS = 128;

/** The product of a vector and one row of a matrix. Four sums keep the processor busy. */
export function dotRow(matrix: Float32Array, row: number, vector: Float32Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let at = 0, cell = row * DIMENSIONS; at < DIMENSIONS; at += 4, cell += 4) {
    a += matrix[cell]! * vector[at]!;
    b += matrix[cell + 1]! * vector[at + 1]!;
    c += matrix[cell + 2]! * vector[at + 2]!;
    d += matrix[cell + 3]! * vector[at + 3]!;
  }
  return a + b + c + d;
}

export function addScaled(sum: Float32Array, vector: Float32Array, scale: number): Float32Array {
  for (let at = 0; at < sum.length; at++) sum[at]! += vector[at]! * scale;
  return sum;
}

export function scale(vector: Float32Array, factor: number): Float32Array {
  for (let at = 0; at < vector.length; at++) vector[at]! *= factor;
  return vector;
}

export const lengthOf = (vector: Float32Array): number => Math.sqrt(dotRow(vector, 0, vector));

/** Scales to length 1, in place. Zero stays zero. */
export const normalise = (vector: Float32Array): Float32Array =>
  scale(vector, 1 / (lengthOf(vector) || 1));

const POOLED = 64;
const VECTOR_BYTES = DIMENSIONS * Float32Array.BYTES_PER_ELEMENT;
let pool = new ArrayBuffer(0);
let taken = POOLED;

/** A zero vector. They are cut from a pool, since a buffer each costs more than filling it. */
export function newVector(): Float32Array {
  if (taken === POOLED) [pool, taken] = [new ArrayBuffer(POOLED * VECTOR_BYTES), 0];
  return new Float32Array(pool, VECTOR_BYTES * taken++, DIMENSIONS);
}
