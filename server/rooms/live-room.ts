import type { SeatId } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm, type Time } from '../clock.ts';
import { LiveMatch, type MatchOwner, type StoredMatch } from '../matches/live-match.ts';
import { warnIfUnstorable } from '../matches/storage-warning.ts';
import type { BatchWriter } from '../store/batch-writer.ts';
import { CommitQueue, type Reply } from '../store/commit-queue.ts';
import type { ProfileEntry } from '../store/profiles/types.ts';
import type { Lease } from '../store/store.ts';
import type { RoomMessages } from '../sync/broadcaster.ts';
import type { Checkpoint } from './checkpoint.ts';
import { RoomClients } from './clients.ts';
import { replayId } from './codes.ts';
import { CostMeter } from './cost-meter.ts';
import type { RoomDeps } from './deps.ts';
import { Persister, type PersisterOwner, type RoomAndMatches } from './persister.ts';
import { entriesOf, lastEntriesOf } from './profile-entries.ts';
import { lineupOf } from './state/match-control.ts';
import {
  type Context,
  memberOf,
  openRound,
  type PlayTime,
  playingTables,
  type Room,
  type TableMatch,
} from './state/room.ts';
import { roomMessages } from './state/room-message.ts';
import { mustStoreFirst, type RoomEvent, roomWakeAt, stepRoom } from './state/step.ts';
import { playTime, stopClock } from './tables/play-time.ts';
import { setUpMatches } from './tables/set-up.ts';

/** How often a room tries the store again after a failure. */
const RETRY_MS = 1000;
/** A change that is still not stored after this many periodic flushes stalls the room. */
const MOST_MISSED_FLUSHES = 3;

/** A running room. It steps each event, stores the result, and only then tells its clients and directs its matches. */
export class LiveRoom {
  readonly clients: RoomClients;
  readonly costs: CostMeter;
  readonly #deps: RoomDeps;
  readonly #queue: CommitQueue<RoomAndMatches>;
  readonly #matches = new Set<LiveMatch>();
  readonly #persister: Persister;
  readonly #alarm: Alarm;
  /** Set while the store is failing: when to try a write again, or `Infinity` while one is being tried. */
  #retryAt: Time | undefined;
  /** While the store is failing: the play time at which rounds and nights stand still. */
  #stalledAt: PlayTime | undefined;
  #closed = false;

  /** Throws if the room or a match cannot be shown, so that a bad room fails now and not when its players return. */
  constructor({ room, matches: stored }: Checkpoint, lease: Lease, writer: BatchWriter, deps: RoomDeps) {
    this.#deps = deps;
    this.clients = new RoomClients(this, deps);
    this.costs = new CostMeter(deps.clock);
    this.#alarm = new Alarm(deps, () => this.#onAlarm());
    const matches = new Map(
      playingTables(room).map(({ match }) => [
        match.number,
        this.#createMatch(room, match, stored.get(match.number) as StoredMatch),
      ]),
    );
    this.#queue = new CommitQueue<RoomAndMatches>({ room, matches, entries: [] }, () => this.#persister.requestWrite());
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
    this.describe()(null);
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

  /** Each table's match, by its number. */
  get matches(): ReadonlyMap<number, LiveMatch> {
    return this.#queue.confirmed.matches;
  }

  get lease(): Lease {
    return this.#persister.lease;
  }

  get isDirty(): boolean {
    return this.#persister.isDirty;
  }

  get context(): Context {
    const { clock, games } = this.#deps;
    return { now: clock.now(), games, matches: this.matches };
  }

  describe(): RoomMessages {
    const replayOf = (number: number): string => this.matches.get(number)?.info.id ?? replayId(this.room, number);
    return roomMessages(this.room, { ...this.context, replayOf, stalled: this.#stalled });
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

  /** Pauses the matches and the room's deadlines until a write succeeds. */
  stall(): void {
    const wasStalled = this.#stalled;
    this.#stalledAt ??= playTime(this.latest, this.#deps.clock.now());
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

  /** For a room that is about to be removed. */
  lastEntries(): ProfileEntry[] {
    const { room, matches } = this;
    return lastEntriesOf(room, { matches, games: this.#deps.games, at: this.#deps.clock.date() });
  }

  #step({ room, matches, entries }: RoomAndMatches, event: RoomEvent): RoomAndMatches | Refusal {
    const context = { ...this.context, matches };
    try {
      const from = this.#stalledAt === undefined ? room : stopClock(room, this.#stalledAt);
      const next = this.#deps.supervisor?.stepRoom(from, event, context) ?? stepRoom(from, event, context);
      if (next instanceof Refusal) return next;
      const after = next.tables === room.tables ? { room: next, matches } : this.#withMatches(next, matches, context);
      const added = entriesOf(room, event, after.room, { ...context, at: this.#deps.clock.date() });
      return { ...after, entries: [...this.#persister.unstored(entries), ...added] };
    } catch (error) {
      this.#gameThrew(error, event.type !== 'match-failed' && { type: 'match-failed' });
      return refuse('game-failed');
    }
  }

  /** The room with the matches that it still has, and new ones for those that it has just started. */
  #withMatches(room: Room, earlier: RoomAndMatches['matches'], context: Context): Omit<RoomAndMatches, 'entries'> {
    const { room: started, fresh } = setUpMatches(room, context, (error) => this.#gameThrew(error, false));
    const tables = playingTables(started);
    if (fresh.size === 0 && tables.length === earlier.size) return { room: started, matches: earlier };
    const liveMatchOf = (record: TableMatch): LiveMatch => {
      const match = fresh.get(record.number);
      return match ? this.#createMatch(started, record, { match }) : (earlier.get(record.number) as LiveMatch);
    };
    return { room: started, matches: new Map(tables.map(({ match }) => [match.number, liveMatchOf(match)])) };
  }

  #push(before: RoomAndMatches, event: RoomEvent, after: RoomAndMatches, reply: Reply | undefined): void {
    const storeFirst = mustStoreFirst(before.room, event, after.room);
    this.#queue.push({ state: after, storeFirst, reply, confirm: () => this.#confirm(before, event, after) });
    if (after.matches === before.matches) return;
    // A match that is being stopped must not change while the stop is stored.
    for (const [number, match] of before.matches) if (!after.matches.has(number)) match.setPaused(true);
    for (const [number, { latest }] of after.matches) {
      if (latest.result && !before.matches.has(number)) this.submit({ type: 'match-ended', match: number });
    }
  }

  #confirm(before: RoomAndMatches, event: RoomEvent, after: RoomAndMatches): void {
    for (const [number, match] of before.matches) if (!after.matches.has(number)) this.#closeMatch(match);
    // In this order, because the `room` message has the match's countdown, and clients need that message before a view.
    this.#pauseOrResume();
    const needViews = this.clients.sendChange(before.room, event, after.room);
    this.#direct(before.room);
    if (event.type === 'match-ended') needViews.add(event.match);
    for (const number of needViews) after.matches.get(number)?.sendViews();
    if (after.room.isParty && !before.room.host && after.room.matches === 0) void this.#recall();
  }

  /** A party is made before it has a host, so it learns what they have solved when they come. */
  async #recall(): Promise<void> {
    const device = memberOf(this.room, this.room.host)?.deviceHash;
    const solved = device && (await this.#deps.solvedBy?.(device));
    if (solved) this.submit({ type: 'recall', solved });
  }

  get #stalled(): boolean {
    return this.#retryAt !== undefined;
  }

  /** False while the store is failing, and while a command that stops the match waits for the store. */
  #mayChange(number: number): boolean {
    return !this.#stalled && this.#queue.latest.matches.has(number);
  }

  #pauseOrResume(): void {
    const mayRun = this.room.round?.pausedBy === null;
    for (const [number, match] of this.matches) match.setPaused(!(mayRun && this.#mayChange(number)));
  }

  /** Gives each match its lineup, and ends those that are cut short. With `before`, it skips those for which nothing has changed. */
  #direct(before?: Room): void {
    const { room, matches } = this;
    if (room.regroup) return;
    const isSame = before?.members === room.members && !before.regroup;
    for (const table of playingTables(room)) {
      const { number, cutShort } = table.match;
      if (!this.#mayChange(number) || (isSame && before.tables.includes(table))) continue;
      matches.get(number)?.reseat(lineupOf(room, table));
      if (cutShort) matches.get(number)?.cutShort(room.round?.plan?.ranking === 'tables');
    }
  }

  /** Clients see a stall only as the pause of a match that would otherwise be running. */
  #sendStallNotice(): void {
    if (openRound(this.room)?.pausedBy === null) this.clients.sendRoomNow();
  }

  /** Called after every successful write. It repeats what a rollback may have undone. */
  #endStall(): void {
    if (!this.#stalled) return;
    this.#retryAt = undefined;
    // This starts the clock again from where it stood.
    if (this.latest.clock.since !== null) this.submit({ type: 'wake' });
    this.#stalledAt = undefined;
    for (const [match, { hasFailed }] of this.#queue.latest.matches)
      if (hasFailed) this.submit({ type: 'match-failed', match });
    this.#pauseOrResume();
    this.#sendStallNotice();
    this.#direct();
    this.clients.updatePresence();
  }

  /** Undoes and refuses everything that clients have not been told of. */
  #rollBack(): void {
    const replies = [...[...this.#matches].flatMap((match) => match.rollBack()), ...this.#queue.rollBack()];
    const kept = new Set(this.matches.values());
    for (const match of this.#matches) if (!kept.has(match)) this.#closeMatch(match);
    this.stall();
    for (const match of kept) match.sendViews();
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
    room: Room,
    { number, friendly }: TableMatch,
    { match, recorded }: Pick<StoredMatch, 'match'> & Partial<StoredMatch>,
  ): LiveMatch {
    const { games } = this.#deps;
    const { game, options } = room.choice;
    const rules = games.rules(game);
    const offered = recorded ? undefined : games.find(game);
    if (offered) warnIfUnstorable(offered, match.state, this.#deps.log);
    const info = {
      id: replayId(room, number),
      game,
      rules,
      // A friendly match may have other options than the room's, and one that was cut short is not comparable.
      board: (state: unknown, seat: SeatId) =>
        friendly || live.latest.result?.cutShort
          ? undefined
          : games.attempt(game, () => rules.board?.(options, state, seat), undefined),
    };
    const owner: MatchOwner = {
      audience: () => this.clients.audienceOf(number),
      requestWrite: () => this.#persister.requestWrite(),
      ended: () => this.submit({ type: 'match-ended', match: number }),
      blockingChanged: () => this.submit({ type: 'wake' }),
      clockShifted: () => this.clients.sendRoomNow(number),
      failed: (error) => this.#gameThrew(error, { type: 'match-failed', match: number }),
    };
    const taken = this.#deps.supervisor?.takeMatch(room, number, match);
    const live: LiveMatch = new LiveMatch(info, taken?.match ?? match, recorded, owner, this.#deps, taken?.step);
    this.#matches.add(live);
    return live;
  }

  #closeMatch(match: LiveMatch): void {
    match.close();
    this.#matches.delete(match);
  }

  /** A game that throws loses its match. */
  #gameThrew(error: unknown, event: RoomEvent | false): void {
    const { code, choice, round, schedule } = this.latest;
    this.#deps.log.error({ err: error, room: code, game: choice.game }, 'A game threw');
    if (event && (round || schedule)) this.submit(event);
  }
}
