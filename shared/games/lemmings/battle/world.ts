/** The `battle` simulation. Lemmings move as in a rescue, but all at once, so that no colony goes first. */
import type { SeatId } from '../../../game.ts';
import type { Refusal } from '../../../refusal.ts';
import { DeferredGround, Ground, type Rows } from '../ground.ts';
import { refuse } from '../refusals.ts';
import { contextOf, giveSkill, newLemming } from '../rescue/lemming.ts';
import { eachSkill } from '../settings-file.ts';
import {
  type Arena,
  type BattleLemming,
  type Direction,
  isGone,
  ownerOfExit,
  type Skill,
  type SkillCounts,
  type Tally,
} from '../view.ts';
import { stepInBattle } from './lemming.ts';

/** Slower than a rescue's, since nobody can pause. */
export const TURN_MS = 300;
export const LAST_TURN = 180_000 / TURN_MS;
export const RESTOCK_TURNS = 15_000 / TURN_MS;

export type BattleWorld = {
  readonly rows: Rows;
  readonly lemmings: readonly BattleLemming[];
  readonly turn: number;
  /** By colony. */
  readonly stocks: readonly SkillCounts[];
  readonly tallies: readonly Tally[];
};

export function newBattleWorld({ rows, bases, terms }: Arena): BattleWorld {
  const tallies = bases.map(() => ({ score: 0, stolen: 0, lost: 0 }));
  return { rows, lemmings: [], turn: 0, stocks: bases.map(() => terms.skills), tallies };
}

export function playTurn(world: BattleWorld, arena: Arena): BattleWorld {
  const played = [move, release, restock].reduce((next, stage) => stage(next, arena), world);
  return { ...played, turn: world.turn + 1 };
}

function move(world: BattleWorld, { wraps, bases }: Arena): BattleWorld {
  const ground = new DeferredGround(world.rows, wraps);
  const context = contextOf(ground, world.lemmings);
  let { tallies } = world;
  const count = (colony: number, what: keyof Tally): void => {
    tallies = tallies.map((tally, at) => (at === colony ? { ...tally, [what]: tally[what] + 1 } : tally));
  };
  const lemmings = world.lemmings.map((before) => {
    if (isGone(before)) return before;
    const lemming = stepInBattle(before, context);
    if (lemming.job === 'saved') {
      const owner = ownerOfExit(bases, lemming);
      count(owner, 'score');
      if (owner !== lemming.colony) count(owner, 'stolen');
    } else if (isGone(lemming)) count(lemming.colony, 'lost');
    return lemming;
  });
  return { ...world, rows: ground.settled(), lemmings, tallies };
}

function release(world: BattleWorld, { bases, terms }: Arena): BattleWorld {
  const released = world.lemmings.length / bases.length;
  if (released === terms.lemmings || world.turn % terms.interval !== 0) return world;
  const fresh = bases.map(({ entrance, directions }, colony) => ({
    ...newLemming(world.rows, entrance, directions[released % directions.length] as Direction),
    colony,
  }));
  return { ...world, lemmings: [...world.lemmings, ...fresh] };
}

/** Nobody is left with nothing to do, whatever they or an earlier player wasted. */
function restock(world: BattleWorld, { terms }: Arena): BattleWorld {
  if ((world.turn + 1) % RESTOCK_TURNS !== 0) return world;
  const stocks = world.stocks.map((stock) => eachSkill((skill) => Math.min(stock[skill] + 1, terms.skills[skill])));
  return { ...world, stocks };
}

export type Order = {
  readonly colony: number;
  readonly lemming: number;
  readonly skill: Skill;
  readonly by: SeatId | null;
};

export function assignInBattle(world: BattleWorld, { wraps }: Arena, order: Order): BattleWorld | Refusal {
  const { colony, skill, by } = order;
  const [lemming, stock] = [world.lemmings[order.lemming], world.stocks[colony]];
  if (!lemming) return refuse('no-such-lemming');
  if (lemming.colony !== colony) return refuse('not-yours');
  if (!stock?.[skill]) return refuse('none-left');
  const skilled = giveSkill(lemming, skill, new Ground(world.rows, wraps));
  if (typeof skilled === 'string') return refuse(skilled);
  return {
    ...world,
    lemmings: world.lemmings.with(order.lemming, { ...skilled, colony, by }),
    stocks: world.stocks.with(colony, { ...stock, [skill]: stock[skill] - 1 }),
  };
}

/** It ends early when every lemming has come out and gone. */
export function isOver({ turn, lemmings }: BattleWorld, { bases, terms }: Arena): boolean {
  return turn >= LAST_TURN || (lemmings.length === bases.length * terms.lemmings && lemmings.every(isGone));
}
