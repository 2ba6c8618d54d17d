/** One imagined future of a match, in which every seat takes as long over its turn as a bot does. */
import type { MatchTime, Next, Outcome, SeatId, Standing } from '../../../../shared/game.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { BOT_PAUSE_MS, type Match, type MatchRules } from '../match.ts';
import type { Budget } from './budget.ts';

/** A score counts for this much beside the place, and is all that there is to go by in a game for one. */
const SCORE_WEIGHT = 0.2;
/** Each step draws a result this much nearer to a draw, so a quick win and a slow loss are preferred. */
const FADING = 0.995;

interface Turn {
  readonly seat: SeatId;
  readonly at: MatchTime;
  /** Another seat has acted since this one was first awaited. */
  isBlind: boolean;
}

export class Playout {
  readonly #rules: MatchRules;
  readonly #budget: Budget;
  readonly #seats: readonly SeatId[];
  /** The largest score that the search has met. */
  readonly #scale: { score: number };
  #state: unknown;
  #now: MatchTime;
  #next: Next;
  #outcome: Outcome | undefined;
  #queue: Turn[];
  #steps = 0;

  /** The searching `seat` is the first to act. */
  constructor(state: unknown, match: Match, rules: MatchRules, seat: SeatId, budget: Budget, scale: { score: number }) {
    this.#rules = rules;
    this.#budget = budget;
    this.#seats = match.lineup.roster.map((player) => player.seat);
    this.#scale = scale;
    this.#state = state;
    this.#now = match.now;
    this.#next = rules.next(state);
    this.#queue = [{ seat, at: match.now, isBlind: false }];
    this.#enqueue(this.#next.realTime ? this.#seats : this.#next.waitingFor, 0);
  }

  /** Runs the ticks that come first, and returns who acts next, or nothing if the playout is over. */
  turn(horizon: number): Turn | undefined {
    while (!this.#outcome && this.#steps < horizon && this.#budget.spend()) {
      const [turn] = this.#queue;
      const wakeAt = Math.max(this.#now, this.#next.wakeAt ?? Infinity);
      if (turn && turn.at <= wakeAt && (this.#next.realTime || this.#steps === 0 || wakeAt > this.#now)) return turn;
      if (wakeAt === Infinity) break;
      this.#now = wakeAt;
      this.#enter(this.#rules.tick(this.#state, wakeAt), true);
    }
    return undefined;
  }

  legalInputs(seat: SeatId): readonly unknown[] {
    const legal = this.#rules.legalInputs?.(this.#rules.view(this.#state, [seat]), seat) ?? [];
    this.#budget.spendOnList(legal.length);
    return legal;
  }

  /** With no input, or one that is refused, the seat passes. */
  play(seat: SeatId, input: unknown): void {
    this.#now = Math.max(this.#now, this.#queue.shift()?.at ?? 0);
    for (const turn of this.#queue) turn.isBlind = true;
    const acted = input === undefined ? undefined : this.#rules.act(this.#state, seat, input, this.#now);
    if (acted === undefined || acted instanceof Refusal) this.#steps++;
    else this.#enter(acted, false);
  }

  /** What the match as it stands is worth to each seat, from 0 to 1. */
  worth(): (seat: SeatId) => number {
    const standings = this.#outcome?.standings ?? this.#standingsSoFar();
    this.#scale.score = Math.max(this.#scale.score, ...standings.map(({ score }) => Math.abs(score) || 0));
    return (seat) => {
      const own = standings.find((standing) => standing.seat === seat);
      if (!own) return 0;
      const score = 0.5 + (own.score || 0) / this.#scale.score / 2;
      const worth = (1 - SCORE_WEIGHT) * placeOf(own, standings, !!this.#outcome) + SCORE_WEIGHT * score;
      return 0.5 + (worth - 0.5) * FADING ** this.#steps;
    };
  }

  #standingsSoFar(): Standing[] {
    const scores = this.#seats.map((seat) => ({ seat, score: this.#rules.score?.(this.#state, seat) ?? 0 }));
    return scores.map((own) => ({ ...own, rank: 1 + scores.filter(({ score }) => score > own.score).length }));
  }

  #enter(state: unknown, ticked: boolean): void {
    this.#steps++;
    this.#state = state;
    this.#outcome = this.#rules.outcome(state);
    if (this.#outcome) return;
    this.#next = this.#rules.next(state);
    const { waitingFor, realTime, botPause = BOT_PAUSE_MS } = this.#next;
    // In real time everyone acts once between two ticks, though `next` may name only the bots.
    if (realTime && ticked) this.#enqueue(this.#seats, 0);
    if (realTime) return;
    this.#queue = this.#queue.filter(({ seat }) => waitingFor.includes(seat));
    this.#enqueue(waitingFor, botPause);
  }

  #enqueue(seats: readonly SeatId[], pause: number): void {
    for (const seat of seats) {
      if (this.#queue.every((turn) => turn.seat !== seat))
        this.#queue.push({ seat, at: this.#now + pause, isBlind: false });
    }
  }
}

/** The share of the others that it has beaten. If all are level at the end, a shared first place is better than a shared loss. */
function placeOf({ rank }: Standing, standings: readonly Standing[], isOver: boolean): number {
  const beaten = standings.filter((other) => other.rank > rank).length;
  const level = standings.filter((other) => other.rank === rank).length - 1;
  if (level < standings.length - 1) return (beaten + level / 2) / (standings.length - 1);
  return !isOver ? 0.5 : rank === 1 ? 0.6 : 0.3;
}
