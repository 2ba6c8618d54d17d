/** Pacman at several tables. Each table is placed by itself. */
import type { SeatId, Standing } from '../../game.ts';
import type { Rating, TableRules, TableStatus } from '../../table-rules.ts';
import { squaredDistance } from './maze.ts';
import type { Options } from './options.ts';
import { PELLET_POINTS, standingsOf } from './points.ts';
import { rulesOf, type State } from './rule-sets.ts';
import { view as versusView } from './versus/fog.ts';
import type { VersusMatch } from './versus/state.ts';
import type { AnyView, Cell } from './view.ts';

const VERSUS_TABLE = 6;
/** A ghost within this many cells of a Pacman is a chase. */
const CHASE_CELLS = 4;

export const tables: TableRules<Options, State, AnyView> = {
  plan: ({ rules }) => ({ ...(rules === 'versus' && { size: VERSUS_TABLE }), ranking: 'seats', samePuzzle: false }),
  rate,
  status,
};

/** In `versus` it is made from the ghosts' view, since a rising score or place would reveal that a hidden Pacman is eating. */
function rate(state: State, seat: SeatId): Rating {
  if ('rules' in state && state.rules === 'versus') {
    const score = versusView(state, []).players.find((player) => player.seat === seat)?.score ?? 0;
    return { score, order: [score] };
  }
  const { rank = 1, score = 0 } = standingsSoFar(state).find((standing) => standing.seat === seat) ?? {};
  return { score, order: [-rank, score] };
}

/** Until a side has won, the two share a rank. In `arcade` Pacman has won once it has cleared a level. */
function standingsSoFar(state: Exclude<State, VersusMatch>): readonly Standing[] {
  const final = rulesOf(state).outcome(state);
  if (final) return final.standings;
  if ('board' in state) return standingsOf(state.board.actors, 'unfinished', state.board.score, state.board.catchers);
  return standingsOf(state.bodies, state.level > 1 ? 'pacman' : 'unfinished', state.score, state.catchers);
}

function status(state: State): TableStatus {
  if (rulesOf(state).outcome(state)) return { progress: 1, action: 0 };
  if ('board' in state) {
    const { actors, turn, maxTurns, score, pelletsLeft, catchers, lives } = state.board;
    const eaten = score / Math.max(1, score + pelletsLeft * PELLET_POINTS);
    const progress = Math.max((turn - 1) / maxTurns, eaten, livesLost(catchers, lives));
    return { progress, action: progress + chase(actors.slice(0, 1), actors.slice(1)) };
  }
  if (state.rules === 'versus') return versusStatus(state);
  const progress = livesLost(state.catchers, state.lives);
  return { progress, action: progress + chase(state.bodies.slice(0, 1), state.bodies.slice(1)) };
}

/** The runner-up counts double, so that a close race near the target beats a clear lead. */
function versusStatus(match: VersusMatch): TableStatus {
  const { players, target, actors } = versusView(match, []);
  const [leader = 0, second = 0] = players.map(({ score }) => score / target).sort((one, other) => other - one);
  const inRole = (role: string): Cell[] => actors.filter((actor) => actor.role === role);
  return { progress: leader, action: leader + 2 * second + chase(inRole('pacman'), inRole('ghost')) };
}

function livesLost(catchers: readonly SeatId[], lives: number): number {
  return catchers.length / (catchers.length + lives);
}

/** From 0 to 1/2: the share of the ghosts that are near a Pacman, halved. */
function chase(pacmen: readonly Cell[], ghosts: readonly Cell[]): number {
  const near = ghosts.filter((ghost) => pacmen.some((pacman) => squaredDistance(pacman, ghost) <= CHASE_CELLS ** 2));
  return near.length / Math.max(1, ghosts.length) / 2;
}
