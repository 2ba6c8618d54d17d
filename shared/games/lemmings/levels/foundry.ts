import { ASSEMBLY_LINE } from './foundry/assembly-line.ts';
import { BUFFER_STOP } from './foundry/buffer-stop.ts';
import { CLOCKING_OFF } from './foundry/clocking-off.ts';
import { CLOCKWORK } from './foundry/clockwork.ts';
import { DEMOLITION } from './foundry/demolition.ts';
import { DRILL_TEAM } from './foundry/drill-team.ts';
import { GOODS_LIFT } from './foundry/goods-lift.ts';
import { MIND_YOUR_HEAD } from './foundry/mind-your-head.ts';
import { PIPEWORK } from './foundry/pipework.ts';
import { SMASH_AND_GRAB } from './foundry/smash-and-grab.ts';
import type { Rank } from './level.ts';

export const FOUNDRY: Rank = {
  look: 'foundry',
  levels: [
    SMASH_AND_GRAB,
    CLOCKING_OFF,
    DRILL_TEAM,
    BUFFER_STOP,
    ASSEMBLY_LINE,
    MIND_YOUR_HEAD,
    DEMOLITION,
    GOODS_LIFT,
    PIPEWORK,
    CLOCKWORK,
  ],
};
