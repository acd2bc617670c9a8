/** How well each bookmark matches one term. */
export class Scores {
  /** By id. Zero is no match. */
  readonly of: Float32Array;
  hits = 0;

  constructor(idRange: number) {
    this.of = new Float32Array(idRange);
  }

  /** A bookmark's best match is the one that counts. */
  raise(id: number, score: number): void {
    const before = this.of[id]!;
    if (!(score > before)) return;
    this.of[id] = score;
    if (before === 0) this.hits++;
  }
}
