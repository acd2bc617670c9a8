import { Features } from '../engine/topics/features';
import type { Lexicon } from '../engine/topics/lexicon';
import { softLength } from '../engine/topics/meaning';
import { addScaled, DIMENSIONS, dotRow, scale } from '../engine/topics/vectors';
import type { Example } from './examples';
import type { Feature } from './first-vectors';
import { HeadLearner, type Head } from './head-learner';
import { sampler, seededRandom } from './random';
import { GENERAL_SITES } from './vocabulary';

const SETTINGS = {
  steps: 4_000_000,
  /** The word vectors wait while the topics' weights catch up with them. */
  frozenShare: 0.05,
  headRate: 0.3,
  wordRate: 0.2,
  /** Keeps a rare word's first steps small, since the encoder knows more than a few rows do. */
  firstSquares: 60,
  /** How much likeness to the encoder's vector counts beside the right topic. */
  likeness: 5,
  dropout: 0.12,
};

/** An example is often shown with part of it missing, as real bookmarks come. */
function featuresOf(example: Example, lexicon: Lexicon, random: () => number): [Features, boolean] {
  const { parts, title, description, source } = example;
  const features = new Features(lexicon);
  const chance = random();
  if (source === 'directory-texts' && chance < 0.2) {
    // An entry begins with its site's name, which stands in for a home page's title.
    const name = description.split(' ', 3 + Math.floor(random() * 5)).join(' ');
    return [features.addLink(parts, name), true];
  }
  const isBrief = title !== '' && parts.isHome && chance < 0.35;
  const shown = title && chance > 0.85 ? { ...parts, host: '', path: '' } : parts;
  return [features.addLink(shown, title, isBrief ? '' : description), parts.isHome];
}

/**
 * Tunes the word vectors, in place, so that their sum both gives the teacher's topics and points
 * where the encoder's vector does. The second aim keeps them useful for more than our topics.
 */
export function trainStudent(
  examples: Example[],
  meanings: Map<Example, Float32Array>,
  lexicon: Lexicon,
  table: Feature[],
): Head {
  const { steps, frozenShare, headRate, wordRate, firstSquares, likeness, dropout } = SETTINGS;
  const random = seededRandom(2);
  const draw = sampler(
    examples.map(({ weight }) => weight),
    random,
  );
  const learner = new HeadLearner();
  const squares = new Float32Array(table.length).fill(firstSquares);
  table.forEach(({ name, vector }, row) => {
    if (!name.startsWith('@') || !GENERAL_SITES.has(name.slice(1))) return;
    vector.fill(0);
    squares[row] = Infinity;
  });
  const isOfAddress = table.map(({ name }) => /^[/:@.]/.test(name));
  const vector = new Float32Array(DIMENSIONS);
  const { gradient } = learner;
  for (let step = 0; step < steps; step++) {
    const example = examples[draw()]!;
    const [{ rows, weights, unknown }, isHome] = featuresOf(example, lexicon, random);
    if (rows.length === 0) continue;
    vector.fill(0);
    for (let at = 0; at < rows.length; at++) {
      if (rows.length > 3 && random() < dropout) weights[at] = 0;
      else addScaled(vector, table[rows[at]!]!.vector, weights[at]!);
    }
    const length = softLength(dotRow(vector, 0, vector), unknown);
    scale(vector, 1 / length);
    const left = 1 - step / steps;
    learner.learn(vector, isHome, example.targets, headRate * left);
    if (step < steps * frozenShare) continue;
    const meaning = meanings.get(example);
    if (meaning) addScaled(addScaled(gradient, vector, likeness), meaning, -likeness);
    scale(addScaled(gradient, vector, -dotRow(gradient, 0, vector)), 1 / length);
    const square = dotRow(gradient, 0, gradient);
    // AdaGrad, with one sum for each feature.
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      const weight = weights[at]!;
      // What "lighting" means in a shop's address should not change what it means in a title.
      if (weight === 0 || (!meaning && !isOfAddress[row])) continue;
      squares[row]! += square * weight * weight;
      const rate = (wordRate * (0.3 + 0.7 * left)) / Math.sqrt(squares[row]!);
      addScaled(table[row]!.vector, gradient, -rate * weight);
    }
  }
  return learner.head;
}
