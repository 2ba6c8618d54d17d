/**
 * Converts `arcade` and `versus` views to the `lab` view that the bots are written for: one Pacman, and ghosts that are
 * either all frightened or all dangerous.
 */
import type { SeatId } from '../../../game.ts';
import { inRole } from '../continuous/state.ts';
import { graphOf, toCellIndex } from '../graph.ts';
import { ghostStep, pacmanStep, squaredDistance, wrappingGhostStep } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import type { Actor, Cell, ContinuousActor, ContinuousView, PacmanView } from '../view.ts';
import { type Candidate, legalMoves, type Situation } from './strategy.ts';

/** The approximate duration of a Pacman's step in both rule sets, in ms. */
const TURN_MS = 135;
/** Pacman ignores frightened ghosts while a dangerous one is within this many cells. */
const DANGER_RADIUS = 7;

type LabSituation = Pick<Situation, 'view' | 'self' | 'pacman' | 'candidates'>;

type Team = readonly [target: Actor, ...ghosts: Actor[]];

/** `pack` caches its plan by the identity of the actor list, so all ghosts of a team must get the same array. */
const teamsByView = new WeakMap<ContinuousView, readonly Team[]>();

export function toLabSituation(view: ContinuousView, seat: SeatId): LabSituation | undefined {
  const self = view.actors.find((actor) => actor.seat === seat);
  if (!self) return undefined;
  return self.role === 'pacman' ? pacmanSituation(view, self) : ghostSituation(view, self);
}

function pacmanSituation(view: ContinuousView, self: ContinuousActor): LabSituation {
  const ghosts = inRole(view.actors, 'ghost');
  const prey = ghosts.filter(({ state }) => state === 'frightened');
  const threats = ghosts.filter(({ state }) => state === 'normal');
  const hunts = prey.length > 0 && threats.every((ghost) => squaredDistance(ghost, self) > DANGER_RADIUS ** 2);
  const pacman = { ...self, seat: PACMAN };
  const seen = labView(view, [pacman, ...(hunts ? prey : threats)], hunts ? powerLeft(view) : 0, self.seat);
  return { view: seen, self: pacman, pacman, candidates: legalMoves(view.maze, self, pacmanStep) };
}

function ghostSituation(view: ContinuousView, self: ContinuousActor): LabSituation {
  const teams = teamsByView.get(view) ?? teamsIn(view);
  teamsByView.set(view, teams);
  const team = teams.find((actors) => actors.includes(self)) ?? [self];
  // `arcade` ghosts act frightened until the fright ends. `versus` ghosts resume the chase just before it does.
  const power = self.state === 'frightened' ? Math.max(powerLeft(view), Number(view.rules === 'arcade')) : 0;
  const seen = labView(view, team, power, self.seat);
  return { view: seen, self, pacman: team[0], candidates: ghostMoves(view, self) };
}

/** Groups the ghosts by their nearest target. With no target, they head for Pacman's start. */
function teamsIn(view: ContinuousView): Team[] {
  const found = targetsIn(view);
  const targets: Actor[] = found.length > 0 ? found : [{ ...startOf(view), seat: PACMAN, direction: 'none' }];
  const ghosts = inRole(view.actors, 'ghost');
  return targets.map((target) => [target, ...ghosts.filter((ghost) => nearest(targets, ghost) === target)]);
}

/** The position of each visible Pacman, and the newest trail cell of each hidden one. */
function targetsIn(view: ContinuousView): Actor[] {
  const clues = [...(view.rules === 'versus' ? view.trail : []), ...inRole(view.actors, 'pacman')];
  return [...new Map(clues.map((clue) => [clue.seat, clue])).values()];
}

function nearest(targets: readonly Actor[], from: Cell): Actor | undefined {
  return targets.toSorted((one, other) => squaredDistance(one, from) - squaredDistance(other, from))[0];
}

function startOf({ maze }: ContinuousView): Cell {
  const row = maze.findIndex((text) => text.includes('P'));
  return { row, col: maze[row]?.indexOf('P') ?? 0 };
}

/** Ghosts do not block each other here. Moves deeper into the ghost house are left out as useless. */
function ghostMoves({ rules, maze }: ContinuousView, self: ContinuousActor): Candidate[] {
  const { toOutside } = graphOf(maze);
  const depth = toOutside.at(toCellIndex(maze, self));
  return legalMoves(maze, self, rules === 'arcade' ? wrappingGhostStep : ghostStep).filter(
    (candidate) => toOutside.at(candidate.cellIndex) <= depth,
  );
}

/** The fright time left, in turns, minus one as a safety margin. */
function powerLeft({ frightEnds, now }: ContinuousView): number {
  return Math.max(Math.floor((frightEnds - now) / TURN_MS) - 1, 0);
}

function labView(view: ContinuousView, actors: readonly Actor[], power: number, seat: SeatId): PacmanView {
  const { score, lives, mode } =
    view.rules === 'arcade'
      ? view
      : { score: view.players.find((player) => player.seat === seat)?.score ?? 0, lives: 1, mode: 'chase' as const };
  return {
    turn: view.turn,
    actors,
    maze: view.maze,
    score,
    power,
    lives,
    meetings: [],
    mode,
    step: TURN_MS,
    result: null,
  };
}
