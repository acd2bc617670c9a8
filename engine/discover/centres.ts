import { Tally } from '../../shared/tally';
import { addScaled, DIMENSIONS, lengthOf } from '../topics/vectors';
import { similarity } from '../topics/word-vectors';
import { addTerms, dot, type Terms } from './term-weights';

/** A running sum of word vectors. */
export class VectorCentre {
  private readonly sum = new Float32Array(DIMENSIONS);
  private length = 1;
  private weight = 0;

  add(vector: Float32Array, weight: number): void {
    this.weight += weight;
    this.length = lengthOf(addScaled(this.sum, vector, weight)) || 1;
  }

  get mean(): Float32Array {
    return this.sum.map((value) => value / (this.weight || 1));
  }

  cosine(vector: Float32Array): number {
    return similarity(this.sum, vector) / this.length;
  }
}

/** A running sum of sparse unit vectors. */
export class TermCentre {
  private readonly sum = new Tally<string>();
  private squaredLength = 0;

  add(terms: Terms, weight: number): void {
    this.squaredLength += 2 * weight * dot(terms, this.sum) + weight ** 2 * dot(terms, terms);
    addTerms(this.sum, terms, weight);
  }

  cosine(terms: Terms): number {
    return dot(terms, this.sum) / (Math.sqrt(this.squaredLength) || 1);
  }
}
