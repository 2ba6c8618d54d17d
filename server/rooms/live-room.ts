import type { SeatId } from '../../shared/game.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm, type Time } from '../clock.ts';
import { LiveMatch, type MatchOwner, type StoredMatch } from '../matches/live-match.ts';
import { newMatch } from '../matches/state/step.ts';
import type { BatchWriter } from '../store/batch-writer.ts';
import { CommitQueue, type Reply } from '../store/commit-queue.ts';
import type { Lease } from '../store/store.ts';
import { hashToken } from '../tokens.ts';
import type { Checkpoint } from './checkpoint.ts';
import { RoomClients } from './clients.ts';
import { CostMeter } from './cost-meter.ts';
import type { RoomDeps } from './deps.ts';
import { Persister, type PersisterOwner, type RoomAndMatch } from './persister.ts';
import { lineupOf, setupOf } from './state/match-control.ts';
import { openMatch, type Room } from './state/room.ts';
import { roomMessage } from './state/room-message.ts';
import { mustStoreFirst, type RoomEvent, roomWakeAt, stepRoom } from './state/step.ts';

/** How often a room tries the store again after a failure. */
const RETRY_MS = 1000;
/** A change that is still not stored after this many periodic flushes stalls the room. */
const MOST_MISSED_FLUSHES = 3;

/** A running room. It steps each event, stores the result, and only then tells its clients and directs its match. */
export class LiveRoom {
  readonly clients: RoomClients;
  readonly costs: CostMeter;
  readonly #deps: RoomDeps;
  readonly #queue: CommitQueue<RoomAndMatch>;
  readonly #matches = new Set<LiveMatch>();
  readonly #persister: Persister;
  readonly #alarm: Alarm;
  /** Set while the store is failing: when to try a write again, or `Infinity` while one is being tried. */
  #retryAt: Time | undefined;
  #closed = false;

  /** Throws if the room or its match cannot be shown, so that a bad room fails now and not when its players return. */
  constructor({ room, match: stored }: Checkpoint, lease: Lease, writer: BatchWriter, deps: RoomDeps) {
    this.#deps = deps;
    this.clients = new RoomClients(this, deps);
    this.costs = new CostMeter(deps.clock);
    this.#alarm = new Alarm(deps, () => this.#onAlarm());
    const match = stored && this.#createMatch(room, stored);
    this.#queue = new CommitQueue({ room, match }, () => this.#persister.requestWrite());
    const owner: PersisterOwner = {
      queue: this.#queue,
      matches: this.#matches,
      costs: this.costs,
      // The sockets of a closed room are gone, so a newcomer whose `hello` was stored now would never get their token.
      beforeWrite: () => this.#closed && this.#rollBack(),
      onSuccess: () => this.#endStall(),
      onFailure: () => this.#rollBack(),
    };
    this.#persister = new Persister(lease, owner, writer, deps.log);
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

  submit(event: RoomEvent, reply?: Reply): void {
    const before = this.#queue.latest;
    const after = this.#closed ? refuse('room-moving') : this.#step(before, event);
    if (after instanceof Refusal) this.#queue.answer(reply, after);
    else if (after.room === before.room) this.#queue.answer(reply);
    else this.#push(before, event, after, reply);
    this.#setAlarm();
  }

  /** Resolves to whether everything is stored. */
  async flush(): Promise<boolean> {
    return !this.isDirty || this.#persister.write();
  }

  /** Called at each periodic flush. A store that is too slow counts as failing, which limits what a crash can lose. */
  checkStoreLag(): void {
    if (this.#persister.countFlush() > MOST_MISSED_FLUSHES) this.stall();
  }

  /** Pauses the match and the room's deadlines until a write succeeds. */
  stall(): void {
    const wasStalled = this.#stalled;
    this.#retryAt = Math.min(this.#retryAt ?? Infinity, this.#deps.clock.now() + RETRY_MS);
    this.#setAlarm();
    this.#pauseOrResume();
    if (!wasStalled) this.#sendStallNotice();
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
    try {
      const next = stepRoom(room, event, { now, games, match: match?.latest });
      if (next instanceof Refusal) return next;
      if (!next.match || next.matches === room.matches) return { room: next, match: next.match ? match : undefined };
      const started = newMatch(setupOf(next, next.match), games.rules(next.choice.game));
      return { room: next, match: this.#createMatch(next, { match: started }) };
    } catch (error) {
      this.#gameThrew(error, event.type !== 'match-failed');
      return refuse('game-failed');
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
    this.clients.sendChange(before.room, event, after.room);
    this.#reseat();
    if (after.match !== before.match || event.type === 'match-ended') after.match?.sendViews();
  }

  get #stalled(): boolean {
    return this.#retryAt !== undefined;
  }

  /** False while the store is failing, and while a command that stops the match waits for the store. */
  get #matchMayChange(): boolean {
    return !this.#stalled && this.match === this.#queue.latest.match;
  }

  #pauseOrResume(): void {
    const mayRun = this.#matchMayChange && this.room.match?.pausedBy === null;
    this.match?.setPaused(!mayRun);
  }

  #reseat(): void {
    if (this.#matchMayChange && !this.room.regroup) this.match?.reseat(lineupOf(this.room));
  }

  /** Clients see a stall only as the pause of a match that would otherwise be running. */
  #sendStallNotice(): void {
    if (openMatch(this.room)?.pausedBy === null) this.clients.sendRoomNow();
  }

  /** Called after every successful write. It repeats what a rollback may have undone. */
  #endStall(): void {
    if (!this.#stalled) return;
    this.#retryAt = undefined;
    if (this.#queue.latest.match?.hasFailed) this.submit({ type: 'match-failed' });
    this.#pauseOrResume();
    this.#sendStallNotice();
    this.#reseat();
    this.clients.updatePresence();
  }

  /** Undoes and refuses everything that clients have not been told of. */
  #rollBack(): void {
    const replies = [...[...this.#matches].flatMap((match) => match.rollBack()), ...this.#queue.rollBack()];
    for (const match of this.#matches) if (match !== this.match) this.#closeMatch(match);
    this.stall();
    this.match?.sendViews();
    for (const reply of replies) reply(refuse(this.#closed ? 'room-moving' : 'not-saved'));
  }

  #setAlarm(): void {
    this.#alarm.set(this.#closed ? Infinity : (this.#retryAt ?? roomWakeAt(this.latest)));
  }

  #onAlarm(): void {
    if (this.#stalled) {
      this.#retryAt = Infinity;
      this.#persister.requestWrite();
    } else {
      this.submit({ type: 'wake' });
    }
  }

  #createMatch(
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
      board: (state: unknown, seat: SeatId) =>
        games.attempt(game, () => rules.board?.(options, state, seat), undefined),
    };
    const owner: MatchOwner = {
      audience: () => this.clients.connections,
      requestWrite: () => this.#persister.requestWrite(),
      ended: () => this.submit({ type: 'match-ended' }),
      blockingChanged: () => this.submit({ type: 'wake' }),
      clockShifted: () => this.clients.sendRoomNow(),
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
