import { Features } from './features';
import { dotRow, normalise } from './vectors';
import { wordTable, type WordTable } from './word-table';

export const noFeatures = (): Features => new Features(wordTable().lexicon);

export const sumOf: WordTable['sumOf'] = (features) => wordTable().sumOf(features);

/** The meaning of a word or a text, as a unit vector. It is zero when no word is known. */
export const embedText = (text: string): Float32Array =>
  normalise(sumOf(noFeatures().addText(text)));

/** The cosine of two unit vectors: about 0 for unrelated texts, above 0.5 for one subject. */
export const similarity = (a: Float32Array, b: Float32Array): number => dotRow(a, 0, b);
