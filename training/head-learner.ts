import { TopicOdds, type Biases, type Products } from '../engine/topics/topic-odds';
import { topicTree } from '../engine/topics/tree';
import { DIMENSIONS } from '../engine/topics/vectors';
import type { Target } from './examples';

const { paths, branches, children, lineages } = topicTree();
const LEAST_ERROR = 0.004;
const BIAS_RATE = 0.03;

export interface Head extends Biases {
  /** A row for each topic, which scores a link's vector. */
  weights: Float64Array;
}

/** Without rounding, from weights that are still changing. */
function exactProducts(weights: Float64Array): Products {
  const scaled = new Float64Array(DIMENSIONS);
  return {
    use(vector, factor) {
      for (let at = 0; at < DIMENSIONS; at++) scaled[at] = vector[at]! * factor;
    },
    addToChildren(parent, scores) {
      for (const topic of parent < 0 ? branches : children[parent]!) {
        let sum = 0;
        for (let at = 0, cell = topic * DIMENSIONS; at < DIMENSIONS; at++, cell++)
          sum += weights[cell]! * scaled[at]!;
        scores[topic]! += sum;
      }
    },
  };
}

/** Gradient descent on the topics' weights, for the odds exactly as filing works them out. */
export class HeadLearner {
  readonly head: Head = {
    weights: new Float64Array(paths.length * DIMENSIONS),
    biases: new Float32Array(paths.length),
    homeBiases: new Float32Array(paths.length),
  };
  private readonly scorer = new TopicOdds(exactProducts(this.head.weights), this.head);
  /** The targets' share at or below each topic, and the part of it that stops there as open. */
  private readonly wanted = new Float32Array(paths.length);
  private readonly open = new Float32Array(paths.length);

  private vector: Float32Array = new Float32Array(DIMENSIONS);
  private biases = this.head.biases;
  private rate = 0;
  /** Of the last step's error, by its vector. */
  readonly gradient = new Float32Array(DIMENSIONS);

  learn(vector: Float32Array, isHome: boolean, targets: Target[], rate: number): void {
    const { wanted, open } = this;
    const { odds, behind } = this.scorer.weigh(vector, 1, isHome);
    this.vector = vector;
    this.biases = isHome ? this.head.homeBiases : this.head.biases;
    this.rate = rate;
    this.gradient.fill(0);
    for (const { topic, share, isOpen } of targets) {
      for (const ancestor of lineages[topic]!) wanted[ancestor]! += share;
      if (isOpen) open[topic]! += share;
    }
    // The branches' scores must also be right alone, since they decide what is looked into.
    let total = 0;
    for (const branch of branches) total += Math.exp(behind[branch]!);
    for (const branch of branches) {
      const alone = Math.exp(behind[branch]!) / total;
      this.correct(branch, (odds[branch]! + alone) / 2 - wanted[branch]!);
      if (odds[branch]! + wanted[branch]! < LEAST_ERROR) continue;
      const spread = odds[branch]! > 0 ? open[branch]! / odds[branch]! : 0;
      for (const subject of children[branch]!) {
        this.correct(subject, odds[subject]! * (1 - spread) - wanted[subject]!);
        this.correctBelow(subject);
      }
    }
    wanted.fill(0);
    open.fill(0);
  }

  private correctBelow(topic: number): void {
    const { odds } = this.scorer;
    const known = this.wanted[topic]! - this.open[topic]!;
    if (known < LEAST_ERROR) return;
    for (const child of children[topic]!) {
      if (odds[child] === 0) return;
      this.correct(child, (known * odds[child]!) / odds[topic]! - this.wanted[child]!);
      this.correctBelow(child);
    }
  }

  private correct(topic: number, error: number): void {
    if (Math.abs(error) < LEAST_ERROR) return;
    const { gradient, vector } = this;
    const { weights } = this.head;
    const step = this.rate * error;
    for (let at = 0, cell = topic * DIMENSIONS; at < DIMENSIONS; at++, cell++) {
      gradient[at]! += error * weights[cell]!;
      weights[cell]! -= step * vector[at]!;
    }
    this.biases[topic]! -= step * BIAS_RATE;
  }
}
