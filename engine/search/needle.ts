import { SPACE } from './vocabulary';

/** One of a matcher's needles, for finding in UTF-8. */
export class Needle {
  readonly length: number;
  /** Spaces are everywhere, so what follows a leading one is looked for, and it is checked afterwards. */
  private readonly lead: 0 | 1;
  private readonly sought: Buffer | number;

  constructor(needle: string) {
    const bytes = Buffer.from(needle);
    this.length = bytes.length;
    this.lead = bytes[0] === SPACE ? 1 : 0;
    this.sought = bytes.length - this.lead === 1 ? bytes[this.lead]! : bytes.subarray(this.lead);
  }

  /** Its next place in a text, or -1. */
  find(text: Buffer, from: number): number {
    const { lead, sought } = this;
    let at = text.indexOf(sought, from + lead);
    while (lead && at >= 0 && text[at - 1] !== SPACE) at = text.indexOf(sought, at + 1);
    return at < 0 ? at : at - lead;
  }
}
