import { expect, test } from 'vitest';
import { scrollRange } from './scroll-range';

test.each([1000, 3_400_000, 34_000_000, 500_000_000])(
  'scrolling to the end shows the last of %d pixels of rows, in an element that browsers allow',
  (rowsHeight) => {
    const { height, speed } = scrollRange(rowsHeight, 700);
    expect(height).toBeLessThan(11_000_000);
    expect((height - 700) * speed + 700).toBeCloseTo(rowsHeight);
  },
);
