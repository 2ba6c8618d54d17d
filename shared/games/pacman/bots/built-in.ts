import type { Bot } from '../../../game.ts';
import { MOVES } from '../maze.ts';
import type { PacmanInput, PacmanView } from '../view.ts';
import { blinky, clyde, inky, pinky } from './arcade-four.ts';
import { chaser } from './chaser.ts';
import { expert } from './expert.ts';
import { type Strategy, wander } from './ways.ts';

type PacmanBot = Bot<PacmanView, PacmanInput>;

export const bots: Readonly<Record<string, PacmanBot>> = {
  random: bot(({ random }) => random.pick(MOVES)),
  'smart-random': bot(wander),
  chaser: bot(chaser),
  blinky: bot(blinky),
  pinky: bot(pinky),
  inky: bot(inky),
  clyde: bot(clyde),
  expert: bot(expert),
};

/** All that a bot remembers is the mode that it last saw. */
function bot(strategy: Strategy): PacmanBot {
  return (view, seat, lastMode, random) => {
    const [pacman] = view.actors;
    const self = view.actors.find((actor) => actor.seat === seat);
    const modeChanged = lastMode !== undefined && lastMode !== view.mode;
    const direction = pacman && self ? strategy({ view, self, pacman, modeChanged, random }) : 'none';
    return { input: { type: 'move', turn: view.turn, direction }, memory: view.mode };
  };
}
