import { openSync, read, readSync, statSync } from 'node:fs';
import type { Features } from './features';
import { Lexicon, type LexiconArrays } from './lexicon';
import { modelPath, readArrays } from './model-file';
import { DIMENSIONS, newVector } from './vectors';

const ROWS_A_PIECE = 32;
const PIECE_BYTES = ROWS_A_PIECE * DIMENSIONS;

export interface WordTable {
  lexicon: Lexicon;
  sumOf: (features: Pick<Features, 'rows' | 'weights'>) => Float32Array;
  /** For many links: reads the whole table on another thread, while this one has other work. */
  readAhead: () => void;
}

let memory: SharedArrayBuffer | undefined;

/**
 * A second thread passes in the first one's, and so needs none of its own. Shared memory also does
 * not count towards V8's heap limit, at which Node can deadlock as it exits.
 */
export const tableMemory = (shared?: SharedArrayBuffer): SharedArrayBuffer =>
  (memory ??= shared ?? new SharedArrayBuffer(statSync(modelPath('word-vectors')).size));

/**
 * A row of bytes for each feature, to be multiplied by its scale. Telling words are long. One link
 * needs little of the table, so it is read piece by piece.
 */
function open(): WordTable {
  const arrays = readArrays('lexicon') as LexiconArrays & { scales: Float32Array };
  const { scales } = arrays;
  const file = openSync(modelPath('word-vectors'), 'r');
  const vectors = new Int8Array(tableMemory());
  const isRead = new Uint8Array(Math.ceil(scales.length / ROWS_A_PIECE));
  const sum = new Float64Array(DIMENSIONS);
  let isReadingAhead = false;

  function readPiece(piece: number): void {
    const position = piece * PIECE_BYTES;
    readSync(file, vectors.subarray(position, position + PIECE_BYTES), { position });
    isRead[piece] = 1;
  }

  /** Three rows at a time are fetched from memory together, and cut the writes to a third. */
  function addThree(rows: number[], weights: number[], at: number): void {
    const last = rows.length - 1;
    const x = rows[at]!;
    const y = rows[Math.min(at + 1, last)]!;
    const z = rows[Math.min(at + 2, last)]!;
    const a = weights[at]! * scales[x]!;
    const b = at + 1 <= last ? weights[at + 1]! * scales[y]! : 0;
    const c = at + 2 <= last ? weights[at + 2]! * scales[z]! : 0;
    for (let to = 0; to < DIMENSIONS; to++) {
      sum[to]! +=
        vectors[(x * DIMENSIONS + to) | 0]! * a +
        vectors[(y * DIMENSIONS + to) | 0]! * b +
        vectors[(z * DIMENSIONS + to) | 0]! * c;
    }
  }

  return {
    lexicon: new Lexicon(arrays),
    sumOf({ rows, weights }) {
      for (const row of rows) {
        const piece = (row / ROWS_A_PIECE) | 0;
        if (isRead[piece] === 0) readPiece(piece);
      }
      sum.fill(0);
      for (let at = 0; at < rows.length; at += 3) addThree(rows, weights, at);
      const vector = newVector();
      vector.set(sum);
      return vector;
    },
    readAhead() {
      if (isReadingAhead) return;
      isReadingAhead = true;
      // A piece that is needed sooner is read twice, to the same bytes.
      read(
        file,
        vectors,
        { position: 0 },
        (_, bytes) => bytes === vectors.length && isRead.fill(1),
      );
    },
  };
}

let opened: WordTable | undefined;

export const wordTable = (): WordTable => (opened ??= open());
