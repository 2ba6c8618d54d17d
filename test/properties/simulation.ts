/** A party in one room, in which anything may happen. */
import { deepStrictEqual, ok } from 'node:assert/strict';
import { GAMES } from '../../server/games/built-in.ts';
import { DROP_MS } from '../../server/matches/state/match.ts';
import { openRound } from '../../server/rooms/state/room.ts';
import { GATHER_MS } from '../../server/sync/broadcaster.ts';
import { clientMessage } from '../../shared/client-messages.ts';
import { FORMATS } from '../../shared/party-protocol.ts';
import type { Random } from '../../shared/random.ts';
import { Party } from '../support/party.ts';
import { checkClients, checkNight, checkProgress, checkReplay, checkRoom, checkStored } from './invariants.ts';
import { anyMessage, anyOptions, MESSAGE_TYPES } from './messages.ts';
import { audited } from './ownership.ts';
import { seedRoom, weighted } from './seeds.ts';

/** Every rule set, with options that let a match end soon. */
export const RULE_SETS = [
  ['pacman', { rules: 'lab', maxTurns: 25 }],
  ['pacman', { rules: 'arcade', maze: '#######\n#PoO.H#\n#######', ghosts: 1 }],
  ['pacman', { rules: 'versus', target: 1000 }],
  ...['classic', 'castle', 'superhack', 'descent'].map((variant) => ['wumpus', { variant, rooms: 20, deadline: 3 }]),
  ...['colony', 'rescue', 'battle', 'editor'].map((rules) => ['lemmings', { rules, goal: 1 }]),
  ...['together', 'race', 'setter'].map((mode) => ['hangman', { mode, rounds: 1, seconds: 3 }]),
];

export const nameOf = (game, { rules, variant, mode }) => `${game} ${rules ?? variant ?? mode}`;

const COMMANDS = MESSAGE_TYPES.filter(
  (type) => !['hello', 'lag', 'pong', 'clock', 'visibility', 'signal', 'react', 'results', 'turn'].includes(type),
);
export const ANYTHING = {
  play: 40,
  wait: 20,
  host: 10,
  command: 14,
  join: 3,
  rejoin: 7,
  drop: 3,
  lag: 2,
  failStore: 1,
  slowStore: 4,
  crash: 1,
  hide: 1,
  blip: 1,
  leave: 1,
  swap: 1,
  replace: 1,
};
/** For long matches whose players keep changing. */
export const COMING_AND_GOING = {
  play: 50,
  wait: 8,
  host: 6,
  join: 2,
  rejoin: 12,
  drop: 2,
  hide: 1,
  blip: 4,
  leave: 4,
  swap: 5,
  replace: 4,
  changeHoldings: 4,
  crash: 1,
};

export class Simulation {
  /** Everybody who was ever let in, on their latest connection. */
  #guests = [];
  /** Those whose `hello` has not been answered. */
  #arriving = [];
  /** Each member's points when they were last seen. */
  #points = new Map<string, number>();
  #devices = 0;
  /** How many join at the start. If any do, the host keeps tables on. */
  #crowd = 0;
  #party: Party;
  #random: Random;
  #reached: Set<string>;
  #ruleSet;
  #tick = 0;
  /** Whether an input has been sent since the last check. */
  #sentInput = false;
  /** For each match, the tick in which an input came. In real time its effect is sent only with the next. */
  #untold = new WeakMap();
  #replayed = new Set();
  #mayReset = false;
  /** Whether the room has had time to recover since the store last failed. */
  #storing = true;
  /** Set while the store holds its writes back. */
  #release;
  #heldSince = 0;
  /** The room at the latest check, and when it was first seen. */
  #seen = { room: undefined, at: 0 };

  /** What it comes across is added to `reached`. */
  static async run({ random, ruleSet, steps, odds = ANYTHING, reached = new Set(), games = GAMES, crowd = 0 }) {
    const simulation = new Simulation();
    const party = await Party.open({
      games: games.map((game) => audited(game, reached)),
      festive: random.below(3) === 0,
    });
    party.code = seedRoom(party.store, random);
    await party.crash();
    simulation.#party = party;
    simulation.#random = random;
    simulation.#reached = reached;
    simulation.#ruleSet = ruleSet;
    await simulation.join({ token: party.hostToken, role: 'player' });
    simulation.#crowd = crowd;
    for (let count = 0; count < crowd; count++) await simulation.join();
    const taken = [];
    for (let step = 0; step < steps; step++) {
      taken.push(weighted(random, odds));
      try {
        await simulation[taken.at(-1)]();
        await simulation.#settle(taken.at(-1));
        simulation.#check();
      } catch (error) {
        error.message = `Step ${step}, after ${taken.slice(-8).join(', ')}: ${error.message}`;
        throw error;
      }
    }
  }

  get #connected() {
    return this.#guests.filter(({ connection }) => !connection.closed);
  }

  #oneOf(items) {
    return items.length > 0 ? this.#random.pick(items) : undefined;
  }

  #noteArrivals() {
    for (const guest of this.#arriving.filter(({ id }) => id)) {
      this.#guests = [...this.#guests.filter(({ id }) => id !== guest.id), guest];
    }
    this.#arriving = this.#arriving.filter(({ id }) => !id);
  }

  /** Ends a slow write after a few steps. One that has hung has paused the match, and recovery takes a second. */
  async #settle(step) {
    if (this.#release && step !== 'slowStore' && this.#random.below(4) === 0) {
      if (this.#party.live.latest !== this.#party.live.room) this.#reached.add('a change that waited');
      this.#release();
      this.#release = undefined;
      await this.#party.pass(this.#party.clock.now() - this.#heldSince > 2000 ? 2000 : 0);
    }
    this.#noteArrivals();
  }

  #check() {
    const party = this.#party;
    const { room, matches } = party.live;
    checkRoom(party);
    checkNight(party, this.#points, this.#mayReset);
    // A reset may be waiting for the store.
    this.#mayReset &&= party.live.latest !== room;
    const listening = this.#connected.filter(({ connection }) => !connection.behind);
    const tick = Math.max(
      this.#tick,
      ...listening.map(({ tick, connection }) => (connection.feed?.offset === 0 ? tick : 0)),
    );
    ok(Math.max(room.tick, ...[...matches.values()].map(({ latest }) => latest.tick)) >= tick, 'The tick went down.');
    this.#tick = tick;
    if (this.#release) return;

    const { pausedBy } = party.live.describe()(null);
    if (this.#storing) {
      checkProgress(party);
      checkStored(party);
    }
    for (const match of this.#sentInput ? matches.values() : []) this.#untold.set(match, match.latest.tick);
    this.#sentInput = false;
    if (room !== this.#seen.room) this.#seen = { room, at: party.clock.now() };
    checkClients(party, listening, {
      views: (match) => !match.latest.next.realTime || match.latest.tick !== this.#untold.get(match),
      patched: party.clock.now() >= this.#seen.at + GATHER_MS,
    });
    if (!room.round) return;
    this.#reached.add(nameOf(room.choice.game, room.choice.options));
    if (pausedBy) this.#reached.add(`paused by ${pausedBy}`);
    if (room.tables.length > 1) this.#reached.add(`${room.round.kind} with tables`);
    for (const table of room.tables) {
      const { number, standings, friendly, cutShort } = table.match;
      for (const { kind } of matches.get(number).latest.lineup.roster) this.#reached.add(kind);
      if (friendly) this.#reached.add('a friendly match');
      if (!standings || this.#replayed.has(number) || !this.#storing) continue;
      checkReplay(party, matches.get(number));
      this.#replayed.add(number);
      this.#reached.add(cutShort ? 'a match cut short' : `finished ${room.choice.game}`);
    }
  }

  async #send(guest, message) {
    if (!guest || !clientMessage.safeParse(message).success) return;
    const { live } = this.#party;
    const states = () => [...live.matches.values()].map(({ latest }) => latest);
    const [room, match] = [live.latest, states()];
    // Not `guest.send`, which would also run any wake that is due.
    const heard = guest.messages.length;
    this.#sentInput ||= message.type === 'input';
    this.#mayReset ||= message.type === 'reset-scores';
    guest.submit(clientMessage.parse(message));
    const refusal = guest.messages.slice(heard).find(({ type }) => type === 'error');
    ok(
      !refusal || (live.latest === room && states().every((state, index) => state === match[index])),
      `The room changed, and yet refused with ${refusal?.code}.`,
    );
    await this.#party.pass(0);
  }

  async play() {
    const guest = this.#oneOf(this.#connected.filter(({ seats }) => seats.length > 0));
    if (guest) await this.#send(guest, anyMessage('input', guest, this.#random));
  }

  async command() {
    const guest = this.#random.below(2) ? this.#host : this.#oneOf(this.#connected);
    const type = this.#random.below(4) ? this.#random.pick(COMMANDS) : 'sit';
    if (guest) await this.#send(guest, anyMessage(type, guest, this.#random));
  }

  get #host() {
    return this.#connected.find(({ id }) => id === this.#party.live.room.host);
  }

  /** The host keeps the party going, and brings it back to its rule set. */
  async host() {
    const [host, random, [game, options]] = [this.#host, this.#random, this.#ruleSet];
    if (!host) return;
    const { choice } = this.#party.live.room;
    if (nameOf(choice.game, choice.options) !== nameOf(game, options)) await this.#send(host, { type: 'stop' });
    if (openRound(this.#party.live.room)) {
      await this.#send(host, { type: 'resume' });
      // Chance seldom brings a match of Lemmings to its end.
      const input = { type: random.pick(['give-up', 'done', 'run', 'add']) };
      if (game === 'lemmings') await this.#send(host, { type: 'input', seat: host.seats[0], input });
      return;
    }
    if (this.#crowd > 0) {
      const settings = { tables: true, format: random.pick(FORMATS), rounds: 1, minutes: 1 };
      if (this.#party.live.room.schedule?.held === false) return;
      await this.#send(host, { type: 'settings', settings });
    }
    await this.#send(host, { type: 'choose', game, options: { ...anyOptions(game, random), ...options } });
    while (random.below(2) && !host.connection.closed) await this.#send(host, anyMessage('bot', host, random));
    await this.#send(host, { type: 'start' });
  }

  async wait() {
    const inRealTime = this.#party.match?.latest.next.realTime && this.#connected.length > 0;
    const long = inRealTime && this.#random.below(12) ? 3000 : 31_000;
    if (this.#random.below(30) === 0) this.#party.clock.jump(60_000);
    if (!this.#storing && !this.#release && this.#random.below(2)) {
      Object.assign(this.#party.store, { failing: false, losingAnswers: false });
      await this.#party.pass(2000);
      this.#storing = true;
    }
    await this.#party.pass(this.#random.pick([1, 125, 125, 400, 1000, 1000, 3000, long]));
  }

  async join(hello = { role: weighted(this.#random, { player: 5, program: 2, spectator: 1, display: 1 }) }) {
    const listens = {
      binary: this.#random.below(2) === 0,
      patches: this.#random.below(5) > 0,
      roomPatches: this.#random.below(2) === 0,
    };
    const { device = `the secret of device ${++this.#devices}` } = hello;
    const guest = Object.assign(await this.#party.join('Ann', { ...listens, ...hello, device }), { device });
    this.#arriving.push(guest);
    this.#noteArrivals();
    return guest;
  }

  /** Somebody who was behind catches up, or else somebody comes back, perhaps on a second connection. */
  async rejoin() {
    const late = this.#connected.find(({ connection }) => connection.behind);
    if (late) return this.lag(late, false);
    const guest = this.#oneOf(this.#guests.filter(({ connection }) => connection.closed)) ?? this.#oneOf(this.#guests);
    const back = await this.join({
      token: this.#random.below(2) ? guest?.token : undefined,
      device: guest?.device,
      role: 'player',
    });
    const wasPerson = guest?.room?.members.some(({ id, role }) => id === guest.id && role !== 'display');
    ok(!wasPerson || !back.id || back.id === guest.id, `${guest?.id} came back as ${back.id}.`);
  }

  #player() {
    return this.#oneOf(this.#connected.filter(({ room, seats }) => room && seats.length > 0));
  }

  async leave() {
    await this.#send(this.#player(), { type: 'leave' });
  }

  async swap() {
    const guest = this.#player();
    if (!guest) return;
    const seat = this.#oneOf(guest.room.seats.filter(({ open }) => open))?.id;
    if (this.#random.below(2)) await this.#send(guest, { type: 'stand', seat: guest.seats[0] });
    await this.#send(guest, { type: 'sit', seat });
  }

  /** Somebody leaves, and a newcomer takes that very seat. */
  async replace() {
    const guest = this.#player();
    if (!guest) return;
    const [seat] = guest.seats;
    await this.#send(guest, { type: 'leave' });
    const newcomer = await this.join({ role: 'spectator' });
    if (newcomer.id) await this.#send(newcomer, { type: 'sit', seat });
  }

  /** Random inputs seldom save a lemming, or kill one hunter and spare another. */
  async changeHoldings() {
    const guest = this.#player();
    if (!guest?.view) return;
    const act = (who, input) => this.#send(who, { type: 'input', seat: who.seats[0], input });
    if (guest.room.game === 'lemmings') {
      for (const type of ['add', 'step', 'step']) await act(guest, { type });
    }
    const hunter = guest.view.hunters?.find(({ seat }) => seat === guest.seats[0]);
    if (!hunter) return;
    const teammate = guest.view.hunters.find(({ alive, room }) => alive && hunter.tunnels.includes(room));
    const others = this.#connected.filter((other) => other !== guest && other.seats.length > 0);
    await act(guest, teammate ? { type: 'shoot', path: [teammate.room] } : { type: 'move', room: hunter.tunnels[0] });
    for (const other of others) await act(other, { type: 'wait' });
  }

  async hide() {
    const guest = this.#oneOf(this.#connected);
    if (guest) this.#party.live.clients.setHidden(guest.connection, !guest.connection.hidden);
    await this.#party.pass(0);
  }

  /** A player reloads, in under 5 s. They still have their seats, and a turn that was theirs. */
  async blip() {
    const [guest, { live }] = [this.#player(), this.#party];
    const match = live.matches.get(guest?.room.match?.number);
    const before = match?.latest;
    if (!guest || this.#release || !this.#storing || live.room.regroup || guest.member(guest.id).away) return;
    // A deadline is put off only once.
    if (guest.connection.behind || before?.extendedFor.length > 0) return;
    const { seats } = guest;
    const turns = before && !before.next.realTime ? seats.filter((seat) => before.next.waitingFor.includes(seat)) : [];
    await guest.drop();
    await this.#party.pass(this.#random.pick([0, 1000, DROP_MS - 1]));
    const back = await this.join({ token: guest.token, device: guest.device, role: 'player' });
    if (!openRound(live.room) || back.room.match?.number !== guest.room.match?.number || match.latest.result) return;
    deepStrictEqual(back.seats, seats);
    if (turns.length === 0 || seats.length > 1) return;
    const { state, next } = match.latest;
    const { round } = match.info.rules.view(state, []);
    ok(
      next.waitingFor.includes(turns[0]) && round === match.info.rules.view(before.state, []).round,
      `${turns} lost a turn.`,
    );
    this.#reached.add('a reload in mid-turn');
  }

  async drop() {
    await this.#oneOf(this.#connected)?.drop();
  }

  async lag(guest = this.#oneOf(this.#connected), behind = true) {
    if (guest) this.#party.live.clients.setBehind(guest.connection, behind);
    await this.#party.pass(0);
  }

  failStore() {
    this.#party.store[this.#random.pick(['failing', 'losingAnswers'])] = true;
    this.#storing = false;
  }

  /** The next few steps pile up behind one write. */
  slowStore() {
    if (this.#release) return;
    this.#release = this.#party.store.hold();
    this.#heldSince = this.#party.clock.now();
  }

  async crash() {
    const returning = this.#connected.filter(() => this.#random.below(4));
    if (openRound(this.#party.live.room)) this.#reached.add(`crashed in ${this.#party.live.room.choice.game}`);
    for (const { connection } of [...this.#guests, ...this.#arriving.splice(0)]) connection.closed = true;
    this.#release = undefined;
    await this.#party.crash(this.#random.pick([0, 5000, 3_600_000]));
    this.#storing = true;
    for (const { token, device } of returning) {
      this.#check();
      await this.join({ token, device, role: 'player' });
    }
  }
}
