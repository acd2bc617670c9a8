import { embedEvidence } from '../topics/classifier';
import type { Link } from './link-vectors';
import { spellingOf } from './spellings';

/** A link that the user placed. One filing looks at few of them, so each is read when first needed. */
export class Example implements Link {
  private meaning: Float32Array | undefined;
  private grams: number[] | undefined;

  constructor(
    readonly url: string,
    readonly title: string,
  ) {}

  get vector(): Float32Array {
    return (this.meaning ??= embedEvidence(this));
  }

  get spelling(): number[] {
    return (this.grams ??= spellingOf(this));
  }
}
