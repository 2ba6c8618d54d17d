/** A colour and a shape for each player, so that colour is never the only sign. */
export interface Look {
  readonly colour: string;
  /** An SVG path in a 24 × 24 box. `new Path2D(shape)` draws it on a canvas. */
  readonly shape: string;
}

/** A name tag sets a longer name smaller. */
export const SHORT_NAME_LENGTH = 14;

const LOOKS: readonly Look[] = [
  { colour: '#ffc44d', shape: 'M12 2a10 10 0 1 0 0 20a10 10 0 0 0 0-20z' },
  { colour: '#5cc8ff', shape: 'M12 2l11 19H1z' },
  { colour: '#ff7a90', shape: 'M3 3h18v18H3z' },
  { colour: '#7fe08a', shape: 'M12 1l11 11-11 11L1 12z' },
  { colour: '#c79bff', shape: 'M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.8L5.2 22l1.5-7.6L1 9.1l7.7-.9z' },
  { colour: '#ff9a52', shape: 'M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z' },
  { colour: '#4fe3d0', shape: 'M8 2h8v6h6v8h-6v6H8v-6H2V8h6z' },
  { colour: '#ff8fe0', shape: 'M12 22L3.3 13A5.9 5.9 0 0 1 12 5a5.9 5.9 0 0 1 8.7 8z' },
  { colour: '#d4e85c', shape: 'M15 1L3 14h7l-1 9 12-14h-7z' },
  { colour: '#93a4ff', shape: 'M13 2a10 10 0 1 0 9 13A8.5 8.5 0 0 1 13 2z' },
  { colour: '#f2e6d4', shape: 'M12 1c4 6 8 9 8 14a8 8 0 0 1-16 0c0-5 4-8 8-14z' },
  { colour: '#d2a679', shape: 'M3 2h18l-6 10 6 10H3l6-10z' },
];

export function lookOf(index: number): Look {
  return LOOKS[index % LOOKS.length] as Look;
}
