import { AVALANCHE } from './glacier/avalanche.ts';
import { CORNICE } from './glacier/cornice.ts';
import { ICE_FISHING } from './glacier/ice-fishing.ts';
import { IGLOO } from './glacier/igloo.ts';
import { ROPE_TEAM } from './glacier/rope-team.ts';
import { SKI_JUMP } from './glacier/ski-jump.ts';
import { STRAGGLERS } from './glacier/stragglers.ts';
import { TIP_OF_THE_ICEBERG } from './glacier/tip-of-the-iceberg.ts';
import { TWO_BIRDS } from './glacier/two-birds.ts';
import { U_TURN } from './glacier/u-turn.ts';
import type { Rank } from './level.ts';

export const GLACIER: Rank = {
  look: 'glacier',
  levels: [
    ROPE_TEAM,
    U_TURN,
    TIP_OF_THE_ICEBERG,
    SKI_JUMP,
    IGLOO,
    ICE_FISHING,
    STRAGGLERS,
    TWO_BIRDS,
    AVALANCHE,
    CORNICE,
  ],
};
