import type { Size } from './canvas';

export interface Spot {
  x: number;
  y: number;
  radius: number;
  /** Of its label. */
  width: number;
}

interface Rectangle extends Size {
  left: number;
  top: number;
}

const HEIGHT = 16;
const GAP = 3;

const overlap = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top));

/** Beside the spot, on its outer side first; then above and below; then at its corners. */
function placesAround({ x, y, radius, width }: Spot, outwards: number): Rectangle[] {
  const sides = [
    [1, 0],
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, -1],
    [1, 1],
    [-1, -1],
    [-1, 1],
  ] as const;
  return sides.map(([across, down]) => {
    const reach = across && down ? radius * 0.75 : radius + (across ? GAP : 0);
    return {
      left: x + outwards * across * (reach + width / 2) - width / 2,
      top: y + down * (reach + HEIGHT / 2) - HEIGHT / 2,
      width,
      height: HEIGHT,
    };
  });
}

/** A place for each spot's label, earlier spots first. It `fits` if it covers no spot or other label. */
export function placeLabels(spots: Spot[], size: Size): (Rectangle & { fits: boolean })[] {
  const frame = { left: 0, top: 0, ...size };
  const taken: Rectangle[] = spots.map(({ x, y, radius }) => {
    const half = radius * 0.75;
    return { left: x - half, top: y - half, width: 2 * half, height: 2 * half };
  });
  const isFree = (place: Rectangle): boolean =>
    overlap(place, frame) > place.width * place.height - 1 &&
    taken.every((other) => overlap(place, other) < 1);
  return spots.map((spot) => {
    const places = placesAround(spot, spot.x < size.width / 2 ? -1 : 1);
    const free = places.find(isFree);
    if (free) taken.push(free);
    return { ...(free ?? places[1]!), fits: free !== undefined };
  });
}
