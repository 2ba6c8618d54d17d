/** What a client sees and sends in a battle. Colonies are numbered from 0. */
import type { SeatId } from '../../../game.ts';
import type { Lemming } from './lemming.ts';
import type { Cell, Direction, Level, Skill, SkillCounts } from './map.ts';

export type BattleLemming = Lemming & { readonly colony: number };

/** Where a colony's lemmings come out, and the exits that score for it. */
export type Base = {
  readonly entrance: Cell;
  /** The ways that its lemmings face as they come out, in rotation. */
  readonly directions: readonly Direction[];
  readonly exits: readonly Cell[];
};

/** A battle's map. `terms` are those of each colony. */
export type Arena = Required<Omit<Level, 'entrance'>> & {
  readonly id: string;
  /** Whether a lemming that leaves by one side comes in at the other. */
  readonly wraps: boolean;
  readonly bases: readonly Base[];
};

export type Tally = {
  /** The lemmings that have entered its exits. */
  readonly score: number;
  /** Those of them that were another colony's. */
  readonly stolen: number;
  /** Its own lemmings that have died. */
  readonly lost: number;
};

export type BattleView = Pick<Arena, 'id' | 'look' | 'rows' | 'wraps' | 'bases'> & {
  readonly rules: 'battle';
  readonly turn: number;
  /** The `turn` at which time runs out. */
  readonly lastTurn: number;
  /** How long a turn takes, in ms. */
  readonly step: number;
  /** False once the battle is over. */
  readonly running: boolean;
  /** Every lemming released so far, including those that are gone. Inputs refer to a lemming by its index here. */
  readonly lemmings: readonly BattleLemming[];
  /** How many each colony has in all. */
  readonly total: number;
  /** By colony, as `bases` is. */
  readonly tallies: readonly Tally[];
  /** By colony, the skills that are left to give. */
  readonly stocks: readonly SkillCounts[];
  /** By colony, the seats that play it. */
  readonly crews: readonly (readonly SeatId[])[];
  /** The `turn` at which each colony next gets back one of each skill that it has spent. */
  readonly restockAt: number;
};

/** With `auto` the lobby shows the first map as an example. */
export type BattlePreview = Pick<Arena, 'wraps' | 'bases'> & {
  readonly maps: readonly { readonly id: string; readonly colonies: number }[];
};

export type BattleInput =
  | { readonly type: 'assign'; readonly lemming: number; readonly skill: Skill }
  /** Does nothing. It is a bot's answer in most turns. */
  | { readonly type: 'wait' };

/** Returns -1 for a seat that is not in the battle. */
export function colonyOf({ crews }: Pick<BattleView, 'crews'>, seat: SeatId | undefined): number {
  return crews.findIndex((crew) => crew.some((one) => one === seat));
}

export function ownerOfExit(bases: readonly Base[], { row, col }: Cell): number {
  return bases.findIndex(({ exits }) => exits.some((exit) => exit.row === row && exit.col === col));
}

/** The colonies that have the highest score. */
export function leadersOf(tallies: readonly Tally[]): number[] {
  const best = Math.max(...tallies.map(({ score }) => score));
  return tallies.flatMap(({ score }, colony) => (score === best ? colony : []));
}
