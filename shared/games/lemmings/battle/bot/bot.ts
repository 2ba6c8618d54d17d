/** The bot of a battle. It looks, picks a skill and a place, waits for a lemming to get there, and rests, as a person does. */
import type { Bot } from '../../../../game.ts';
import type { Random } from '../../../../random.ts';
import { Ground } from '../../ground.ts';
import { giveSkill, hasWork } from '../../rescue/lemming.ts';
import { type BattleInput, type BattleView, colonyOf, type LemmingsView } from '../../view.ts';
import { choosePlan, type Plan, REACH } from './plan.ts';
import { spotOf } from './routes.ts';

/** In turns. From one skill to the next there are at least a rest and the time to aim: 2.1 s. */
const AIM_TURNS = 3;
const REST_TURNS = { least: 4, spread: 6 };
/** It rests this much longer after finding nothing to do. */
const IDLE_TURNS = 6;
/** A person first needs a while to read the map. */
const READING_TURNS = 20;
/** The share of taps that come a turn late. */
const LATE_CHANCE = 0.1;

export type BotMemory = {
  /** It does nothing before this turn. */
  readonly readyAt: number;
  readonly plan: Plan | null;
  /** The lemming that it is tapping late. */
  readonly late: number | null;
};

type Command = { readonly input: BattleInput; readonly memory: BotMemory };

const WAIT: BattleInput = { type: 'wait' };

export const foreman: Bot<LemmingsView, BattleInput> = (view, seat, memory, random) =>
  view.rules === 'battle'
    ? command(view, colonyOf(view, seat), memory as BotMemory | undefined, random)
    : { input: WAIT };

export function command(view: BattleView, colony: number, memory: BotMemory | undefined, random: Random): Command {
  const rest = (input: BattleInput = WAIT, from = view.turn): Command => ({
    input,
    memory: { readyAt: from + REST_TURNS.least + random.below(REST_TURNS.spread), plan: null, late: null },
  });
  if (!memory) return rest(WAIT, Math.max(view.turn, READING_TURNS));
  const { readyAt, plan, late } = memory;
  if (view.turn < readyAt) return { input: WAIT, memory };
  if (!plan) {
    const chosen = choosePlan(view, colony, random);
    return chosen
      ? { input: WAIT, memory: { readyAt: view.turn + AIM_TURNS, plan: chosen, late: null } }
      : rest(WAIT, view.turn + IDLE_TURNS);
  }
  if (view.turn > readyAt + REACH) return rest();
  const lemming = late ?? view.lemmings.findIndex((one) => one.colony === colony && isAt(one, plan));
  if (lemming < 0) return { input: WAIT, memory };
  if (late === null && random.fraction() < LATE_CHANCE) return { input: WAIT, memory: { ...memory, late: lemming } };
  return rest(canGive(view, colony, lemming, plan) ? { type: 'assign', lemming, skill: plan.skill } : WAIT);
}

function isAt(lemming: BattleView['lemmings'][number], { spot, skill }: Plan): boolean {
  const isFree = lemming.job === 'walking' || (lemming.job === 'blocking' && skill === 'bomber');
  return isFree && !hasWork(lemming) && spotOf(lemming) === spot;
}

function canGive(
  { lemmings, stocks, rows, wraps }: BattleView,
  colony: number,
  index: number,
  { skill }: Plan,
): boolean {
  const lemming = lemmings[index];
  if (lemming?.colony !== colony || !stocks[colony]?.[skill]) return false;
  return typeof giveSkill(lemming, skill, new Ground(rows, wraps)) !== 'string';
}
