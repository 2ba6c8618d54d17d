import { colonyOf, type Direction, type Skill, whyCannotAssign } from '../../../../shared/games/lemmings/view.ts';
import { type LemmingsTable, myOccupant, send } from '../table.ts';
import type { PointerTool } from './tool.ts';

/** Gives `skill` to a lemming that can take it, that faces the chosen way and, in a battle, that is the player's own. */
export function skillTool(table: LemmingsTable, skill: Skill, facing: Direction | null): PointerTool {
  const accepts = (index: number): boolean => {
    const view = table.view.value;
    if (view.rules !== 'rescue' && view.rules !== 'battle') return false;
    if (view.rules === 'battle' && view.lemmings[index]?.colony !== colonyOf(view, myOccupant(table)?.seat))
      return false;
    const lemming = view.lemmings[index];
    return (
      lemming !== undefined && (facing === null || lemming.direction === facing) && !whyCannotAssign(lemming, skill)
    );
  };
  return { picker: { skill, accepts, pick: (lemming) => send(table, { type: 'assign', lemming, skill }) } };
}
