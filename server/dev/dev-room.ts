/** Stands between the party's room and its state machines, to keep the history and to catch what the game throws. */
import type { Game } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Time } from '../clock.ts';
import type { Match, MatchRules } from '../matches/state/match.ts';
import { pause } from '../matches/state/match-time.ts';
import type { MatchEvent } from '../matches/state/step.ts';
import type { Supervisor } from '../rooms/deps.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { lineupOf, setupOf } from '../rooms/state/match-control.ts';
import { type Context, playingTables, type Room } from '../rooms/state/room.ts';
import { type RoomEvent, stepRoom } from '../rooms/state/step.ts';
import { checkedStep, checkMatch } from './checked-step.ts';
import { GameFault } from './faults.ts';
import { History } from './history.ts';
import { Players } from './players.ts';
import { cannot, type Edit, inTurn, paused, reopened } from './room-edits.ts';

/** The match that the page inspects, which is that of the first table. */
export interface Followed {
  history: History;
  /** With any pause since the history's present step. */
  latest: Match;
  readonly atStart: Room;
}

interface Listener {
  changed(): void;
  /** The step was not taken, and the match is being paused. */
  threw(fault: unknown): void;
}

const NOT_PLAYED = cannot('The game failed on this input. The page of lantern dev says why.');

export class DevRoom implements Supervisor {
  readonly players = new Players();
  /** The server holds on to this one object, so `useRules` changes its members. */
  readonly rules = {} as Game;
  readonly #listener: Listener;
  readonly #edits = new WeakMap<RoomEvent, Edit>();
  #live: LiveRoom | undefined;
  #followed: Followed | undefined;
  /** Set while the room makes a match that is to go on from here. */
  #restoring: Followed | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get live(): LiveRoom {
    if (!this.#live) throw new Error('The party is not open yet.');
    return this.#live;
  }

  get followed(): Followed | undefined {
    return this.#live?.latest.round ? this.#followed : undefined;
  }

  open(live: LiveRoom): void {
    this.#live = live;
  }

  useRules(rules: Game): void {
    for (const name of Object.keys(this.rules)) Reflect.deleteProperty(this.rules, name);
    const setup: Game['setup'] = (...values) =>
      this.#restoring ? this.#restoring.latest.state : rules.setup(...values);
    Object.assign(this.rules, rules, { setup });
  }

  /** The room takes the step at once. Resolves when its clients have been told. */
  edit(...edits: Edit[]): Promise<Refusal | undefined> {
    const event: RoomEvent = { type: 'wake' };
    this.#edits.set(event, inTurn(...edits));
    return new Promise((resolve) => this.live.submit(event, resolve));
  }

  /** Goes on from this match, in place of the one that is on. */
  restore(followed: Followed, isPaused: boolean, ...first: Edit[]): Promise<Refusal | undefined> {
    this.#restoring = followed;
    try {
      return this.edit(...first, reopened(followed.atStart, isPaused));
    } finally {
      this.#restoring = undefined;
    }
  }

  /** Tells the matches of any change of seats that they have missed by throwing. */
  reseat(): void {
    const { room, matches } = this.live;
    for (const table of playingTables(room)) matches.get(table.match.number)?.reseat(lineupOf(room, table));
  }

  stepRoom(room: Room, event: RoomEvent, context: Context): Room | Refusal {
    this.#listener.changed();
    // The throw was outside any match, as in setting up another, so the one that is on may stay.
    if (event.type === 'match-failed' && event.match === undefined) return room;
    const edit = this.#edits.get(event);
    if (edit) return edit(room, context);
    const seen = event.type === 'presence' ? { ...event, ...this.players.presence(event, room) } : event;
    return stepRoom(room, seen, context);
  }

  takeMatch(room: Room, number: number, fresh: Match): ReturnType<Supervisor['takeMatch']> {
    const restored = this.#restoring;
    const match = restored ? { ...restored.latest, origin: null, beat: fresh.beat, tick: fresh.tick } : fresh;
    try {
      checkMatch(match, this.rules);
    } catch (error) {
      throw Object.assign(GameFault.of(error), { during: 'the match was set up' });
    }
    const [table] = playingTables(room);
    let followed: Followed | undefined;
    if (table?.match.number === number) {
      const history = restored?.history ?? new History(setupOf(room, table, this.live.context), match);
      followed = { history, latest: match, atStart: restored?.atStart ?? room };
      this.#followed = followed;
    }
    let countsDown = !restored;
    const step = (before: Match, event: MatchEvent, { searchLimits }: MatchRules, now: Time): Match | Refusal => {
      // A real-time match counts down when it starts, but not each time that its author has looked at something.
      const skipsCountdown = event.type === 'resume' && !countsDown && before.origin === null && !before.result;
      if (event.type === 'resume') countsDown = false;
      const own = followed === this.#followed ? followed : undefined;
      const rules = { ...this.rules, searchLimits };
      const after = skipsCountdown
        ? { ...before, origin: now - before.now }
        : this.#step(before, event, rules, now, own);
      if (own && !(after instanceof Refusal)) own.latest = after;
      this.#listener.changed();
      return after;
    };
    return { match, step };
  }

  #step(before: Match, event: MatchEvent, rules: Game, now: Time, followed: Followed | undefined): Match | Refusal {
    const isPlay = event.type === 'input' || event.type === 'wake' || event.type === 'reseat';
    try {
      const check = isPlay ? checkMatch : () => {};
      const { after, acts } = checkedStep(before, event, rules, now, check);
      if (!(after instanceof Refusal)) {
        if (isPlay && after !== before) followed?.history.add(event, after, acts);
      } else if (event.type === 'input' && after.code !== 'paused') {
        const input = event.input instanceof Uint8Array ? [...event.input] : (event.input as Json);
        followed?.history.addRefused(acts[0] ?? { seat: event.seat, input, refusal: after.message });
      }
      return after;
    } catch (fault) {
      this.#listener.threw(fault);
      // The room may be in the middle of a step of its own.
      queueMicrotask(() => void this.edit(paused(true)));
      return event.type === 'input' ? NOT_PLAYED : pause(before, now);
    }
  }
}
