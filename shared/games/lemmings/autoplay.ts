/** Playing the rule sets that have no bots, for simulations and demos. */
import type { MatchTime, SeatInput } from '../../game.ts';
import { Refusal } from '../../refusal.ts';
import type { ColonyMatch } from './colony/match.ts';
import { takerOf } from './levels/level.ts';
import { type RescueMatch, statusOfMatch } from './rescue/match.ts';
import { act, type LemmingsState } from './state.ts';
import type { LemmingsInput } from './view.ts';

/** Players take turns to go first. In a crew the input is sent by whoever holds the skill. */
export function autoplay(state: LemmingsState, now: MatchTime): SeatInput<LemmingsInput> | undefined {
  const { play, roster } = state;
  if (play.rules !== 'rescue' && play.rules !== 'colony') return undefined;
  const input = play.rules === 'rescue' ? fromSolution(play) : inColony(play);
  if (!input) return undefined;
  const first = (play.rules === 'rescue' ? play.world.gifts.length : play.colony.added) % roster.length;
  const player = [...roster.slice(first), ...roster.slice(0, first)].find(
    ({ seat }) => !(act(state, seat, input, now) instanceof Refusal),
  );
  return player && { seat: player.seat, input };
}

/** A map with no stored solution is left to run, and given up if that fails. */
function fromSolution(match: RescueMatch): LemmingsInput | undefined {
  if (statusOfMatch(match) !== 'going') return { type: 'give-up' };
  const { gifts, lemmings } = match.world;
  const step = match.solution[gifts.length];
  if (!step) return undefined;
  const taker = takerOf(lemmings, step);
  return taker < 0 ? undefined : { type: 'assign', lemming: taker, skill: step.skill };
}

/** Adds a lemming whenever there is room, and builds nothing. */
function inColony({ pace }: ColonyMatch): LemmingsInput {
  return { type: pace.due === null ? 'run' : 'add' };
}
