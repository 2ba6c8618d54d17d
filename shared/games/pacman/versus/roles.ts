/** Role assignment and spawning in `versus`. */
import type { MatchTime, Returning, Roster, Seat, SeatId } from '../../../game.ts';
import { isStill, playerSeats } from '../../../game.ts';
import { Random } from '../../../random.ts';
import { type Body, drivenSeats, inRole, placed } from '../continuous/state.ts';
import { Distances, graphOf, toCellIndex } from '../graph.ts';
import { cellsWith, type Maze } from '../maze.ts';
import type { Arena } from '../options.ts';
import type { Cell, Role } from '../view.ts';
import { balanceFor, newScore, PACMAN_STEP_MS, type VersusMatch } from './state.ts';

const ROLES: readonly Role[] = ['pacman', 'ghost'];
const MAX_GHOSTS_IN_PLAY = 8;
/** Bots fill seats until there is one Pacman and this many ghosts. */
const MIN_GHOSTS = 4;
/** The delay between spawning and moving, so that a player can see their new role. */
const SPAWN_DELAY_MS = 2000;
/** A Pacman spawns in this fraction of the maze's cells, those furthest from the ghosts. */
const FAR_SHARE = 1 / 4;

export function seats({ maze: { homes } }: Arena): Seat[] {
  const needed = 1 + Math.min(MIN_GHOSTS, homes.length);
  const bots = ['ace', 'smart-random', 'random'];
  return playerSeats(bots).map((seat, index) => ({ ...seat, required: index < needed, standIn: true, fixed: true }));
}

/** At least two ghosts per Pacman, if the maze has enough homes. The remaining players queue. */
export function teamSizes(players: number, { homes }: Maze): Record<Role, number> {
  const capacity = Math.min(homes.length, MAX_GHOSTS_IN_PLAY);
  const pacman = Math.max(Math.floor(Math.min(players / 3, capacity / 2)), 1);
  return { pacman, ghost: Math.min(players - pacman, capacity) };
}

/** Takes a player off the maze and out of the queue. */
function without(match: VersusMatch, gone: SeatId): VersusMatch {
  const { [gone]: _track, ...tracks } = match.tracks;
  const bodies = match.bodies.filter(({ seat }) => seat !== gone);
  return { ...match, bodies, tracks, queue: match.queue.filter((seat) => seat !== gone) };
}

export function spawn(before: VersusMatch, seat: SeatId, role: Role): VersusMatch {
  const match = without(before, seat);
  const random = new Random(match.random);
  const cell = random.pick(role === 'pacman' ? farFromGhosts(match) : match.maze.homes);
  const all = [...match.bodies, spawnedBody(match, seat, role, cell)];
  return { ...match, bodies: [...inRole(all, 'pacman'), ...inRole(all, 'ghost')], random: random.state };
}

/** The first step is aligned to the side's step interval, so that the room wakes on two schedules instead of twelve. */
export function spawnedBody({ now, ghostStepMs }: VersusMatch, seat: SeatId, role: Role, cell: Cell): Body {
  const interval = role === 'pacman' ? PACMAN_STEP_MS : ghostStepMs;
  return placed(seat, role, cell, now, Math.ceil((now + SPAWN_DELAY_MS) / interval) * interval);
}

function farFromGhosts({ maze: { rows }, bodies }: VersusMatch): Cell[] {
  const { ghost, toOutside } = graphOf(rows);
  const fromGhosts = new Distances(
    ghost,
    inRole(bodies, 'ghost').map((body) => toCellIndex(rows, body)),
  );
  const gap = (cell: Cell): number => fromGhosts.at(toCellIndex(rows, cell));
  const floor = cellsWith(rows, '.oP').filter((cell) => toOutside.at(toCellIndex(rows, cell)) === 0);
  return floor.sort((one, other) => gap(other) - gap(one)).slice(0, Math.ceil(floor.length * FAR_SHARE));
}

/** The catcher becomes Pacman. The caught player joins the queue, and the first in the queue becomes a ghost. */
export function rotate(match: VersusMatch, caught: SeatId, catcher: SeatId): VersusMatch {
  const [nextUp = caught, ...queue] = [...match.queue, caught];
  const withGhost = spawn({ ...without(without(match, caught), catcher), queue }, nextUp, 'ghost');
  return spawn(withGhost, catcher, 'pacman');
}

type Progress = { readonly points: number; readonly known: number };

export function progress({ scores }: VersusMatch, seat: SeatId): Progress {
  const { points = 0, known = 0 } = scores.find((score) => score.seat === seat) ?? {};
  return { points, known };
}

/** A latecomer joins the queue, and then both sides are resized for the new number of players. */
export function reseat(before: VersusMatch, roster: Roster, _now?: MatchTime, returning: Returning = {}): VersusMatch {
  const scores = roster.map(
    (player) =>
      before.scores.find((score) => isStill(score, player)) ?? {
        ...newScore(player),
        ...(returning[player.seat] as Progress | undefined),
      },
  );
  const [were, are] = [before.scores.map(({ seat }) => seat), roster.map(({ seat }) => seat)];
  const queue = [...before.queue, ...are.filter((seat) => !were.includes(seat))];
  const match = were
    .filter((seat) => !are.includes(seat))
    .reduce(without, { ...before, scores, queue, driven: drivenSeats(roster) });
  return rebalance(match, teamSizes(roster.length, match.maze));
}

/** A side's surplus players go to the front of the queue, and a side that is short is filled from the queue. */
function rebalance(before: VersusMatch, count: Record<Role, number>): VersusMatch {
  const spare = ROLES.flatMap((role) => inRole(before.bodies, role).slice(count[role])).map(({ seat }) => seat);
  const { ghostStepMs, sight } = balanceFor(count.pacman);
  const thinned: VersusMatch = {
    ...spare.reduce(without, before),
    queue: [...spare, ...before.queue],
    ghostStepMs,
    sight,
  };
  return ROLES.reduce((match, role) => {
    const wanted = match.queue.slice(0, count[role] - inRole(match.bodies, role).length);
    return wanted.reduce((joined, seat) => spawn(joined, seat, role), match);
  }, thinned);
}
