import type { Bot, Decision, SeatId } from '../../../game.ts';
import type { Json } from '../../../json.ts';
import type { Random } from '../../../random.ts';
import { inRole } from '../continuous/state.ts';
import { MOVES } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import type { AnyView, PacmanInput } from '../view.ts';
import { blinky, clyde, inky, pinky } from './arcade-ghosts.ts';
import { chaser } from './chaser.ts';
import { type ExpertMemory, expert, INITIAL_MEMORY } from './expert.ts';
import { toLabSituation } from './lab-adapter.ts';
import { pack } from './pack.ts';
import { labMoves, type Situation, type Strategy, wander } from './strategy.ts';

type PacmanBot = Bot<AnyView, PacmanInput>;

export const bots: Readonly<Record<string, PacmanBot>> = {
  random: bot(({ random }) => random.pick(MOVES)),
  'smart-random': bot(wander),
  chaser: bot(chaser),
  pack: bot(pack),
  blinky: bot(blinky),
  pinky: bot(pinky),
  inky: bot(inky),
  clyde: bot(clyde),
  expert: expertBot,
  ace,
};

/** Wraps a strategy as a bot whose only memory is the last mode that it saw. */
function bot(strategy: Strategy): PacmanBot {
  return (view, seat, lastMode, random) => {
    const mode = 'mode' in view ? view.mode : 'chase';
    const situation = situationOf(view, seat, random, lastMode !== undefined && lastMode !== mode);
    const direction = situation ? strategy(situation) : 'none';
    return { input: { type: 'move', turn: view.turn, direction }, memory: mode };
  };
}

function expertBot(view: AnyView, seat: SeatId, memory: Json | undefined, random: Random): Decision<PacmanInput> {
  const situation = situationOf(view, seat, random, false);
  const lastMemory = typeof memory === 'object' && memory ? (memory as ExpertMemory) : INITIAL_MEMORY;
  const { move, learned } = situation ? expert(situation, lastMemory) : { move: 'none' as const, learned: lastMemory };
  return { input: { type: 'move', turn: view.turn, direction: move }, memory: learned };
}

/** A seat in `versus` changes sides, so its bot must play both. */
function ace(view: AnyView, seat: SeatId, memory: Json | undefined, random: Random): Decision<PacmanInput> {
  const isPacman =
    'rules' in view ? inRole(view.actors, 'pacman').some((actor) => actor.seat === seat) : seat === PACMAN;
  return (isPacman ? expertBot : bot(pack))(view, seat, memory, random);
}

function situationOf(view: AnyView, seat: SeatId, random: Random, modeChanged: boolean): Situation | undefined {
  if ('rules' in view) {
    const adapted = toLabSituation(view, seat);
    return adapted && { ...adapted, modeChanged, random };
  }
  const [pacman] = view.actors;
  const self = view.actors.find((actor) => actor.seat === seat);
  return pacman && self && { view, self, pacman, candidates: labMoves(view, self), modeChanged, random };
}
