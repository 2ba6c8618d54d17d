import { AQUEDUCT } from './desert/aqueduct.ts';
import { BOOBY_TRAPS } from './desert/booby-traps.ts';
import { CARAVANSERAI } from './desert/caravanserai.ts';
import { CUT_DOWN_TO_SIZE } from './desert/cut-down-to-size.ts';
import { LONE_RIDER } from './desert/lone-rider.ts';
import { MINARET } from './desert/minaret.ts';
import { MIRAGE } from './desert/mirage.ts';
import { SNAKE_PIT } from './desert/snake-pit.ts';
import { THREE_WELLS } from './desert/three-wells.ts';
import { TWO_ROADS } from './desert/two-roads.ts';
import type { Rank } from './level.ts';

export const DESERT: Rank = {
  look: 'desert',
  levels: [
    CARAVANSERAI,
    MIRAGE,
    TWO_ROADS,
    LONE_RIDER,
    BOOBY_TRAPS,
    CUT_DOWN_TO_SIZE,
    THREE_WELLS,
    MINARET,
    AQUEDUCT,
    SNAKE_PIT,
  ],
};
