import { hashOn } from '../topics/keys';

export const SPACE = 0x20;

/** Numbers the different words of UTF-8 texts. Making a string of each would take many times as long. */
export class Vocabulary {
  /** Where each word starts in `text`, and then where a further one would. */
  readonly starts = [1];
  private bytes = Buffer.alloc(4096, SPACE);
  private readonly byHash = new Map<number, number>();

  /** All the words, with a space on both sides of each. */
  get text(): Buffer {
    return this.bytes.subarray(0, this.starts.at(-1));
  }

  wordOf(number: number): string {
    return this.bytes.toString('utf8', this.starts[number], this.starts[number + 1]! - 1);
  }

  /** The number of the word between these places of a text. A new word gets the next one. */
  numberOf(text: Buffer, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++) hash = hashOn(hash, text[at]!);
    for (let key = hash >> 2; ; key++) {
      const number = this.byHash.get(key);
      if (number === undefined) return this.add(key, text, start, end);
      if (this.isAt(number, text, start, end)) return number;
    }
  }

  private isAt(number: number, text: Buffer, start: number, end: number): boolean {
    const { bytes, starts } = this;
    const shift = starts[number]! - start;
    if (starts[number + 1] !== end + shift + 1) return false;
    for (let at = start; at < end; at++) if (text[at] !== bytes[at + shift]) return false;
    return true;
  }

  private add(key: number, text: Buffer, start: number, end: number): number {
    const number = this.starts.length - 1;
    const next = this.starts[number]! + end - start + 1;
    if (next > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes, Buffer.alloc(next, SPACE)]);
    text.copy(this.bytes, this.starts[number], start, end);
    this.starts.push(next);
    this.byHash.set(key, number);
    return number;
  }
}
