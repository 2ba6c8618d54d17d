/** The pictures that only a descent has, each in a 24 × 24 box. */
import type { DangerKind } from '../../../../shared/games/wumpus/view.ts';
import type { DepthTheme } from '../map/layout.ts';
import { BONE, INK, oval, type Picture } from './icons.tsx';

export const OIL: Picture = [
  ['M9 3h6v5c4 1.5 6 4.5 6 8 0 5-4 7.5-9 7.5S3 21 3 16c0-3.5 2-6.5 6-8z', '#fff0c2'],
  ['M4.7 14q3.6-2 7.3 0t7.3 0c1 5-2.5 8-7.3 8s-8.3-3-7.3-8z', '#ffab1f'],
  ['M8 .5h8V4H8z', '#b9772e'],
  ['M7.5 16.5q.3 2.3 2.5 3', '#fff', 1.3],
];
export const ROPE: Picture = [
  [oval(12, 12, 8), BONE, 5.5],
  ['M9 4.6a8 8 0 0 1 6 0M9 19.4a8 8 0 0 0 6 0M4.6 9a8 8 0 0 0 0 6M19.4 9a8 8 0 0 1 0 6', '#f0522e', 4],
];
export const PAW: Picture = [
  ['M12 11c4 0 8 5 7 9s-5 2-7 2-6 2-7-2 3-9 7-9zM3 13L1.5 4 7 10zM9.5 9L12 0l2.5 9zM21 13l1.5-9L17 10z', '#ff7b7b'],
];

const nose: Picture = [['M13 2c0 6-8 11-8 15 0 2.5 3 3 5 2.5 2 2.5 5 2.5 7 .5M15 13c4-1 6 5 2 7', '#ff8a8a', 3]];
const hand: Picture = [
  ['M8 13V5M12 12V2.5M16 12V4M19.5 14V8M3 13l4 6', '#8fd0ff', 3],
  ['M6.5 12H21v4c0 4-3 7-7 7s-7.5-2-7.5-6z', '#8fd0ff'],
];
const ear: Picture = [
  ['M5.5 9a7 7 0 0 1 14 0c0 5-5 6-5.5 10S7 23 6.5 19M10 10a2.6 2.6 0 0 1 5-1c0 3-4 3-4 6', '#cbb0ff', 2.8],
];

/** Each has the colour of the danger that it senses. */
export const SENSES: Readonly<Record<DangerKind, Picture>> = { quarry: nose, pit: hand, bats: ear, lusers: ear };

/** What stands between the rooms. */
export const PROPS: Readonly<Record<DepthTheme, readonly Picture[]>> = {
  grotto: [
    [
      [oval(12, 12, 12), '#7dffc012'],
      ['M9 22V11M18 22v-5', '#8fb596', 2.4],
      ['M1.5 12a7.5 8 0 0 1 15 0zM13.5 17a4.5 4.5 0 0 1 9 0z', '#3fae86'],
      [oval(6.5, 8.5, 1.1) + oval(11.5, 7.5, 1.3) + oval(18, 14.8, 0.8), '#d6ffe6'],
    ],
    [
      [
        'M12 23C12 14 9 8 3 5M12 23c0-8 3-13 9-15M12 23V2M12 8L9 5M12 8l3-4M12 13l4-4M7 9l-4 1M9 13l-5 1M17 11l4 2M15 15l4 2',
        '#2f6b3a',
        1.5,
      ],
    ],
    [
      ['M2 20c0-7 4-10 9-10s7 4 7 10zM15 21c0-4 2-5 4-5s4 2 4 5z', '#2b3a30'],
      ['M3.5 14.5C6 9 15 8 17 14c-3-1-4 2-7 0s-4 2-6.5.5z', '#3d7a3c'],
    ],
  ],
  lake: [
    [
      [oval(12, 20, 11, 3), '#2c6ea055', 1],
      ['M9 21L8 7l4-6.5L16 7l-1 14zM8 21l-6-8V8l5 3 3 10zM15 21l2-9 5-3v5l-4 7z', '#3f86c4'],
      ['M12 .5L16 7l-1 14h-3zM22 9v5l-4 7h-1.5zM2 8l5 3 2 7z', '#9adcff'],
    ],
    [['M1 9q3-3 6 0t6 0 6 0M6 16q3-3 6 0t6 0 5 0', '#2c6ea0', 1.2]],
    [
      [oval(12, 12, 11, 5) + oval(12, 12, 6, 2.5), '#235a88', 1],
      [oval(12, 12, 1.5, 0.8), '#9adcff'],
    ],
  ],
  furnace: [
    [
      [oval(12, 13, 12, 10), '#ff5a1418'],
      ['M2 13c0-4 5-3 7-5s8-2 11 1 2 8-4 8-6 2-10 1-4-3-4-5z', '#b8340c'],
      ['M6 13c1-2 4-1 6-3 3-1 7 1 6 3s-4 1-7 2-5 0-5-2z', '#ff9a2e'],
    ],
    [['M1 5l6 4 1 5 7 1 3 5 5 2M7 9l6-3 2-5M15 15l6-4M8 14l-4 6', '#a8340f', 1.2]],
    [
      ['M5 11a7 7 0 0 1 14 0c0 3-1 4-3 5v4H8v-4c-2-1-3-2-3-5z', '#85705f'],
      [`${oval(9, 11.5, 1.9)}${oval(15, 11.5, 1.9)}M12 14l1 2h-2z`, INK],
    ],
    [
      [
        'M2 21l10-1 10 1M5 20c-2-6 0-10 3-12M10 20c-2-7 0-12 3-15M15 20c-1-6 0-9 3-12M20 20c0-3 0-5 2-7',
        '#6b584c',
        1.6,
      ],
    ],
  ],
};
