export const K1 = 1.2;
const B = 0.75;

/** From 0 towards 1: what BM25 makes of a term's count in a text of this length. */
export const saturation = (count: number, length: number, meanLength: number): number =>
  count / (count + K1 * (1 - B + (B * length) / meanLength));
