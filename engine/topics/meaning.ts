import type { Features } from './features';
import { linkParts, type LinkParts } from './link-parts';
import { addScaled, lengthOf, newVector, scale } from './vectors';
import { noFeatures, sumOf } from './word-vectors';

/** What is known about a link. */
export interface Evidence {
  url: string;
  title: string;
  description?: string;
  /** The text of its page. */
  text?: string;
}

/** A link as the model reads it. */
export interface Meaning {
  parts: LinkParts;
  /** Those of the link, then those of the page's text if there is any. */
  features: Features[];
  /** A unit vector, or zero. */
  vector: Float32Array;
  /** How much the words prove, from 0 towards 1. */
  strength: number;
}

/** In training and in use, a sum of word vectors is divided by this, which keeps weak ones short. */
export const softLength = (squaredLength: number, unknownWords: number): number =>
  Math.sqrt(squaredLength + 1 + 0.5 * unknownWords * Math.sqrt(unknownWords));

const PAGE_WEIGHT = 1.3;

export function meaningOf({ url, title, description, text }: Evidence): Meaning {
  const parts = linkParts(url);
  const link = noFeatures().addLink(parts, title, description);
  const features = [link];
  const vector = sumOf(link);
  let length = lengthOf(vector);
  const soft = softLength(length * length, link.unknown);
  if (text) {
    // Summed apart, so that a long page cannot drown its title.
    const page = noFeatures().addText(text);
    const sum = sumOf(page);
    addScaled(vector, sum, (PAGE_WEIGHT * soft) / softLength(lengthOf(sum) ** 2, page.unknown));
    length = lengthOf(vector);
    features.push(page);
  }
  scale(vector, 1 / (length || 1));
  return { parts, features, strength: Math.min(1, length / soft), vector };
}

/** What the surroundings of a link say, where a length of 1 counts as much as a title. */
export interface Hints {
  vector: Float32Array;
  /** How much of the link itself is in the vector. */
  ownShare: number;
}

const blend = newVector();

/** The meaning together with the hints. Its vector is good until the next call. */
export function inContext({ parts, features, vector, strength }: Meaning, hints: Hints): Meaning {
  blend.set(hints.vector);
  const length = lengthOf(addScaled(blend, vector, strength * (1 - hints.ownShare)));
  scale(blend, 1 / (length || 1));
  return { parts, features, strength: Math.min(Math.max(strength, 0.95), length), vector: blend };
}
