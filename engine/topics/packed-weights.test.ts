import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packedProducts, packWeights } from './packed-weights';
import { topicTree } from './tree';
import { DIMENSIONS } from './vectors';

const { paths, children, branches } = topicTree();
const row = fc.array(fc.integer({ min: -50, max: 50 }), {
  minLength: DIMENSIONS,
  maxLength: DIMENSIONS,
});

test('packed products are the exact ones but for rounding, even for a vector that equals the weights', () => {
  fc.assert(
    fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), ([vector, ...others]) => {
      const rows = [vector, vector.map((value) => -value), ...others];
      const rowOf = (topic) => rows[topic % rows.length];
      const packed = packedProducts(
        packWeights(Float64Array.from([...paths.keys()].flatMap(rowOf))),
      );
      const scores = new Float64Array(paths.length);
      packed.use(Float32Array.from(vector), 2);
      for (const parent of [-1, ...branches]) packed.addToChildren(parent, scores);
      for (const topic of [...branches, ...branches.flatMap((branch) => children[branch])]) {
        const exact = 2 * vector.reduce((sum, value, at) => sum + value * rowOf(topic)[at], 0);
        const largest = 2 * Math.hypot(...vector) * Math.hypot(...rowOf(topic));
        expect(Math.abs(scores[topic] - exact)).toBeLessThanOrEqual(largest / 1000);
      }
    }),
    { numRuns: 15 },
  );
});
