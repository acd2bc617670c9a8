import { openSync, readSync } from 'node:fs';
import { Features } from './features';
import { Lexicon, type LexiconArrays } from './lexicon';
import { modelPath, readArrays } from './model-file';
import { DIMENSIONS, dotRow, newVector, normalise } from './vectors';

export { DIMENSIONS };

const ROWS_A_READ = 1024;

/** A row of bytes for each feature, to be multiplied by its scale. Telling words are long. */
class WordTable {
  private readonly arrays = readArrays('lexicon') as LexiconArrays & { scales: Float32Array };
  readonly lexicon = new Lexicon(this.arrays);
  readonly scales = this.arrays.scales;
  readonly vectors = new Int8Array(this.scales.length * DIMENSIONS);
  private readonly file = openSync(modelPath('word-vectors'), 'r');
  private readonly isRead = new Uint8Array(Math.ceil(this.scales.length / ROWS_A_READ));

  /** Where a row begins. One link needs a twentieth of the table, so it is read piece by piece. */
  startOf(row: number): number {
    const piece = (row / ROWS_A_READ) | 0;
    if (this.isRead[piece] === 0) this.read(piece);
    return row * DIMENSIONS;
  }

  private read(piece: number): void {
    const size = ROWS_A_READ * DIMENSIONS;
    readSync(this.file, this.vectors.subarray(piece * size, (piece + 1) * size), {
      position: piece * size,
    });
    this.isRead[piece] = 1;
  }
}

let loaded: WordTable | undefined;
const wordTable = (): WordTable => (loaded ??= new WordTable());

export const noFeatures = (): Features => new Features(wordTable().lexicon);

export function sumOf({ rows, weights }: Pick<Features, 'rows' | 'weights'>): Float32Array {
  const table = wordTable();
  const { vectors, scales } = table;
  const sum = newVector();
  const last = rows.length - 1;
  // Three rows at a time are fetched from memory together, and cut the writes to a third.
  for (let at = 0; at <= last; at += 3) {
    const first = rows[at]!;
    const second = rows[Math.min(at + 1, last)]!;
    const third = rows[Math.min(at + 2, last)]!;
    const a = weights[at]! * scales[first]!;
    const b = at + 1 <= last ? weights[at + 1]! * scales[second]! : 0;
    const c = at + 2 <= last ? weights[at + 2]! * scales[third]! : 0;
    const x = table.startOf(first);
    const y = table.startOf(second);
    const z = table.startOf(third);
    for (let to = 0; to < DIMENSIONS; to++) {
      sum[to]! +=
        vectors[(x + to) | 0]! * a + vectors[(y + to) | 0]! * b + vectors[(z + to) | 0]! * c;
    }
  }
  return sum;
}

/** The meaning of a word or a text, as a unit vector. It is zero when no word is known. */
export const embedText = (text: string): Float32Array =>
  normalise(sumOf(noFeatures().addText(text)));

/** The cosine of two unit vectors: about 0 for unrelated texts, above 0.5 for one subject. */
export const similarity = (a: Float32Array, b: Float32Array): number => dotRow(a, 0, b);
