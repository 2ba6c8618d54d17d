/** The multiplayer layer over a battle's world: its clock, its players and their inputs. */
import type { MatchTime, Next, Roster, SeatId } from '../../../game.ts';
import { Random, type RandomState } from '../../../random.ts';
import { Refusal } from '../../../refusal.ts';
import { afterInput, afterTick, isDue, nextOf, PAUSED, type Pace, running } from '../pace.ts';
import { refuse } from '../refusals.ts';
import { PICK_CONFLICT_MS } from '../rescue/inputs.ts';
import type { Arena, BattleView, LemmingsInput } from '../view.ts';
import { type BotMemory, command } from './bot/bot.ts';
import { colonyOfSeat, commandersOf, type Sides, takeSides } from './sides.ts';
import {
  assignInBattle,
  type BattleWorld,
  isOver,
  LAST_TURN,
  newBattleWorld,
  playTurn,
  RESTOCK_TURNS,
  TURN_MS,
} from './world.ts';

/** Steals count as one haul for this long. */
const HAUL_TURNS = Math.round(10_000 / TURN_MS);
const LAST_MINUTE_TURNS = 60_000 / TURN_MS;

export type BattleMatch = {
  readonly rules: 'battle';
  readonly arena: Arena;
  readonly world: BattleWorld;
  readonly pace: Pace;
  readonly sides: Sides;
  /** The seats of each colony, kept so that the view's do not change with every turn. */
  readonly crews: BattleView['crews'];
  /** Recent skills, to detect two players picking the same lemming. */
  readonly picks: readonly { readonly lemming: number; readonly seat: SeatId; readonly at: MatchTime }[];
  /** By colony: the turn of each of its recent steals. */
  readonly hauls: readonly (readonly number[])[];
  /** By colony: the memory of the bot that runs it while it has no seat at all. */
  readonly caretakers: readonly (BotMemory | null)[];
  readonly random: RandomState;
};

/** Players are dealt to colonies by chance, so that the same people do not always share one. */
export function startBattle(arena: Arena, roster: Roster, random: Random): BattleMatch {
  const colonies = [...arena.bases.keys()];
  const sides = takeSides({ seated: [], former: [] }, random.shuffled(roster), random.shuffled(colonies));
  return {
    rules: 'battle',
    arena,
    world: newBattleWorld(arena),
    pace: running(PAUSED, 0, TURN_MS),
    sides,
    crews: crewsOf(sides, arena),
    picks: [],
    hauls: colonies.map(() => []),
    caretakers: colonies.map(() => null),
    random: random.state,
  };
}

function crewsOf({ seated }: Sides, { bases }: Arena): BattleView['crews'] {
  return bases.map((_, colony) => seated.filter((side) => side.colony === colony).map(({ seat }) => seat));
}

export function actInBattle(
  match: BattleMatch,
  seat: SeatId,
  input: LemmingsInput,
  now: MatchTime,
): BattleMatch | Refusal {
  if (input.type === 'wait') return match;
  if (input.type !== 'assign') return refuse('other-rules', { input: input.type, rules: 'battle' });
  const { lemming, skill } = input;
  const colony = colonyOfSeat(match.sides, seat) ?? -1;
  const world = assignInBattle(match.world, match.arena, { colony, lemming, skill, by: seat });
  if (world instanceof Refusal) return world;
  const picks = match.picks.filter(({ at }) => now < at + PICK_CONFLICT_MS);
  // A bot that has just taken over a colony competes with nobody.
  const isShared = commandersOf(match.sides, colony).length > 1;
  if (isShared && picks.some((pick) => pick.lemming === lemming && pick.seat !== seat)) return refuse('picked-first');
  return { ...match, world, picks: [...picks, { lemming, seat, at: now }], pace: afterInput(match.pace) };
}

export function tickBattle(before: BattleMatch, now: MatchTime): BattleMatch {
  const pace = afterTick(before.pace, now, TURN_MS);
  if (!isDue(before.pace, now)) return { ...before, pace };
  const match = before.crews.reduce((next, crew, colony) => (crew.length > 0 ? next : takeCare(next, colony)), before);
  const world = playTurn(match.world, match.arena);
  const hauls = match.hauls.map((turns, colony) => {
    const stolen = (world.tallies[colony]?.stolen ?? 0) - (match.world.tallies[colony]?.stolen ?? 0);
    return [...turns.filter((turn) => turn > world.turn - HAUL_TURNS), ...Array<number>(stolen).fill(world.turn)];
  });
  return { ...match, world, hauls, pace: isOver(world, match.arena) ? PAUSED : pace };
}

/** The room has no seat in which to put a bot for a colony whose people have all left, so the rules run it. */
function takeCare(match: BattleMatch, colony: number): BattleMatch {
  const random = new Random(match.random);
  const { input, memory } = command(battleView(match), colony, match.caretakers[colony] ?? undefined, random);
  const ordered = input.type === 'assign' && assignInBattle(match.world, match.arena, { ...input, colony, by: null });
  const world = ordered && !(ordered instanceof Refusal) ? ordered : match.world;
  return { ...match, world, caretakers: match.caretakers.with(colony, memory), random: random.state };
}

/**
 * Between colonies of the same size, a latecomer joins the one that is behind. In the last minute they join one that is last,
 * whatever its size, or a watcher could sit down just in time to share a win.
 */
export function reseatBattle(match: BattleMatch, roster: Roster, isVacated: (seat: SeatId) => boolean): BattleMatch {
  const { world, arena } = match;
  const scoreOf = (colony: number): number => world.tallies[colony]?.score ?? 0;
  const fromLast = [...arena.bases.keys()].sort((one, other) => scoreOf(one) - scoreOf(other));
  const isLate = world.turn >= LAST_TURN - LAST_MINUTE_TURNS;
  const open = fromLast.filter((colony) => !isLate || scoreOf(colony) === scoreOf(fromLast[0] as number));
  const sides = takeSides(match.sides, roster, fromLast, open);
  const lemmings = world.lemmings.map((one) => (one.by && isVacated(one.by) ? { ...one, by: null } : one));
  const picks = match.picks.filter(({ seat }) => !isVacated(seat));
  return { ...match, sides, crews: crewsOf(sides, arena), world: { ...world, lemmings }, picks };
}

/** Bots are asked once a turn, and not in the extra tick that shows an input. */
export function nextInBattle({ pace, sides, crews }: BattleMatch): Next {
  const asks = pace.due !== null && !pace.unshown;
  return { ...nextOf(pace), waitingFor: asks ? crews.flatMap((_, colony) => commandersOf(sides, colony)) : [] };
}

export function battleView({ world, arena, crews, pace }: BattleMatch): BattleView {
  return {
    turn: world.turn,
    lemmings: world.lemmings,
    rows: world.rows,
    tallies: world.tallies,
    stocks: world.stocks,
    restockAt: (Math.floor(world.turn / RESTOCK_TURNS) + 1) * RESTOCK_TURNS,
    running: pace.due !== null,
    crews,
    rules: 'battle',
    id: arena.id,
    look: arena.look,
    wraps: arena.wraps,
    bases: arena.bases,
    total: arena.terms.lemmings,
    lastTurn: LAST_TURN,
    step: TURN_MS,
  };
}
