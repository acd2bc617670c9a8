import type { Products } from './topic-odds';
import { topicTree } from './tree';
import { DIMENSIONS, lengthOf } from './vectors';

/*
 * Filing's costliest step is multiplying a link's vector by the topics' weights. As whole
 * numbers, two topics' weights fit side by side in one double, so one multiplication serves both
 * and the sums come apart again exactly. Rounding moves a score by about 0.001; with three to a
 * double it would change one filing in fifty.
 */
const LANES = 2;
const LANE = 2 ** 27;
/** Both sides are scaled to this length, so that no sum can leave its lane, even after rounding. */
const LENGTH = 8180;
/** Four sums at a time keep the processor busy. */
const SUMS = 4;
const TOPICS_A_PASS = LANES * SUMS;
const CELLS_A_PASS = SUMS * DIMENSIONS;

export interface PackedWeightArrays {
  /** For each set of siblings, eight at a time: four doubles for each dimension. */
  cells: Float64Array;
  /** Where the cells of a topic's children begin, after those of the branches. */
  starts: Uint32Array;
  /** What 1 stands for in each topic's weights. */
  units: Float32Array;
}

const families = (): number[][] => [topicTree().branches, ...topicTree().children];

/** `weights` has a row for each topic. */
export function packWeights(weights: Float64Array): PackedWeightArrays {
  const rowOf = (topic: number): Float64Array =>
    weights.subarray(topic * DIMENSIONS, (topic + 1) * DIMENSIONS);
  const units = Float32Array.from(topicTree().paths, (_, at) => Math.hypot(...rowOf(at)) / LENGTH);
  let size = 0;
  const starts = Uint32Array.from(families(), ({ length }) => {
    const start = size;
    size += Math.ceil(length / TOPICS_A_PASS) * CELLS_A_PASS;
    return start;
  });
  const cells = new Float64Array(size);
  families().forEach((siblings, family) =>
    siblings.forEach((topic, at) => {
      const pass = starts[family]! + Math.floor(at / TOPICS_A_PASS) * CELLS_A_PASS;
      const first = pass + (Math.floor(at / LANES) % SUMS);
      rowOf(topic).forEach((weight, dimension) => {
        cells[first + dimension * SUMS]! +=
          Math.round(weight / (units[topic]! || 1)) * LANE ** (at % LANES);
      });
    }),
  );
  return { cells, starts, units };
}

/** A closure, since V8 drops most of its checks on arrays that can never be others. */
export function packedProducts({ cells, starts, units }: PackedWeightArrays): Products {
  const siblingsOf = families();
  const whole = new Float64Array(DIMENSIONS);
  const sums = new Float64Array(SUMS);
  let unit = 0;

  /** Fills `sums` from the pass that begins at `cell`. */
  function multiply(cell: number): void {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0; at < DIMENSIONS; at++, cell = (cell + SUMS) | 0) {
      const value = whole[at]!;
      a += cells[cell]! * value;
      b += cells[(cell + 1) | 0]! * value;
      c += cells[(cell + 2) | 0]! * value;
      d += cells[(cell + 3) | 0]! * value;
    }
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
  }

  return {
    use(vector, factor) {
      const stretch = LENGTH / (lengthOf(vector) || 1);
      for (let at = 0; at < DIMENSIONS; at++) whole[at] = Math.floor(vector[at]! * stretch + 0.5);
      unit = factor / stretch;
    },
    addToChildren(parent, scores) {
      const topics = siblingsOf[parent + 1]!;
      let rest = 0;
      for (let at = 0; at < topics.length; at++) {
        if (at % TOPICS_A_PASS === 0) multiply(starts[parent + 1]! + (at / LANES) * DIMENSIONS);
        if (at % LANES === 0) rest = sums[(at / LANES) % SUMS]!;
        const higher = Math.floor(rest / LANE + 0.5);
        scores[topics[at]!]! += (rest - higher * LANE) * unit * units[topics[at]!]!;
        rest = higher;
      }
    },
  };
}
