/** Many socket players who play all four games, each with a skill of their own, and reconnect by themselves. */
import { onTestFinished } from 'vitest';
import { joinRoom, type RoomClient } from '../../client/index.ts';
import { SPELLINGS } from '../../shared/games/hangman/languages.ts';
import { bots, botsFor } from '../../shared/games/wumpus/bots/built-in.ts';
import { Random } from '../../shared/random.ts';

const NAMES = [
  'Jean-Baptiste',
  'Константин',
  'Maria da Conceição Silva',
  'Bo',
  'Montserrat',
  'Wolfeschlegelsteinhausen',
  'Владислава',
  'Guillaume',
  'Inés',
  'Александра Константинова',
  'Christopher',
  'Mina',
  'Oriol',
  'Yusuf',
  'Zoé',
];

/** For each game: the input of a player in `seat`, if they have anything to do. */
const MOVES = {
  pacman: (_view, _seat, random) => ({ type: 'steer', direction: random.pick(['left', 'right', 'up', 'down']) }),
  wumpus(view, seat, random) {
    const hunter = view.hunters.find((other) => other.seat === seat);
    return hunter?.alive && !view.result && bots[botsFor(view.variant)[0]](view, seat, undefined, random).input;
  },
  lemmings(view, _seat, random) {
    if (view.rules === 'colony') return { type: random.pick(['add', 'step']) };
    const lemming = view.lemmings?.length > 0 && random.below(8) === 0 && random.pick(view.lemmings);
    return lemming && { type: 'assign', lemming: lemming.id, skill: random.pick(['digger', 'builder', 'basher']) };
  },
  hangman(view, seat, random) {
    if (view.stage === 'setting') return view.setter === seat && { type: 'set', word: null };
    if (view.stage !== 'guessing' || view.fate || (view.turn ?? seat) !== seat) return undefined;
    const tried = [...view.hits, ...view.misses];
    const untried = [...SPELLINGS[view.language].byFrequency].filter((letter) => !tried.includes(letter));
    return { type: 'guess', letter: random.pick(untried.slice(0, 3)) };
  },
};

export class Crowd {
  players: RoomClient[] = [];
  /** Whether a player presses Ready and makes moves. Replace it to hold some tables back. */
  isActive = (_player: RoomClient) => true;
  #random = Random.fromSeed(1);
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Joins `count` players, one after another, to the room at `link`. They do nothing until `play` or `step`. */
  static async join(link: string, count: number) {
    const crowd = new Crowd();
    onTestFinished(() => crowd.leave());
    for (let index = 0; index < count; index++)
      crowd.players.push(await joinRoom(link, { name: NAMES[index % NAMES.length] }));
    return crowd;
  }

  /** Takes a `step` every `paceMs`. */
  play(paceMs = 250) {
    this.stop();
    this.#timer = setInterval(() => this.step(), paceMs);
  }

  stop() {
    clearInterval(this.#timer);
  }

  /** Each seated player presses Ready, or may make a move. Some move twice as often as others. */
  step() {
    for (const [index, player] of this.players.entries()) {
      const { room, view, seats, me } = player;
      if (!view || seats.length === 0 || !this.isActive(player)) continue;
      if (room.card && !room.card.ready.includes(me)) player.send({ type: 'ready' });
      if (room.phase !== 'playing' || this.#random.below(10) < index % 6) continue;
      const input = MOVES[room.game]?.(view, seats[0], this.#random);
      if (input) player.act(input);
    }
  }

  async leave() {
    this.stop();
    await Promise.all(this.players.splice(0).map((player) => player.leave()));
  }
}
