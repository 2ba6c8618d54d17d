import type { Game, SeatId } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import { isEqual } from '../../shared/patch/diff.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { withMembers } from '../../shared/with-members.ts';
import { Alarm, type AlarmDeps, type Time } from '../clock.ts';
import { type RecordingProgress, ReplayRecorder } from '../replays/recorder.ts';
import { highScoresOf, summaryOf } from '../replays/summary.ts';
import { CommitQueue, type Reply } from '../store/commit-queue.ts';
import type { ReplayChunk } from '../store/store.ts';
import type { Connection } from '../sync/connection.ts';
import { Frame } from '../sync/frame.ts';
import { ViewCache } from '../sync/view-cache.ts';
import { ViewFeeds } from '../sync/view-feeds.ts';
import { blockingSeats } from './state/absences.ts';
import type { Lineup, Match, MatchRules } from './state/match.ts';
import { matchWakeAt } from './state/match-time.ts';
import { isRealTime, type MatchEvent, stepMatch } from './state/step.ts';
import { turnOf } from './state/turn.ts';

export interface MatchInfo {
  /** The id of its replay. */
  readonly id: string;
  readonly game: string;
  readonly rules: Game;
  /** The high-score board for a seat of a finished match, if it has one. */
  board(state: unknown, seat: SeatId): JsonObject | undefined;
}

/** What a match needs of its room. */
export interface MatchOwner {
  /** The connections that are sent its views. */
  audience(): Iterable<Connection>;
  requestWrite(): void;
  /** The latest state has a result, which is not stored yet. */
  ended(): void;
  /** The latest state has begun or ceased to wait for absent players. */
  blockingChanged(): void;
  /** Match time has slipped against server time, after an outage or an extended deadline. */
  clockShifted(): void;
  /** The game threw. */
  failed(error: unknown): void;
}

/** A match as it is stored. */
export interface StoredMatch {
  readonly match: Match;
  readonly recorded: RecordingProgress;
}

/** What a match adds to one write of its room. */
export interface MatchWrite {
  readonly document: StoredMatch;
  readonly chunk: ReplayChunk | undefined;
  onStored(): void;
}

/** A running match, with its own queue, timer, view feeds and replay recorder. */
export class LiveMatch {
  readonly info: MatchInfo;
  /** Set once the game has thrown. The game is not called again. */
  hasFailed = false;
  readonly #owner: MatchOwner;
  readonly #deps: AlarmDeps;
  /** The game's, with the clock that a search needs. */
  readonly #rules: MatchRules;
  readonly #step: typeof stepMatch;
  readonly #queue: CommitQueue<Match>;
  readonly #alarm: Alarm;
  readonly #feeds = new ViewFeeds();
  readonly #recorder: ReplayRecorder;
  /** The views that clients have been sent. */
  #views: ViewCache;
  /** The number of replay entries that belong to confirmed changes. */
  #confirmedEntries: number;
  #endingStored: boolean;
  /** When the queue last stopped being empty. */
  #waitingSince: Time = 0;
  #closed = false;

  /** `recorded` is given for a match that comes out of the store. It throws if the game cannot show the state. */
  constructor(
    info: MatchInfo,
    match: Match,
    recorded: RecordingProgress | undefined,
    owner: MatchOwner,
    deps: AlarmDeps,
    step = stepMatch,
  ) {
    this.#step = step;
    this.info = info;
    this.#owner = owner;
    this.#deps = deps;
    this.#rules = info.rules.legalInputs
      ? withMembers(info.rules, { searchLimits: { now: () => deps.clock.now() } })
      : info.rules;
    this.#queue = new CommitQueue(match, owner.requestWrite);
    this.#alarm = new Alarm(deps, () => this.#submit({ type: 'wake' }));
    this.#views = new ViewCache(match, info.rules);
    this.#recorder = new ReplayRecorder(recorded);
    this.#endingStored = recorded !== undefined && match.result !== null;
    if (this.#endingStored) this.#views.forSeats([]);
    else this.#recorder.add(match, this.#views);
    this.#confirmedEntries = this.#recorder.length;
  }

  /** The state after every event so far, including those that wait for the store. */
  get latest(): Match {
    return this.#queue.latest;
  }

  input(seat: SeatId, input: unknown, reply: Reply): void {
    this.#submit({ type: 'input', seat, input }, reply);
  }

  /** The answer follows the views of every earlier change, so it is true of the view that the client then has. */
  tellTurn(seat: SeatId, connection: Connection, reply: Reply): void {
    const state = this.latest;
    const confirm = (): void => connection.send(new Frame({ type: 'turn', seat, ...turnOf(state, seat) }));
    this.#queue.push({ state, storeFirst: false, confirm, reply });
  }

  reseat(lineup: Lineup): void {
    this.#submit({ type: 'reseat', lineup });
  }

  setPaused(paused: boolean): void {
    this.#submit({ type: paused ? 'pause' : 'resume' });
  }

  cutShort(together: boolean): void {
    this.#submit({ type: 'cut-short', together });
  }

  /** Sends each connection what it lacks of the view. It waits for earlier changes, such as seating a newcomer. */
  sendViews(): void {
    this.#queue.push({ state: this.latest, storeFirst: false, confirm: () => this.#send() });
  }

  close(): void {
    this.#closed = true;
    this.#setAlarm();
  }

  /** The latest state, and the part of the replay that leads up to it. */
  prepareWrite(): MatchWrite {
    const match = this.latest;
    const ends = match.result !== null && !this.#endingStored;
    const summary = ends && summaryOf(this.info, match, this.#deps.clock.date(), this.#recorder.isCut);
    const ending = summary
      ? { summary, scores: highScoresOf(summary, (seat) => this.info.board(match.state, seat)) }
      : undefined;
    const { part, changes, progress, onStored } = this.#recorder.nextChunk();
    const confirm = this.#queue.beginWrite();
    return {
      document: { match, recorded: progress },
      chunk: changes || ending ? { match: this.info.id, part, changes, bytes: progress.bytes, ending } : undefined,
      onStored: () => {
        onStored();
        this.#endingStored ||= ends;
        confirm();
      },
    };
  }

  /** Undoes every change that waits for the store, and returns the replies that they are owed. The match is left paused. */
  rollBack(): Reply[] {
    // The time that the undone changes spent waiting does not count as play.
    const pausedAt = this.#queue.length > 0 ? this.#waitingSince : this.#deps.clock.now();
    this.#recorder.truncate(this.#confirmedEntries);
    const replies = this.#queue.rollBack();
    this.#submit({ type: 'pause' }, undefined, pausedAt);
    return replies;
  }

  #submit(event: MatchEvent, reply?: Reply, now = this.#deps.clock.now()): void {
    if (this.#closed || this.hasFailed) {
      this.#queue.answer(reply, refuse(this.#closed ? 'room-moving' : 'game-failed'));
      return;
    }
    const before = this.latest;
    if (this.#queue.length === 0) this.#waitingSince = now;
    try {
      const after = this.#step(before, event, this.#rules, now);
      if (after instanceof Refusal) this.#queue.answer(reply, after);
      else if (after === before) this.#queue.answer(reply);
      else this.#push(before, event, after, reply);
    } catch (error) {
      this.#queue.answer(reply, refuse('game-failed'));
      this.#fail(error);
    }
    this.#setAlarm();
  }

  /** Classifies a step, records its views, and queues the same views for the clients. */
  #push(before: Match, event: MatchEvent, after: Match, reply: Reply | undefined): void {
    const realTime = isRealTime(before, after);
    const changesGame = event.type === 'input' || event.type === 'wake' || after.state !== before.state;
    // A resume changes no view, and the effect of a real-time input goes out with the next tick.
    const hasViews = event.type !== 'resume' && !(event.type === 'input' && realTime);
    const views = hasViews ? new ViewCache(after, this.info.rules) : undefined;
    if (views) this.#recorder.add(after, views);
    const entries = this.#recorder.length;
    const confirm = (): void => {
      this.#confirmedEntries = entries;
      if (!views) return;
      this.#views = views;
      // The room sends the last view itself, after it has sent the standings.
      if (after.result) return;
      if (event.type !== 'pause' && after.origin !== before.origin) this.#owner.clockShifted();
      this.#send();
    };
    this.#queue.push({ state: after, storeFirst: changesGame && !realTime, confirm, reply });
    if (after.result) this.#owner.ended();
    else if (!isEqual(blockingSeats(after), blockingSeats(before))) this.#owner.blockingChanged();
  }

  #send(): void {
    if (this.hasFailed) return;
    try {
      this.#feeds.send(this.#views, this.#owner.audience());
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.hasFailed = true;
    this.#setAlarm();
    this.#owner.failed(error);
  }

  #setAlarm(): void {
    this.#alarm.set(this.#closed || this.hasFailed ? Infinity : matchWakeAt(this.latest));
  }
}
