import type { Bot, Decision, SeatId } from '../../../game.ts';
import type { Json } from '../../../json.ts';
import type { Random } from '../../../random.ts';
import { inRole } from '../chase/field.ts';
import { MOVES } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import type { AnyView, PacmanInput } from '../view.ts';
import { blinky, clyde, inky, pinky } from './arcade-four.ts';
import { sceneOf } from './chase.ts';
import { chaser } from './chaser.ts';
import { expert } from './expert.ts';
import { FIRST_HUNCH, type Hunch } from './hunch.ts';
import { pack } from './pack.ts';
import { labWays, type Situation, type Strategy, wander } from './ways.ts';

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
  const lastHunch = typeof memory === 'object' && memory ? (memory as Hunch) : FIRST_HUNCH;
  const { move, hunch } = situation ? expert(situation, lastHunch) : { move: 'none' as const, hunch: lastHunch };
  return { input: { type: 'move', turn: view.turn, direction: move }, memory: hunch };
}

/** A seat in `versus` changes sides, so its bot must play both. */
function ace(view: AnyView, seat: SeatId, memory: Json | undefined, random: Random): Decision<PacmanInput> {
  const isPacman =
    'rules' in view ? inRole(view.actors, 'pacman').some((actor) => actor.seat === seat) : seat === PACMAN;
  return (isPacman ? expertBot : bot(pack))(view, seat, memory, random);
}

function situationOf(view: AnyView, seat: SeatId, random: Random, modeChanged: boolean): Situation | undefined {
  if ('rules' in view) {
    const scene = sceneOf(view, seat);
    return scene && { ...scene, modeChanged, random };
  }
  const [pacman] = view.actors;
  const self = view.actors.find((actor) => actor.seat === seat);
  return pacman && self && { view, self, pacman, ways: labWays(view, self), modeChanged, random };
}
