import { EMPTY_HASH, findKey, hashOn, type KeyArrays } from './keys';

/** The keys are of `word`, `two words`, `/word` in a path, `:word` in a host, `@site` and `.ending`. */
export interface LexiconArrays extends KeyArrays {
  /** How rare a word is, in tenths of a nat. 0 for what may not be a piece of a longer word. */
  costs: Uint8Array;
}

const LONGEST_SPLIT = 40;
const LONGEST_PIECE = 16;
/** A letter that no word covers costs as much as a common word. */
const STRAY_LETTER_COST = 85;
const PIECE_COST = 20;
const MOST_REMEMBERED = 5000;

/** The features that the model knows, each by its row. */
export class Lexicon {
  private readonly keys: Uint32Array;
  private readonly keyStarts: Uint32Array;
  private readonly costs: Uint8Array;
  /** The names of sites come again and again. */
  private readonly splits = new Map<string, string[]>();

  constructor({ keys, keyStarts, costs }: LexiconArrays) {
    this.keys = keys;
    this.keyStarts = keyStarts;
    this.costs = costs;
  }

  /** The row of a feature's hash, or -1. */
  find(hash: number): number {
    return findKey(this.keys, this.keyStarts, hash);
  }

  /** The likeliest words in a run of letters: "chesstactics" gives "chess" and "tactics". */
  split(run: string): readonly string[] {
    let pieces = this.splits.get(run);
    if (pieces) return pieces;
    if (this.splits.size >= MOST_REMEMBERED) this.splits.clear();
    this.splits.set(run, (pieces = this.cheapestPieces(run)));
    return pieces;
  }

  private cheapestPieces(run: string): string[] {
    const length = Math.min(run.length, LONGEST_SPLIT);
    const best = new Array<number>(length + 1).fill(1e6);
    // Where the last piece begins; a stray letter has -1.
    const from = new Array<number>(length + 1).fill(-1);
    best[0] = 0;
    for (let start = 0; start < length; start++) {
      if (best[start]! + STRAY_LETTER_COST < best[start + 1]!) {
        best[start + 1] = best[start]! + STRAY_LETTER_COST;
        from[start + 1] = -1;
      }
      let hash = EMPTY_HASH;
      for (let end = start + 1; end <= Math.min(length, start + LONGEST_PIECE); end++) {
        hash = hashOn(hash, run.charCodeAt(end - 1));
        const row = this.find(hash);
        if (row < 0 || this.costs[row] === 0) continue;
        const cost = best[start]! + this.costs[row]! + PIECE_COST;
        if (cost >= best[end]!) continue;
        best[end] = cost;
        from[end] = start;
      }
    }
    const pieces: string[] = [];
    for (let end = length; end > 0; end = from[end]! < 0 ? end - 1 : from[end]!)
      if (from[end]! >= 0) pieces.push(run.slice(from[end], end));
    return pieces.reverse();
  }
}
