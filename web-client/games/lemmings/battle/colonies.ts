/** A hat and a colour for each colony. The hat is also its emblem and its name, so colour is never the only sign. */
export interface Livery {
  readonly colour: string;
  /** An SVG path in a 24 × 24 box, whose brim is at a height of 21. */
  readonly hat: string;
}

const LIVERIES: readonly Livery[] = [
  { colour: '#ffcf3f', hat: 'M3 21L1 6l6.5 6L12 3l4.5 9L23 6l-2 15z' },
  { colour: '#52b8ff', hat: 'M4 21q0-4 1.5-6.5Q-1 12 2 2q2 7 7 8.5 3-1.5 6 0Q20 9 22 2q3 10-3.5 12.5Q20 17 20 21z' },
  { colour: '#ff6f91', hat: 'M1 21v-4h5.5L5 2h14l-1.5 15H23v4z' },
  { colour: '#74e57f', hat: 'M6 21q1-3 4.5-3.5V14Q1 15 1 5q9-1 11 6 2-9 11-8 0 11-9.5 11v3.5Q17 18 18 21z' },
];

export function liveryOf(colony: number): Livery {
  return LIVERIES[colony] ?? (LIVERIES[0] as Livery);
}
