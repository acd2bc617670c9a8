import { addScaled, DIMENSIONS, dotRow, scale } from '../topics/vectors';
import { similarity } from '../topics/word-vectors';

/** Keeps directions in which few anchors vary from counting without limit. */
const RIDGE = 5;
/** The spread is known well enough after this many, and each costs a pass over the matrix. */
const MOST_MEASURED = 1500;
/** The mean leans towards zero as if it had this many blanks in it. */
const BLANKS = 20;

/** All the anchor texts that a crawl has seen: the ordinary, against which its subject stands out. */
export class Ordinary {
  private readonly sum = new Float32Array(DIMENSIONS);
  /** The inverse of the anchors' second moments, kept current by Sherman and Morrison's formula. */
  private readonly inverse = new Float32Array(DIMENSIONS ** 2).map((_, cell) =>
    cell % (DIMENSIONS + 1) === 0 ? 1 / RIDGE : 0,
  );
  count = 0;

  add(vector: Float32Array): void {
    addScaled(this.sum, vector, 1);
    if (++this.count > MOST_MEASURED) return;
    const { inverse } = this;
    const image = this.whitened(vector);
    const divisor = 1 + similarity(image, vector);
    for (let row = 0, cell = 0; row < DIMENSIONS; row++) {
      const factor = image[row]! / divisor;
      for (let column = 0; column < DIMENSIONS; column++)
        inverse[cell++]! -= factor * image[column]!;
    }
  }

  /** High for what is near everything, such as "History" or "United States". */
  generality(vector: Float32Array): number {
    return similarity(this.sum, vector) / (this.count + BLANKS);
  }

  /** Fisher's discriminant: measures, in standard deviations, how far a vector leans towards `centre`. */
  contrastWith(centre: Float32Array): (vector: Float32Array) => number {
    const offset = addScaled(centre.slice(), this.sum, -1 / (this.count + BLANKS));
    const direction = this.whitened(offset);
    const measured = Math.min(this.count, MOST_MEASURED) + BLANKS;
    scale(direction, Math.sqrt(measured / (similarity(direction, offset) || 1)));
    const ordinary = this.generality(direction);
    return (vector) => similarity(direction, vector) - ordinary;
  }

  private whitened(vector: Float32Array): Float32Array {
    const image = new Float32Array(DIMENSIONS);
    for (let row = 0; row < DIMENSIONS; row++) image[row] = dotRow(this.inverse, row, vector);
    return image;
  }
}
