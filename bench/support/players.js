// People of unequal skill, for all four games. A skill is from 0 to 1.
import { GAMES } from '../../dist/server/games/built-in.js';
import { LEVELS } from '../../dist/shared/games/lemmings/levels/built-in.js';
import { whyCannotAssign } from '../../dist/shared/games/lemmings/view.js';

const botOf = (game, name) => GAMES.find(({ id }) => id === game).rules.bots[name];
const DIRECTIONS = ['left', 'right', 'up', 'down'];

/** For each game: the ms that the best and the worst take over a move, and the move itself if there is one to make. */
const STYLES = {
  pacman: {
    thinkMs: [250, 750],
    move({ view, seat, isRight, random }) {
      const chosen = isRight && botOf('pacman', 'ace')(view, seat, undefined, random).input.direction;
      return { type: 'steer', direction: DIRECTIONS.includes(chosen) ? chosen : random.pick(DIRECTIONS) };
    },
  },
  wumpus: {
    thinkMs: [3000, 12_000],
    move({ view, seat, isRight, random }) {
      const hunter = view.hunters.find((one) => one.seat === seat);
      if (!hunter?.alive || hunter.choice) return undefined;
      const guess = { type: 'move', room: random.pick(hunter.tunnels) };
      return isRight
        ? botOf('wumpus', view.descent ? 'planner' : 'tracker')(view, seat, undefined, random).input
        : guess;
    },
  },
  lemmings: {
    thinkMs: [100, 400],
    move({ view, seat, isRight, random }) {
      if (view.rules === 'colony') return random.below(4) === 0 && { type: random.pick(['add', 'run']) };
      if (view.vote) return !view.vote.yes.includes(seat) && { type: 'vote', yes: true };
      if (view.status !== 'going') return random.below(40) === 0 && { type: isRight ? 'restart' : 'give-up' };
      const steps = isRight ? (LEVELS.find(({ id }) => id === view.id)?.solution ?? []) : [];
      for (const { skill, row, col, direction } of steps) {
        const fits = (one) => one.row === row && one.col === col && (direction ?? one.direction) === one.direction;
        const lemming = view.lemmings.findIndex((one) => fits(one) && !whyCannotAssign(one, skill));
        const hand = view.hands?.find((one) => one.seat === seat)?.skills ?? view.stock;
        if (lemming >= 0 && hand[skill] > 0) return { type: 'assign', lemming, skill };
      }
      return undefined;
    },
  },
  hangman: {
    thinkMs: [1500, 5000],
    move({ view, seat, isRight, random }) {
      const mayGuess = view.stage === 'guessing' && !view.fate && (view.turn ?? seat) === seat;
      return mayGuess && botOf('hangman', isRight ? 'normal' : 'easy')(view, seat, undefined, random).input;
    },
  },
};

export class Player {
  #skill;
  #random;
  #nextAt = 0;

  constructor(skill, random) {
    this.#skill = skill;
    this.#random = random;
  }

  /** The message that they send now, if any. They vote, read cards and play, and never ask for a match. */
  next({ id, room, view }, now) {
    if (!room || now < this.#nextAt) return undefined;
    const [random, { thinkMs, move }] = [this.#random, STYLES[room.game]];
    const seat = room.seats.find(({ member }) => member === id)?.id;
    const isPlaying = room.phase === 'playing' && seat && view;
    const [best, worst] = isPlaying ? thinkMs : [2000, 12_000];
    this.#nextAt = now + (worst + (best - worst) * this.#skill) * (0.5 + random.fraction());
    if (room.poll && !room.poll.votes[id]) return { type: 'vote', game: random.pick(room.poll.games) };
    if (room.card && !room.card.ready.includes(id)) return { type: 'ready' };
    if (!isPlaying) {
      this.#nextAt = now + 1000;
      return undefined;
    }
    const input = move({ view, seat, isRight: random.fraction() < this.#skill, random });
    return input ? { type: 'input', seat, input } : undefined;
  }
}
