/** One of the two is 1 or -1, and the other 0. `y` grows downwards. */
export interface Direction {
  readonly x: number;
  readonly y: number;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** How much more a step to the side counts than one ahead, so that the focus keeps to its row or column. */
const SIDEWAYS_WEIGHT = 4;

/** The index of the nearest box that lies wholly beyond the middle of `from` in that direction, or -1. */
export function nearest(from: Box, boxes: readonly Box[], { x, y }: Direction): number {
  const along = (box: Box): number[] => (x ? [x * box.left, x * box.right] : [y * box.top, y * box.bottom]);
  const across = (box: Box): number[] => (x ? [box.top, box.bottom] : [box.left, box.right]);
  const middle = ([one = 0, other = 0]: number[]): number => (one + other) / 2;
  const distances = boxes.map((box) => {
    const ahead = Math.min(...along(box)) - middle(along(from));
    const gap = Math.max(
      0,
      Math.min(...across(box)) - Math.max(...across(from)),
      Math.min(...across(from)) - Math.max(...across(box)),
    );
    const offCentre = Math.abs(middle(across(box)) - middle(across(from)));
    return ahead > 0 ? ahead + SIDEWAYS_WEIGHT * gap + offCentre / 100 : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? distances.indexOf(least) : -1;
}
