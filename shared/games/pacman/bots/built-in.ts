import type { Bot, Decision, SeatId } from '../../../game.ts';
import type { Json } from '../../../json.ts';
import type { Random } from '../../../random.ts';
import { MOVES } from '../maze.ts';
import type { PacmanInput, PacmanView } from '../view.ts';
import { blinky, clyde, inky, pinky } from './arcade-four.ts';
import { chaser } from './chaser.ts';
import { expert } from './expert.ts';
import { FIRST_HUNCH, type Hunch } from './hunch.ts';
import { pack } from './pack.ts';
import { type Situation, type Strategy, wander } from './ways.ts';

type PacmanBot = Bot<PacmanView, PacmanInput>;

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
};

/** All that these bots remember is the mode that they last saw. */
function bot(strategy: Strategy): PacmanBot {
  return (view, seat, lastMode, random) => {
    const situation = situationOf(view, seat, random, lastMode !== undefined && lastMode !== view.mode);
    const direction = situation ? strategy(situation) : 'none';
    return { input: { type: 'move', turn: view.turn, direction }, memory: view.mode };
  };
}

function expertBot(view: PacmanView, seat: SeatId, memory: Json | undefined, random: Random): Decision<PacmanInput> {
  const situation = situationOf(view, seat, random, false);
  const lastHunch = typeof memory === 'object' && memory ? (memory as Hunch) : FIRST_HUNCH;
  const { move, hunch } = situation ? expert(situation, lastHunch) : { move: 'none' as const, hunch: lastHunch };
  return { input: { type: 'move', turn: view.turn, direction: move }, memory: hunch };
}

function situationOf(view: PacmanView, seat: SeatId, random: Random, modeChanged: boolean): Situation | undefined {
  const [pacman] = view.actors;
  const self = view.actors.find((actor) => actor.seat === seat);
  return pacman && self && { view, self, pacman, modeChanged, random };
}
