type Point = [x: number, y: number];
/** A symmetric matrix with zeros on its diagonal. */
type Distances = readonly (readonly number[])[];

const MOST_ROUNDS = 300;
const POWER_ROUNDS = 60;
/** A round that moves the points less than this share of the mean distance is the last. */
const SETTLED = 1e-5;
/** Identical things would have infinite weight. */
const LEAST_DISTANCE = 1e-6;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Sammon's error: squared misses, each divided by the true distance, so that near pairs count most. */
export function stressOf(distances: Distances, points: Point[]): number {
  let [error, total] = [0, 0];
  points.forEach(([x, y], i) => {
    for (let j = 0; j < i; j++) {
      const wanted = Math.max(distances[i]![j]!, LEAST_DISTANCE);
      error += (wanted - Math.hypot(x - points[j]![0], y - points[j]![1])) ** 2 / wanted;
      total += wanted;
    }
  });
  return total === 0 ? 0 : error / total;
}

/** Classical scaling: the two main axes, found by power iteration. A start that needs no chance. */
export function principalAxes(distances: Distances): Point[] {
  const size = distances.length;
  const squares = distances.map((row) => row.map((distance) => distance ** 2));
  const means = squares.map((row) => sum(row) / size);
  const grandMean = sum(means) / size;
  let products = squares.map((row, i) =>
    row.map((square, j) => (means[i]! + means[j]! - grandMean - square) / 2),
  );
  const [xs, ys] = [1, 2].map((seed) => {
    let axis = means.map((_, i) => Math.sin(seed * (i + 1) ** 2));
    let length = 0;
    for (let round = 0; round < POWER_ROUNDS; round++) {
      const next = products.map((row) => row.reduce((dot, value, j) => dot + value * axis[j]!, 0));
      length = Math.hypot(...next);
      axis = next.map((value) => value / (length || 1));
    }
    const scaled = axis.map((value) => value * Math.sqrt(length));
    products = products.map((row, i) => row.map((value, j) => value - scaled[i]! * scaled[j]!));
    return scaled;
  });
  return xs!.map((x, i) => [x, ys![i]!]);
}

/**
 * Sammon's mapping: points in a plane whose distances come as close as they can to the given ones.
 * Each point in turn moves to the weighted mean of where the others want it. That is stress
 * majorisation, which unlike steepest descent needs no step size and never raises the stress.
 */
export function sammon(distances: Distances): Point[] {
  const points = principalAxes(distances);
  const size = points.length;
  if (size < 2) return points;
  const enough = (SETTLED * sum(distances.map(sum))) / size;
  for (let round = 0, moved = Infinity; round < MOST_ROUNDS && moved > enough; round++) {
    moved = 0;
    for (let i = 0; i < size; i++) {
      const point = points[i]!;
      const row = distances[i]!;
      let x = 0;
      let y = 0;
      let weights = 0;
      for (let j = 0; j < size; j++) {
        if (j === i) continue;
        const other = points[j]!;
        const weight = 1 / Math.max(row[j]!, LEAST_DISTANCE);
        const dx = point[0] - other[0];
        const dy = point[1] - other[1];
        const apart = Math.sqrt(dx * dx + dy * dy);
        const stretch = apart === 0 ? 0 : row[j]! / apart;
        x += weight * (other[0] + dx * stretch);
        y += weight * (other[1] + dy * stretch);
        weights += weight;
      }
      moved += Math.abs(x / weights - point[0]) + Math.abs(y / weights - point[1]);
      points[i] = [x / weights, y / weights];
    }
  }
  return points;
}
