import { LIMITS } from '../../shared/limits.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm } from '../clock.ts';
import { LiveMatch, type MatchOwner, type StoredMatch } from '../matches/live-match.ts';
import { newMatch } from '../matches/state/step.ts';
import type { BatchWriter } from '../store/batch-writer.ts';
import { CommitQueue, type Reply } from '../store/commit-queue.ts';
import type { Lease } from '../store/store.ts';
import { TokenBucket } from '../token-bucket.ts';
import { hashToken } from '../tokens.ts';
import type { Checkpoint } from './checkpoint.ts';
import { RoomClients } from './clients.ts';
import type { RoomDeps } from './deps.ts';
import { Persister, type RoomAndMatch } from './persister.ts';
import { readsOptions } from './state/commands.ts';
import { lineupOf, setupOf } from './state/match-control.ts';
import type { Room } from './state/room.ts';
import { roomMessage } from './state/room-message.ts';
import { mustStoreFirst, type RoomEvent, roomWakeAt, stepRoom } from './state/step.ts';

/** How often a room tries the store again after a failure. */
const RETRY_MS = 1000;

/** A running room. It steps each event, stores the result, and only then tells its clients and directs its match. */
export class LiveRoom {
  readonly clients: RoomClients;
  readonly #deps: RoomDeps;
  readonly #queue: CommitQueue<RoomAndMatch>;
  readonly #matches = new Set<LiveMatch>();
  readonly #persister: Persister;
  readonly #alarm: Alarm;
  readonly #setUpTime = new TokenBucket(LIMITS.setUpMsBurst, LIMITS.setUpMsPerSecond);
  #stalled = false;
  #closed = false;

  /** Throws if the room or its match cannot be shown, so that a bad room fails now and not when its players return. */
  constructor({ room, match: stored }: Checkpoint, lease: Lease, writer: BatchWriter, deps: RoomDeps) {
    this.#deps = deps;
    this.clients = new RoomClients(this, deps);
    this.#alarm = new Alarm(deps, () => this.submit({ type: 'wake' }));
    const match = stored && this.#openMatch(room, stored);
    this.#queue = new CommitQueue({ room, match }, () => this.#persister.requestWrite());
    const state = { queue: this.#queue, matches: this.#matches, onFailure: () => this.#rollBack() };
    this.#persister = new Persister(lease, state, writer, deps.log);
    this.describe();
    this.#setAlarm();
  }

  /** The room as clients know it. */
  get room(): Room {
    return this.#queue.confirmed.room;
  }

  /** The room with the changes that wait for the store. */
  get latest(): Room {
    return this.#queue.latest.room;
  }

  get match(): LiveMatch | undefined {
    return this.#queue.confirmed.match;
  }

  get lease(): Lease {
    return this.#persister.lease;
  }

  get isDirty(): boolean {
    return this.#persister.isDirty;
  }

  describe(): RoomMessage {
    const { clock, games } = this.#deps;
    const { room, match } = this.#queue.confirmed;
    const status = { now: clock.now(), games, match: match?.latest, replay: match?.info.id, stalled: this.#stalled };
    return roomMessage(room, status);
  }

  /** An event with a `reply` is a client's, and is refused if too many are waiting. */
  submit(event: RoomEvent, reply?: Reply): void {
    const before = this.#queue.latest;
    if (this.#closed) {
      reply?.(refuse('room-moving'));
    } else if (reply && this.#queue.length >= LIMITS.queuedEvents) {
      reply(refuse('room-busy', { limit: LIMITS.queuedEvents }));
    } else {
      const after = this.#step(before, event);
      if (after instanceof Refusal) this.#queue.answer(reply, after);
      else if (after.room === before.room) this.#queue.answer(reply);
      else this.#push(before, event, after, reply);
      this.#setAlarm();
    }
  }

  /** Resolves to whether everything is stored. */
  async flush(): Promise<boolean> {
    return !this.isDirty || this.#persister.write();
  }

  /** Pauses the match and the room's deadlines until a write succeeds, so that no more play can be lost. */
  stall(): void {
    if (this.#stalled || this.#closed) return;
    this.#setStalled(true);
    const { clock } = this.#deps;
    const retry = async (): Promise<void> => {
      if (this.#closed) return;
      if (await this.#persister.write()) this.#setStalled(false);
      else clock.at(clock.now() + RETRY_MS, retry);
    };
    clock.at(clock.now() + RETRY_MS, retry);
  }

  close(code: number): void {
    this.#closed = true;
    this.#setAlarm();
    for (const match of this.#matches) match.close();
    this.clients.closeAll(code);
  }

  #step({ room, match }: RoomAndMatch, event: RoomEvent): RoomAndMatch | Refusal {
    const { clock, games } = this.#deps;
    const now = clock.now();
    // A short message can make the game read the largest maze again, so such commands are limited by the time that they take.
    const metered = event.type === 'command' && readsOptions(event.command);
    if (metered && this.#setUpTime.left(now) <= 0)
      return refuse('set-up-too-often', { limit: LIMITS.setUpMsPerSecond });
    try {
      const next = stepRoom(room, event, { now, games, match: match?.latest });
      if (next instanceof Refusal) return next;
      if (!next.match || next.matches === room.matches) return { room: next, match: next.match ? match : undefined };
      const started = newMatch(setupOf(next, next.match), games.rules(next.choice.game));
      return { room: next, match: this.#openMatch(next, { match: started }) };
    } catch (error) {
      this.#gameThrew(error, event.type !== 'match-failed');
      return refuse('game-failed');
    } finally {
      if (metered) this.#setUpTime.charge(now, clock.now() - now);
    }
  }

  #push(before: RoomAndMatch, event: RoomEvent, after: RoomAndMatch, reply: Reply | undefined): void {
    const storeFirst = mustStoreFirst(before.room, event, after.room);
    this.#queue.push({ state: after, storeFirst, reply, confirm: () => this.#confirm(before, event, after) });
    if (after.match === before.match) return;
    // A match that is being stopped must not change while the stop is stored.
    before.match?.setPaused(true);
    if (after.match?.latest.result) this.submit({ type: 'match-ended' });
  }

  #confirm(before: RoomAndMatch, event: RoomEvent, after: RoomAndMatch): void {
    if (before.match && before.match !== after.match) this.#closeMatch(before.match);
    // In this order, because the `room` message has the match's countdown, and clients need that message before a view.
    this.#pauseOrResume();
    this.clients.announce(before.room, event, after.room);
    this.#reseat();
    if (after.match !== before.match || event.type === 'match-ended') after.match?.sendViews();
  }

  /** The match, unless the store is failing or the match is about to be stopped. */
  get #activeMatch(): LiveMatch | undefined {
    return !this.#stalled && this.match === this.#queue.latest.match ? this.match : undefined;
  }

  #pauseOrResume(): void {
    this.match?.setPaused(!this.#activeMatch || this.room.match?.pausedBy !== null);
  }

  #reseat(): void {
    if (!this.room.regroup) this.#activeMatch?.reseat(lineupOf(this.room));
  }

  #setStalled(stalled: boolean): void {
    this.#stalled = stalled;
    this.#pauseOrResume();
    if (this.room.match?.pausedBy === null && !this.room.match.standings) this.clients.announceNow();
    this.#reseat();
    this.#setAlarm();
    // A change of presence may have been rolled back.
    if (!stalled) this.clients.updatePresence();
  }

  /** After a failed write, undoes and refuses everything that clients have not been told of. */
  #rollBack(): void {
    const replies = [...[...this.#matches].flatMap((match) => match.rollBack()), ...this.#queue.rollBack()];
    for (const match of this.#matches) if (match !== this.match) this.#closeMatch(match);
    this.stall();
    this.#pauseOrResume();
    this.match?.sendViews();
    for (const reply of replies) reply(refuse(this.#closed ? 'room-moving' : 'not-saved'));
  }

  #setAlarm(): void {
    this.#alarm.set(this.#stalled || this.#closed ? Infinity : roomWakeAt(this.latest));
  }

  #openMatch(
    { salt, matches, choice }: Room,
    { match, recorded }: Pick<StoredMatch, 'match'> & Partial<StoredMatch>,
  ): LiveMatch {
    const { games } = this.#deps;
    const { game, options } = choice;
    const rules = games.rules(game);
    const info = {
      // Hashed with a secret, so that one replay's link gives away no other.
      id: hashToken(`${salt} ${matches}`).slice(0, 16),
      game,
      rules,
      board: (state: unknown) => games.attempt(game, () => rules.board?.(options, state), undefined),
    };
    const owner: MatchOwner = {
      audience: () => this.clients.connections,
      requestWrite: () => this.#persister.requestWrite(),
      ended: () => this.submit({ type: 'match-ended' }),
      clockShifted: () => this.clients.announceNow(),
      failed: (error) => this.#gameThrew(error, live === this.#queue.latest.match),
    };
    const live = new LiveMatch(info, match, recorded, owner, this.#deps);
    this.#matches.add(live);
    return live;
  }

  #closeMatch(match: LiveMatch): void {
    match.close();
    this.#matches.delete(match);
  }

  /** A game that throws loses its match. The room goes back to its lobby. */
  #gameThrew(error: unknown, endsMatch: boolean): void {
    const { code, choice, match } = this.latest;
    this.#deps.log.error({ err: error, room: code, game: choice.game }, 'A game threw');
    if (match && endsMatch) this.submit({ type: 'match-failed' });
  }
}
