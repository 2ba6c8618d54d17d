import { setTimeout as sleep } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { LOST_TICKS } from '../../server/rooms/checkpoint.ts';
import { Random } from '../../shared/random.ts';
import { PLAYS } from './playing.ts';
import { createRoom } from './site.ts';
import { SocketClient } from './socket-client.ts';

/** A quick player's pace, within the limit on messages. */
const PACE_MS = 50;

const SILENCE_MS = 3000;

/** Two seconds of turns. The limit is one second, as tests on a fake clock check, but a real write can be slow. */
const TURNS_OF_SLACK = 16;

/** Counts that only go up in a match, the most significant first. */
const PROGRESS = {
  wumpus: (view) => [view.log.length],
  lemmings: (view) => [view.turn, view.lemmings.length],
  hangman: (view) => [view.round, view.hits.length + view.misses.length],
};

const pointsIn = ({ night }) => night.scores[0]?.points ?? 0;

/** Someone who plays alone in a room, one move at a time, and remembers what the server has told them. */
export class Witness {
  game: string;
  code: string;
  client: SocketClient;
  moves = 0;
  #token: string;
  #random: Random;
  #lines = 0;
  #answers = 0;
  #unanswered = false;
  /** Its points on the scoreboard, as told on earlier sockets. */
  #points = 0;

  constructor(game: string, seed: number) {
    this.game = game;
    this.#random = Random.fromSeed(seed);
  }

  async begin(server, socketOptions = {}, room = undefined) {
    ({ code: this.code, token: this.#token } = room ?? (await createRoom(server)));
    this.client = await SocketClient.join(server, this.code, { name: 'Ann', token: this.#token }, socketOptions);
    await this.#earnPoints();
    await this.#ask({ type: 'choose', game: this.game, options: PLAYS[this.game].options });
    await this.#ask({ type: 'start' });
  }

  /** Goes up with each turn of Pacman that it sees, and each message of another game that is answered in play. */
  get progress() {
    return this.game === 'pacman' ? this.client.view.turn : this.#answers;
  }

  /** Plays until the socket closes or, as a page would, gives up on its silence. */
  async play(isDone = () => false) {
    const { client, game } = this;
    const silence = setTimeout(() => client.socket.terminate(), SILENCE_MS).unref();
    client.socket.on('message', () => silence.refresh());
    while (!client.closeCode && !isDone()) {
      const [seat] = client.seats;
      const move = { type: 'input', seat, input: PLAYS[game].input(client.view, seat, this.#random) };
      // A chat line is stored at once, along with the ticks before it, so no tick could be lost.
      if (game === 'pacman') client.send(move);
      else await this.#ask(client.room.phase === 'over' ? { type: 'start' } : move);
      this.moves++;
      await sleep(PACE_MS);
    }
  }

  /** Joins again, and fails unless all that it was told is there. */
  async comeBack(server, socketOptions = {}) {
    const told = this.client;
    this.#points = this.#pointsTold();
    const back = await vi.waitUntil(() => this.#tryToJoin(server, socketOptions), { timeout: 40_000, interval: 250 });
    this.client = back;
    const [{ view, tick }] = back.all('view');
    expect([back.id, back.seats, back.room.host]).toEqual([told.id, told.seats, told.id]);
    expect(back.tick).toBeGreaterThanOrEqual(told.tick);
    expect(back.last('chat').id).toBeGreaterThanOrEqual(told.last('chat').id);
    // A match may have ended, and been stored, without its end being told.
    if (back.room.night) expect(pointsIn(back.room)).toBeGreaterThanOrEqual(this.#points);
    if (this.game === 'pacman') {
      expect(view.turn).toBeGreaterThanOrEqual(told.view.turn - TURNS_OF_SLACK);
      return;
    }
    const progress = ({ room }, seen) => [room.match.number, ...PROGRESS[this.game](seen)];
    const [before, after] = [progress(told, told.view), progress(back, view)];
    const changed = before.findIndex((count, place) => count !== after[place]);
    // It may be ahead by a move that was never answered, or by a tick that was stored and not yet told.
    const ticked = (tick - told.tick) % LOST_TICKS !== 0;
    if (!this.#unanswered && !ticked) expect(view).toEqual(told.view);
    else if (changed >= 0) expect(after[changed]).toBeGreaterThan(before[changed]);
  }

  /** Ends the match, because the scoreboard is sent only between matches, and fails unless the points are as told. */
  async expectPointsKept() {
    await this.client.sync();
    const points = this.#pointsTold();
    await this.#ask({ type: 'stop' });
    expect(pointsIn(this.client.room)).toBe(points);
  }

  /** A rescue that is given up is the shortest match that scores. */
  async #earnPoints() {
    await this.#ask({ type: 'choose', game: 'lemmings', options: { rules: 'rescue' } });
    await this.#ask({ type: 'start' });
    await this.#ask({ type: 'input', seat: 'player1', input: { type: 'give-up' } });
    await this.client.until(() => this.client.room.phase === 'over');
    expect(pointsIn(this.client.room)).toBeGreaterThan(0);
    await this.#ask({ type: 'stop' });
  }

  #pointsTold() {
    const latest = this.client.all('room').findLast(({ night }) => night);
    return latest ? pointsIn(latest) : this.#points;
  }

  /** Returns nothing if the server is away, or says to try later. */
  async #tryToJoin(server, socketOptions) {
    const client = await SocketClient.connect(server, this.code, socketOptions).catch(() => undefined);
    client?.send({ type: 'hello', protocol: 1, token: this.#token });
    await client?.until(() => client.view || client.closeCode);
    return client?.view && client;
  }

  /** Sends a message and then a chat line, whose echo shows that the message has been handled. */
  async #ask(message) {
    const { client } = this;
    const text = `line ${++this.#lines}`;
    const errors = client.all('error').length;
    const answered = () => client.last('chat')?.text === text;
    const unsaved = () =>
      client
        .all('error')
        .slice(errors)
        .some(({ code }) => code === 'not-saved');
    this.#unanswered = true;
    client.send(message);
    client.send({ type: 'chat', text });
    await client.until(() => answered() || unsaved() || client.closeCode);
    this.#unanswered = !answered();
    if (!this.#unanswered && client.room.phase === 'playing') this.#answers++;
  }
}
