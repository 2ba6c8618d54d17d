/** One seeded match under watch, on the same driver as a live one. */
import { blockingSeats } from '../../../server/matches/state/absences.ts';
import type { Match, MatchRules } from '../../../server/matches/state/match.ts';
import { countdownLeft, matchTime, matchWakeAt } from '../../../server/matches/state/match-time.ts';
import { cutShortResult } from '../../../server/matches/state/result.ts';
import { type MatchEvent, type MatchSetup, newMatch, stepMatch } from '../../../server/matches/state/step.ts';
import { WAIT_MS } from '../../../server/rooms/state/waiting.ts';
import type { Game, Seat, SeatId } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { Crowd } from './crowd.ts';
import { quote } from './difference.ts';
import { Fault } from './fault.ts';
import { Guard, refusedInput } from './guard.ts';
import { type Step, viewsOf } from './journal.ts';
import { type InputMaker, type Move, People } from './people.ts';
import { StallWatch, stuckFault } from './stalls.ts';

/** By seed, the chance at each turn that someone comes or goes. Short matches need a high one, and long ones a low one. */
const CHURN = [0.02, 0, 0.3, 0.1];
const MOST_CHANGES = 16;
/** Larger tables cost more, and are tried in one match of four. */
const USUAL_PLAYERS = 4;
/** In real time, views are checked at one step in so many. */
const REAL_TIME_SAMPLE = 16;
const THINKING_MS = 1500;
/** The search bot's moves need only be legal here. */
const SEARCH_STEPS = 100;

export interface TrialSettings {
  readonly options: unknown;
  readonly seats: readonly Seat[];
  readonly players: number | undefined;
  readonly steps: number;
  readonly endless: boolean;
  readonly churn: boolean;
  readonly input: InputMaker | undefined;
}

export class Trial {
  readonly steps: Step[] = [];
  readonly guard: Guard;
  readonly rules: Game & MatchRules;
  readonly setup: MatchSetup;
  readonly #limit: number;
  /** From this step on everybody is back and stays, since a sound game need not end without its players. */
  readonly #calmFrom: number;
  readonly #random: Random;
  readonly #crowd: Crowd;
  readonly #people: People;
  readonly #watch = new StallWatch();
  readonly #churn: number;
  readonly #sent: unknown[] = [];
  #changes = 0;
  #now = 0;
  #match!: Match;

  constructor(game: Game, seed: number, { options, seats, players, steps, endless, churn, input }: TrialSettings) {
    const random = Random.fromSeed(seed);
    const most = random.below(4) === 0 ? seats.length : Math.min(seats.length, USUAL_PLAYERS);
    this.guard = new Guard(game, seats);
    this.rules = { ...this.guard.rules, searchLimits: { steps: SEARCH_STEPS } };
    this.#limit = steps;
    this.#calmFrom = endless ? Infinity : steps / 2;
    this.#random = random;
    this.#crowd = new Crowd(seats, players ?? 1 + random.below(most), random);
    this.#people = new People(this.rules, this.#crowd, random, input);
    this.#churn = churn ? (CHURN.at(seed % CHURN.length) as number) : 0;
    const seeds = { game: random.below(2 ** 32), bots: random.below(2 ** 32) };
    const lineup = this.guard.freeze(this.#crowd.lineup(0));
    this.setup = { options: this.guard.freeze(structuredClone(options)), seeds, lineup, beat: 0, tick: 0 };
  }

  /** Returns whether the match came to its end. */
  play(): boolean {
    this.#take({ told: 'the match is set up', now: 0 }, () => newMatch(this.setup, this.rules));
    this.#step({ type: 'resume' }, 'play begins');
    this.#now += countdownLeft(this.#match, 0);
    while (!this.#match.result && this.steps.length < this.#limit) {
      this.#turn();
      this.#stir();
    }
    this.#wrapUp();
    return this.#match.result !== null;
  }

  /** Someone acts, or time passes. */
  #turn(): void {
    const { waitingFor, realTime } = this.#match.next;
    const wakeAt = Math.min(matchWakeAt(this.#match), this.#crowd.nextAbsence(this.#now));
    const { present } = this.#crowd;
    const awaited = realTime || waitingFor.length === 0 ? present : present.filter((seat) => waitingFor.includes(seat));
    // Now and then people let a deadline pass, or send an old input at the wrong time.
    const idles = wakeAt < Infinity && this.#random.below(realTime ? 2 : 10) === 0;
    if (present.length > 0 && this.#sent.length > 0 && this.#random.below(20) === 0) {
      this.#send({ seat: this.#random.pick(present), input: this.#random.pick(this.#sent) });
    } else if (idles || !this.#act(awaited, wakeAt)) {
      if (wakeAt < Infinity) this.#waitUntil(wakeAt);
      else this.#unblock(awaited);
    }
  }

  #act(seats: readonly SeatId[], wakeAt: number): boolean {
    const thinking = this.#match.next.realTime ? 0 : this.#random.below(THINKING_MS);
    if (seats.length === 0 || this.#now + thinking >= wakeAt) return false;
    this.#now += thinking;
    const move = this.#people.move(this.#match, seats, matchTime(this.#match, this.#now));
    if (move) this.#send(move);
    return move !== undefined;
  }

  #send({ seat, input, promise }: Move): void {
    const copy = JSON.parse(JSON.stringify(input) ?? 'null');
    const answer = this.#step({ type: 'input', seat, input: this.guard.freeze(copy) }, `${seat} sends ${quote(input)}`);
    if (!(answer instanceof Refusal)) this.#sent.push(copy);
    else if (promise) throw new Fault(promise.kind, refusedInput(promise.by, seat, input, answer));
  }

  #waitUntil(time: number): void {
    const isAbsence = time === this.#crowd.nextAbsence(this.#now);
    this.#now = Math.max(this.#now, time);
    if (isAbsence) this.#reseat('a drop has lasted 5 s, and now counts as an absence');
    else this.#step({ type: 'wake' }, 'the match wakes');
  }

  /** Nothing is due, and nobody has acted. A room would free the seats of the absent, or wait for a first player. */
  #unblock(awaited: readonly SeatId[]): void {
    const { next, lineup } = this.#match;
    const absent = blockingSeats(this.#match);
    const lacksPeople = lineup.roster.length === 0 || (next.waitingFor.length === 0 && awaited.length === 0);
    if (absent.length > 0) this.#now += WAIT_MS;
    // `autoplay` may pick someone who is away, where a person who is here would act themselves.
    const picked = awaited.length > 0 ? this.rules.autoplay?.(this.#match.state, this.#match.now)?.seat : undefined;
    const crowd = this.#crowd;
    const change = absent.length > 0 ? crowd.unseat(absent) : lacksPeople ? crowd.arrive() : crowd.reconnect(picked);
    if (change) this.#reseat(change);
    else if (awaited.length > 0 && this.#people.mayPass) this.#watch.note(this.#match, this.#match);
    else throw stuckFault(this.#match, awaited);
  }

  #stir(): void {
    const isStuck = matchWakeAt(this.#match) === Infinity && !this.#awaitsSomeone();
    // A newcomer must not rescue a match that has stalled.
    if (this.#match.result || isStuck) return;
    const change =
      this.steps.length >= this.#calmFrom
        ? this.#crowd.recall()
        : this.#changes < MOST_CHANGES && this.#random.fraction() < this.#churn && this.#crowd.stir(this.#now);
    if (!change) return;
    this.#changes++;
    this.#reseat(change);
  }

  #awaitsSomeone(): boolean {
    const { next, lineup } = this.#match;
    return next.waitingFor.length === 0 || lineup.roster.some(({ seat }) => next.waitingFor.includes(seat));
  }

  #reseat(told: string): void {
    this.#step({ type: 'reseat', lineup: this.guard.freeze(this.#crowd.lineup(this.#now)) }, told);
  }

  #step(event: MatchEvent, told: string): Match | Refusal {
    const [before, now] = [this.#match, this.#now];
    const after = this.#take({ told, before, event, now }, () => stepMatch(before, event, this.rules, now));
    this.#watch.note(before, this.#match);
    return after;
  }

  #take(step: Step, run: () => Match | Refusal): Match | Refusal {
    this.steps.push(step);
    const after = this.guard.watchBots(run, (played) => {
      step.told += `, and ${played}`;
    });
    step.after = after;
    if (after instanceof Refusal) {
      step.told += `, which is refused as ${after.code}`;
      return after;
    }
    if (step.before && after.tick > step.before.tick) step.told += `, for a tick at ${after.now} ms`;
    this.#match = after;
    if (!after.next.realTime || after.result || this.steps.length % REAL_TIME_SAMPLE === 1) {
      step.views = viewsOf(after, this.rules);
      this.rules.tables?.status?.(after.state);
      this.rules.tables?.cover?.(after.state);
    }
    return after;
  }

  /** Asks what a room asks after a match, up to the start of the next. */
  #wrapUp(): void {
    const [{ state, result, lineup }, { options, seeds }, rules] = [this.#match, this.setup, this.rules];
    if (result) for (const { seat } of lineup.roster) rules.board?.(options, state, seat);
    else cutShortResult(this.#match, rules, false);
    const memory = this.guard.freeze(rules.remember?.(state));
    if (memory !== undefined && !(rules.preview(options, memory) instanceof Refusal))
      rules.setup(options, this.setup.lineup.roster, seeds.game, memory);
  }
}
