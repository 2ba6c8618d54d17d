import { performance } from 'node:perf_hooks';
import type { Command, Hello, Signal } from '../../shared/client-messages.ts';
import { LIMITS } from '../../shared/limits.ts';
import { CLOSE } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Cancel } from '../clock.ts';
import type { Lease } from '../store/store.ts';
import { Broadcaster } from '../sync/broadcaster.ts';
import type { Connection } from '../sync/connection.ts';
import { errorFrame, Frame } from '../sync/frame.ts';
import { Scene } from '../sync/view-cache.ts';
import { TokenBucket } from '../token-bucket.ts';
import { hashToken, newToken } from '../tokens.ts';
import type { RoomDeps } from './deps.ts';
import type { Draft, Persister } from './persister.ts';
import { memberWithToken } from './state/members.ts';
import type { Context, Room, Time } from './state/room.ts';
import { relayed } from './state/signals.ts';
import { type RoomEvent, step, wakeAt } from './state/step.ts';
import { isRealTime, isSetUp, mustStore } from './traffic.ts';

interface Job {
  /** Made when its turn comes, because it may depend on the jobs before it. */
  event(): RoomEvent;
  refused(refusal: Refusal): void;
  /** Runs once the next room is adopted, before views go out. */
  done?(): void;
}

/** How soon the room's own events are tried again when the store has failed. */
const RETRY_MS = 1000;

/** Refusals of a `hello` that are worth another try. */
const PASSING = ['not-saved', 'room-busy', 'room-moving', 'game-failed'];

/** A room in play. It takes events one at a time: step, commit, and only then adopt and tell. */
export class LiveRoom {
  readonly #keeper: Persister;
  readonly #deps: RoomDeps;
  readonly #audience = new Broadcaster();
  readonly #queue: Job[] = [];
  readonly #setUpTime = new TokenBucket(LIMITS.setUpMsBurst, LIMITS.setUpMsPerSecond);
  #working = false;
  #closed = false;
  #timer: { readonly at: Time; readonly cancel: Cancel } | undefined;
  #retryAt: Time | undefined;

  constructor(keeper: Persister, deps: RoomDeps) {
    this.#keeper = keeper;
    this.#deps = deps;
  }

  get room(): Room {
    return this.#keeper.room;
  }

  get hold(): Lease {
    return this.#keeper.hold;
  }

  /** Whether it has real-time changes that are not stored. */
  get unsaved(): boolean {
    return this.#keeper.unsaved;
  }

  /** Stores the real-time changes, and says whether it could. */
  async flush(): Promise<boolean> {
    const saved = await this.#keeper.flush();
    if (!saved) this.stall();
    return saved;
  }

  /** Pauses the match until a write succeeds. */
  stall(): void {
    this.#own(() => ({ type: 'stall' }));
  }

  join(connection: Connection, { name, role = 'player', token: offered }: Hello): void {
    const token = offered && role !== 'display' && this.#knows(offered) ? offered : newToken();
    const tokenHash = hashToken(token);
    this.#submit({
      event: () => ({ type: 'join', arrival: { tokenHash, name, role } }),
      refused: (why) => connection.close(PASSING.includes(why.code) ? CLOSE.tryLater : CLOSE.refused, why),
      done: () => {
        const member = memberWithToken(this.room, tokenHash)?.id ?? '';
        if (connection.closed) return this.updatePresence();
        this.#audience.admit(member, connection);
        connection.welcome(new Frame({ type: 'welcome', member, token, build: this.#deps.build }));
        this.#audience.brief(connection, this.room, this.#context());
      },
    });
  }

  command(connection: Connection, command: Command): void {
    this.#submit({
      event: () => ({ type: 'command', member: connection.member, command }),
      refused: (why) => connection.send(errorFrame(why)),
    });
  }

  signal(connection: Connection, signal: Signal): void {
    const message = relayed(this.room, connection.member, signal, this.#deps.games);
    if (message instanceof Refusal) connection.send(errorFrame(message));
    else this.#audience.broadcast(new Frame(message), connection);
  }

  tellLag(connection: Connection): void {
    const isHost = connection.member !== null && connection.member === this.room.host;
    connection.send(
      isHost ? new Frame({ type: 'lag', members: this.#audience.lags() }) : errorFrame(refuse('host-only')),
    );
  }

  disconnect(connection: Connection): void {
    connection.closed = true;
    this.#audience.drop(connection);
    this.updatePresence();
  }

  setBehind(connection: Connection, behind: boolean): void {
    connection.behind = behind;
    if (!behind && connection.member) this.#audience.brief(connection, this.room, this.#context());
    this.updatePresence();
  }

  updatePresence(): void {
    this.#own(() => ({ type: 'roll', here: this.#audience.here(this.room) }));
  }

  close(code: number): void {
    this.#closed = true;
    this.#timer?.cancel();
    this.#audience.closeAll(code);
    for (const job of this.#queue.splice(0)) job.refused(refuse('room-moving'));
  }

  #knows(token: string): boolean {
    const hash = hashToken(token);
    return this.room.invitation?.tokenHash === hash || memberWithToken(this.room, hash) !== undefined;
  }

  #context(): Context {
    return { now: this.#deps.clock.now(), games: this.#deps.games };
  }

  #submit(job: Job): void {
    if (this.#closed) job.refused(refuse('room-moving'));
    else if (this.#queue.length < LIMITS.queuedEvents) this.#enqueue(job);
    else job.refused(refuse('room-busy', { limit: LIMITS.queuedEvents }));
  }

  /** An event of the room's own. Nobody can be told if it fails, so the room tries again. */
  #own(event: () => RoomEvent): void {
    this.#enqueue({ event, refused: this.#retryLater });
  }

  readonly #retryLater = (): void => {
    this.#retryAt = this.#deps.clock.now() + RETRY_MS;
  };

  readonly #waking: Job = { event: () => ({ type: 'wake' }), refused: this.#retryLater };

  #enqueue(job: Job): void {
    if (this.#closed) return;
    this.#queue.push(job);
    if (!this.#working) this.#work();
  }

  /** It stops only for the store, so real-time events run to their end within the call that brought them. */
  #work(): void {
    this.#working = true;
    for (let job = this.#queue.shift(); job; job = this.#queue.shift()) {
      const event = job.event();
      const before = this.room;
      const draft = this.#draft(job, event);
      if (!draft) continue;
      if (mustStore(before, event, draft.room)) return void this.#commit(job, event, draft);
      this.#keeper.note(draft);
      if (event.type === 'stall') this.#retryLater();
      this.#tell(job, event, before, draft);
    }
    this.#working = false;
    this.#setTimer();
  }

  async #commit(job: Job, event: RoomEvent, draft: Draft): Promise<void> {
    const before = this.room;
    // Or a queue that is never empty would keep every tick and deadline from coming.
    this.#setTimer();
    const saved = await this.#keeper.commit(draft);
    if (this.#closed) return job.refused(refuse('room-moving'));
    if (saved) {
      this.#tell(job, event, before, draft);
    } else {
      job.refused(refuse('not-saved'));
      this.#queue.unshift({ event: () => ({ type: 'stall' }), refused: this.#retryLater });
    }
    this.#work();
  }

  #draft(job: Job, event: RoomEvent): Draft | undefined {
    try {
      const next = isSetUp(event) ? this.#meteredStep(event) : step(this.room, event, this.#context());
      if (!(next instanceof Refusal)) return this.#keeper.draft(next, this.#sceneOf(event, next));
      job.refused(next);
    } catch (error) {
      this.#fault(error, event);
      job.refused(refuse('game-failed'));
    }
    return undefined;
  }

  /** A tiny message can ask for the largest maze to be read again, so set-up is limited by the time that it takes. */
  #meteredStep(event: RoomEvent): Room | Refusal {
    const context = this.#context();
    if (this.#setUpTime.left(context.now) <= 0) return refuse('set-up-too-often', { limit: LIMITS.setUpMsPerSecond });
    const next = step(this.room, event, context);
    this.#setUpTime.owe(context.now, this.#deps.clock.now() - context.now);
    return next;
  }

  /** A game that throws loses its match, ahead of anything else that is waiting. The room goes on. */
  #fault(error: unknown, event: RoomEvent): void {
    this.#deps.log.error({ err: error, room: this.room.code, game: this.room.choice.game }, 'A game threw');
    if (!this.room.match || event.type === 'fault') return;
    this.#queue.unshift({
      event: () => ({ type: 'fault' }),
      refused: this.#retryLater,
      done: () => this.#audience.broadcast(errorFrame(refuse('game-failed'))),
    });
  }

  #sceneOf(event: RoomEvent, next: Room): Scene | undefined {
    // The effect of a real-time input goes out with the next tick.
    if (!next.match || (event.type === 'command' && isRealTime(this.room, event, next))) return undefined;
    return new Scene(next.match.state, this.#deps.games.rules(next.choice.game));
  }

  #tell(job: Job, event: RoomEvent, before: Room, { room: next, scene }: Draft): void {
    if (next.match && !scene) return;
    if (event.type === 'command' && event.command.type === 'remove') this.#audience.expel(event.command.member);
    this.#audience.announce(before, next, this.#context());
    job.done?.();
    try {
      if (scene) this.#audience.show(scene, next.tick);
    } catch (error) {
      this.#fault(error, event);
    }
  }

  #setTimer(): void {
    const at = this.#retryAt ?? wakeAt(this.room);
    if (at === (this.#timer?.at ?? Infinity)) return;
    this.#timer?.cancel();
    this.#timer = at === Infinity ? undefined : { at, cancel: this.#deps.clock.at(at, this.#wake) };
  }

  readonly #wake = (): void => {
    const { clock, meter } = this.#deps;
    const lateMs = clock.now() - (this.#timer?.at ?? 0);
    const start = performance.now();
    this.#timer = undefined;
    const retrying = this.#retryAt !== undefined;
    this.#retryAt = undefined;
    if (retrying) this.updatePresence();
    else this.#enqueue(this.#waking);
    meter?.woke(lateMs, performance.now() - start);
  };
}
