import { topicTree } from './tree';

export interface Biases {
  biases: Float32Array;
  /** For home pages, which are more often shops, firms and clubs than articles are. */
  homeBiases: Float32Array;
}

/** Multiplies a link's vector by the topics' weights. */
export interface Products {
  use: (vector: Float32Array, factor: number) => void;
  /** Adds each child's product to its score. The branches are the children of -1. */
  addToChildren: (parent: number, scores: Float64Array) => void;
}

/** A branch that scores this far below the best is not looked into. */
const BRANCH_MARGIN = 3;
const LEAST_FOLLOWED = 0.08;

/**
 * The probability of each topic, worked out from the top down and only where it matters. The second
 * level competes across branches, so that a branch is as likely as its subjects together. Below it,
 * a topic's children compete with staying put.
 */
export class TopicOdds {
  private readonly tree = topicTree();
  /** Other evidence can be added to these before `weigh`, which clears them. */
  readonly scores = new Float64Array(this.tree.paths.length);
  readonly odds = new Float64Array(this.tree.paths.length);
  /** How far each branch's own score is below the best. */
  readonly behind = new Float64Array(this.tree.paths.length);
  /** The second-level topics that were scored. */
  subjects: number[] = [];

  constructor(
    private readonly products: Products,
    private readonly head: Biases,
  ) {}

  /** A subject with odds below `leastFollowed` is not looked into. */
  weigh(
    vector: Float32Array,
    length: number,
    isHome: boolean,
    leastFollowed = LEAST_FOLLOWED,
  ): this {
    const { odds, scores } = this;
    const { branches, children, parents } = this.tree;
    const biases = isHome ? this.head.homeBiases : this.head.biases;
    const subjects: number[] = (this.subjects = []);
    this.products.use(vector, length);
    odds.fill(0);
    this.products.addToChildren(-1, scores);
    let best = -Infinity;
    for (const branch of branches) best = Math.max(best, (scores[branch]! += biases[branch]!));
    for (const branch of branches) {
      this.behind[branch] = scores[branch]! - best;
      if (this.behind[branch] < -BRANCH_MARGIN) continue;
      for (const subject of children[branch]!) subjects.push(subject);
      this.products.addToChildren(branch, scores);
    }
    let total = 0;
    for (const it of subjects)
      total += odds[it] = Math.exp(this.behind[parents[it]!]! + scores[it]! + biases[it]!);
    for (const subject of subjects) {
      odds[parents[subject]!]! += odds[subject]! /= total;
      if (odds[subject]! >= leastFollowed) this.descend(subject, biases);
    }
    scores.fill(0);
    return this;
  }

  private descend(topic: number, biases: Float32Array): void {
    const { odds, scores } = this;
    const children = this.tree.children[topic]!;
    this.products.addToChildren(topic, scores);
    let total = 1;
    for (const child of children) total += odds[child] = Math.exp(scores[child]! + biases[child]!);
    for (const child of children) {
      odds[child]! *= odds[topic]! / total;
      if (odds[child]! >= LEAST_FOLLOWED) this.descend(child, biases);
    }
  }
}
