import { addScaled, DIMENSIONS, newVector, normalise } from '../topics/vectors';

const STRENGTH = 70;
/** With fewer links than this, what they share is not yet a habit of their owner's. */
const FEW = 100;
const SAMPLE_SIZE = 600;

/**
 * Shrinks the directions that a person's links all share. In a library that is all programming,
 * "programming" tells no two folders apart, and the small differences have to.
 */
export function whitenerOf(
  links: { vector: Float32Array }[],
): (vector: Float32Array) => Float32Array {
  if (links.length === 0) return (vector) => vector;
  const stride = Math.ceil(links.length / SAMPLE_SIZE);
  const sample = links.filter((_, at) => at % stride === 0).map(({ vector }) => vector);
  const share = STRENGTH / (sample.length + FEW);
  const factor: Float32Array[] = [];
  // Each row of the Cholesky factor solves the rows above it, as whitening a vector does.
  const solve = (values: Float32Array, count: number): Float32Array => {
    for (let row = 0; row < count; row++) {
      const known = factor[row]!;
      let rest = values[row]!;
      for (let at = 0; at < row; at++) rest -= known[at]! * values[at]!;
      values[row] = rest / known[row]!;
    }
    return values;
  };
  for (let row = 0; row < DIMENSIONS; row++) {
    const moments = new Float32Array(row + 1);
    for (const vector of sample) addScaled(moments, vector, share * vector[row]!);
    const squares = solve(moments, row)
      .subarray(0, row)
      .reduce((sum, it) => sum + it * it, 0);
    moments[row] = Math.sqrt(1 + moments[row]! - squares);
    factor.push(moments);
  }
  return (vector) => normalise(solve(addScaled(newVector(), vector, 1), DIMENSIONS));
}
