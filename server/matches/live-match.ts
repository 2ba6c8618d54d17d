import type { Game, SeatId } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { Alarm, type AlarmDeps } from '../clock.ts';
import { type RecordingProgress, ReplayRecorder } from '../replays/recorder.ts';
import { highScoresOf, summaryOf } from '../replays/summary.ts';
import { CommitQueue, type Reply } from '../store/commit-queue.ts';
import type { ReplayChunk } from '../store/store.ts';
import type { Connection } from '../sync/connection.ts';
import { ViewCache } from '../sync/view-cache.ts';
import { ViewFeeds } from '../sync/view-feeds.ts';
import type { Lineup, Match } from './state/match.ts';
import { matchWakeAt } from './state/match-time.ts';
import { isRealTime, type MatchEvent, stepMatch } from './state/step.ts';

export interface MatchInfo {
  /** The id of its replay. */
  readonly id: string;
  readonly game: string;
  readonly rules: Game;
  /** The high-score board for a finished match, if it has one. */
  board(state: unknown): JsonObject | undefined;
}

/** What a match needs of its room. */
export interface MatchOwner {
  /** The connections that are sent its views. */
  audience(): Iterable<Connection>;
  requestWrite(): void;
  /** The latest state has a result, which is not stored yet. */
  ended(): void;
  /** Match time has slipped against server time, after an outage. */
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
  /** To be called once the write has succeeded. */
  stored(): void;
}

/** A running match, with its own queue, timer, view feeds and replay recorder. */
export class LiveMatch {
  readonly info: MatchInfo;
  readonly #owner: MatchOwner;
  readonly #deps: AlarmDeps;
  readonly #queue: CommitQueue<Match>;
  readonly #alarm: Alarm;
  readonly #feeds = new ViewFeeds();
  readonly #recorder: ReplayRecorder;
  /** The views that clients have been sent. */
  #views: ViewCache;
  /** The number of replay entries that belong to confirmed changes. */
  #confirmedEntries: number;
  #endingStored: boolean;
  #closed = false;

  /** `recorded` is given for a match that comes out of the store. It throws if the game cannot show the state. */
  constructor(
    info: MatchInfo,
    match: Match,
    recorded: RecordingProgress | undefined,
    owner: MatchOwner,
    deps: AlarmDeps,
  ) {
    this.info = info;
    this.#owner = owner;
    this.#deps = deps;
    this.#queue = new CommitQueue(match, owner.requestWrite);
    this.#alarm = new Alarm(deps, () => this.#submit({ type: 'wake' }));
    this.#views = new ViewCache(match, info.rules);
    this.#recorder = new ReplayRecorder(recorded);
    this.#endingStored = recorded !== undefined && match.result !== null;
    if (!this.#endingStored) this.#recorder.add(match, this.#views);
    this.#confirmedEntries = this.#recorder.length;
  }

  /** The state after every event so far, including those that wait for the store. */
  get latest(): Match {
    return this.#queue.latest;
  }

  input(seat: SeatId, input: unknown, reply: Reply): void {
    if (this.#queue.length < LIMITS.queuedEvents) this.#submit({ type: 'input', seat, input }, reply);
    else reply(refuse('room-busy', { limit: LIMITS.queuedEvents }));
  }

  reseat(lineup: Lineup): void {
    this.#submit({ type: 'reseat', lineup });
  }

  setPaused(paused: boolean): void {
    this.#submit({ type: paused ? 'pause' : 'resume' });
  }

  /** Sends each connection what it lacks of the view. It waits for earlier changes, such as seating a newcomer. */
  sendViews(): void {
    this.#queue.push({ state: this.latest, storeFirst: false, confirm: () => this.#send() });
  }

  close(): void {
    this.#closed = true;
    this.#alarm.set(Infinity);
  }

  /** The latest state, and the part of the replay that leads up to it. */
  prepareWrite(): MatchWrite {
    const match = this.latest;
    const ends = match.result !== null && !this.#endingStored;
    const summary = ends && summaryOf(this.info, match, this.#deps.clock.now(), this.#recorder.isCut);
    const ending = summary ? { summary, scores: highScoresOf(summary, () => this.info.board(match.state)) } : undefined;
    const { part, changes, progress, stored } = this.#recorder.nextChunk();
    const confirm = this.#queue.beginWrite();
    return {
      document: { match, recorded: progress },
      chunk: changes || ending ? { match: this.info.id, part, changes, bytes: progress.bytes, ending } : undefined,
      stored: () => {
        stored();
        this.#endingStored ||= ends;
        confirm();
      },
    };
  }

  /** Undoes every change that waits for the store, and returns the replies that they are owed. */
  rollBack(): Reply[] {
    this.#recorder.truncate(this.#confirmedEntries);
    return this.#queue.rollBack();
  }

  #submit(event: MatchEvent, reply?: Reply): void {
    if (this.#closed) {
      reply?.(refuse('room-moving'));
      return;
    }
    const before = this.latest;
    try {
      const after = stepMatch(before, event, this.info.rules, this.#deps.clock.now());
      if (after instanceof Refusal) this.#queue.answer(reply, after);
      else if (after === before) this.#queue.answer(reply);
      else this.#push(before, event, after, reply);
    } catch (error) {
      this.#queue.answer(reply, refuse('game-failed'));
      this.#owner.failed(error);
    }
    if (!this.#closed) this.#alarm.set(matchWakeAt(this.latest));
  }

  /** Classifies a step, records its views, and queues the same views for the clients. */
  #push(before: Match, event: MatchEvent, after: Match, reply: Reply | undefined): void {
    const realTime = isRealTime(before, after);
    const played = after.state !== before.state || after.tick !== before.tick;
    // The effect of a real-time input goes out with the next tick.
    const unseen = event.type === 'resume' || (event.type === 'input' && realTime);
    const views = unseen ? undefined : new ViewCache(after, this.info.rules);
    if (views) this.#recorder.add(after, views);
    const entries = this.#recorder.length;
    const confirm = (): void => {
      this.#confirmedEntries = entries;
      if (!views) return;
      this.#views = views;
      // The room sends the last view itself, after it has announced the standings.
      if (after.result) return;
      if (event.type === 'wake' && after.origin !== before.origin) this.#owner.clockShifted();
      this.#send();
    };
    this.#queue.push({ state: after, storeFirst: after.result !== null || (played && !realTime), confirm, reply });
    if (after.result) this.#owner.ended();
  }

  #send(): void {
    try {
      this.#feeds.send(this.#views, this.#owner.audience());
    } catch (error) {
      this.#owner.failed(error);
    }
  }
}
