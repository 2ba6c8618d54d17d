/** The icons, each in a 24 × 24 box. */
import type { JSX } from 'preact';
import type { Mark, VariantName } from '../../../../shared/games/wumpus/view.ts';

/** Paths from back to front: filled, or stroked if a width is given. */
export type Picture = readonly (readonly [path: string, colour: string, strokeWidth?: number])[];

export const INK = '#1a1020';
export const BONE = '#fff4dc';

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
const line = (path: string): Picture => [[path, 'currentColor', 2.2]];

const wumpus: Picture = [
  ['M7 7C3 7 1.5 4 2.5 1 4 3 6 3.5 9 4zM17 7c4 0 5.5-3 4.5-6C20 3 18 3.5 15 4z', BONE],
  [
    'M12 3c6 0 9 4 9.5 9l1.5 3-1.5.5.5 5-2.5-.5-1.5 3-3-1.5-3 1-3-1L6 23l-1.5-3-2.5.5.5-5L1 15l1.5-3C3 7 6 3 12 3z',
    '#ee5d5d',
  ],
  [oval(8.3, 10, 2.4) + oval(15.7, 10, 2.4), '#ffe98a'],
  [`${oval(8.7, 10.3, 1.1)}${oval(15.3, 10.3, 1.1)}M5.5 14.5q6.5 1.5 13 0c-1 7-12 7-13 0z`, INK],
  ['M5.5 6.8l5 1.8M18.5 6.8l-5 1.8', INK, 1.3],
  ['M7.3 14.7l1.4 3.3 1.5-2.9zM16.7 14.7l-1.4 3.3-1.5-2.9z', BONE],
];
const pit: Picture = [
  ['M1 15l2.5-4.5L9 8l7 .3 5 2.7 2 4.5-3 5-8 2-8-2z', '#6fb7e8'],
  [oval(12, 15.3, 8.7, 5.2), '#27496b'],
  [oval(12, 16.5, 7.3, 4), '#03040a'],
  ['M7.5 13c-2-4 2-5 0-9M12 14c-2-5 2-7 0-12.5M16.5 13c-2-4 2-5 0-9', '#dff3ff', 1.3],
];
const bat = (colour: string): Picture => [
  [
    'M9 9l.3-5.5L11.3 6h1.4l2-2.5L15 9c2 0 4-2 4.5-4.5C22.5 7 24 11 23.5 16c-1.5-2-3.5-2-4.5.5-1.5-1.5-3.5-1-4 1L12 21l-3-3.5c-.5-2-2.5-2.5-4-1C4 14 2 14 .5 16 0 11 1.5 7 4.5 4.5 5 7 7 9 9 9z',
    colour,
  ],
  [oval(10.5, 10, 1) + oval(13.5, 10, 1), INK],
  ['M10.2 12.5l.7 2.2.7-2.2zM12.4 12.5l.7 2.2.7-2.2z', BONE],
];
const acid: Picture = [
  [oval(12, 16.5, 11, 6), '#59647a'],
  [oval(12, 16, 9, 4.4) + oval(9, 12, 3), '#9be83a'],
  [oval(15.5, 7.5, 2.4) + oval(8, 4, 1.6) + oval(14, 16, 2.5, 1), '#dcff9a', 1.2],
];
const hacker: Picture = [
  ['M12 1l2 2 4-1v3l3.5 1-1.5 3 2 4-3 1c0 5-3 8-7 9.5C8 22 5 19 5 14l-3-1 2-4-1.5-3L6 5V2l4 1z', '#ee5d5d'],
  ['M6 8q6-4 12 0v6q-6 4-12 0z', '#ffd9b0'],
  ['M4.5 8.5h15v4.5H13l-1-2-1 2H4.5z', INK],
  ['M6.5 10.7h2.5M15 10.7h2.5', '#6dffb0', 1.4],
  ['M9.5 17.5q2.5 2 5 0', BONE, 1.4],
];
const starlet: Picture = [
  ['M12 .5l3.6 6.6 7.9 1.5-5.4 5.9 1.1 8.3L12 19.2l-7.2 3.6 1.1-8.3L.5 8.6l7.9-1.5z', '#ff9be0'],
  ['M6 9h12l-1 3.5h-3.7L12 10.5l-1.3 2H7z', INK],
  ['M9.7 15q2.3 2 4.6 0', '#b3164f', 1.5],
];
const droid: Picture = [
  ['M12 3v4M2 12v4M22 12v4', '#d7e8f5', 1.8],
  ['M4 13a8 7 0 0 1 16 0v9H4z', '#7db8f0'],
  ['M6 11h12v4H6zM8 18h2v2H8zM11 18h2v2h-2zM14 18h2v2h-2z', INK],
  [oval(12, 2.5, 1.8) + oval(14, 13, 1.5), '#ff5252'],
];
const lusers: Picture = [
  [oval(16.5, 8, 6.5), '#d99a2b'],
  [oval(9.5, 14.5, 8.3), '#ffd75e'],
  [
    oval(6.5, 11.5, 1.2) + oval(12.5, 11.5, 1.2) + oval(9.5, 17.3, 3.4, 3) + oval(15.5, 5.5, 1) + oval(19.7, 6.5, 1),
    INK,
  ],
  [oval(9.5, 19, 2, 1.2), '#ff7a90'],
];
const arrow: Picture = [
  ['M4 20L19 5', '#e9c48a', 2],
  ['M23 1l-2.5 9L14 3.5z', BONE],
  ['M.5 19L5 14.5l3.5 1 1 3.5L5 23.5 4 20z', '#f0822e'],
];
const pie: Picture = [
  ['M3 13c-1-4 3-5 4-5 0-3 4-4 5-3 1-1 5 0 5 3 1 0 5 1 4 5z', BONE],
  ['M1 12.5h22V15h-1.5L19 21H5l-2.5-6H1z', '#e0a458'],
  ['M8 16l.6 3M12 16v3M16 16l-.6 3', '#9a6425', 1.2],
  [oval(12, 4, 2.2), '#ff5252'],
];
const safe: Picture = [['M4 13l5.5 5.5L20 6', '#7fe08a', 4]];

export const SIGNS = {
  move: line('M3 12h17M13 5l7 7-7 7'),
  aim: line(`${oval(12, 12, 7)}M12 1v7M12 16v7M1 12h7M16 12h7`),
  mark: line('M5 22V3h15l-4 5 4 5H5'),
  point: line(oval(12, 12, 1.5) + oval(12, 12, 5.5) + oval(12, 12, 10)),
  wait: line('M5 2h14M5 22h14M7 2c0 10 10 10 10 20M17 2C17 12 7 12 7 22'),
  hint: line('M9 22h6M9 18c0-4-4-4-4-9a7 7 0 0 1 14 0c0 5-4 5-4 9z'),
  wipe: line('M5 5l14 14M19 5L5 19'),
  in: line('M4 12h16M12 4v16'),
  out: line('M4 12h16'),
  all: line('M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6'),
} as const;

type Subject = Mark | 'shot';

const classic = { quarry: wumpus, pit, bats: bat('#b994f5'), lusers, shot: arrow, safe };

export const PICTURES: Readonly<Record<VariantName, Readonly<Record<Subject, Picture>>>> = {
  classic,
  descent: classic,
  castle: { ...classic, pit: acid, bats: bat('#f0a860') },
  superhack: { ...classic, quarry: hacker, pit: starlet, bats: droid, shot: pie },
};

/** For use inside an SVG. Centred on the origin. */
export function Drawing({ picture, size }: { picture: Picture; size: number }): JSX.Element {
  return (
    <g transform={`scale(${size / 24}) translate(-12 -12)`}>
      {picture.map(([path, colour, width]) => (
        <path
          key={path}
          d={path}
          fill={width ? 'none' : colour}
          stroke={width ? colour : 'none'}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

/** An SVG for use in a line of text. Its children must fit within 16 units of the origin. */
export function Inline({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <svg class="wumpus-icon" viewBox="-16 -16 32 32" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Icon({ picture }: { picture: Picture }): JSX.Element {
  return (
    <Inline>
      <Drawing picture={picture} size={30} />
    </Inline>
  );
}
