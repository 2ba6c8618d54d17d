/** When the outside programs of a headless match are asked for their inputs. */
import type { MatchTime, SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Time } from '../clock.ts';
import type { Match } from './state/match.ts';
import { turnOf } from './state/turn.ts';

/** Unlike an `Agent`, it may give no input, or one that the game refuses. */
export interface SeatedProgram {
  /** It is not asked again in this match. */
  readonly isStopped: boolean;
  /** Resolves to null for no input. */
  choose(view: unknown, realTime: boolean): Promise<Json>;
  /** The game has refused the latest input. */
  refused(refusal: Pick<Refusal, 'message'>): void;
}

/**
 * In real time a program is asked once between two ticks. Otherwise it takes as much match time over a turn as a built-in bot,
 * however fast it answers. A score then does not depend on the machine, and no program can hold match time still.
 */
export class ProgramTurns {
  readonly #programs: ReadonlyMap<SeatId, SeatedProgram>;
  readonly #dueAt = new Map<SeatId, Time>();
  readonly #askedAt = new Map<SeatId, MatchTime>();

  constructor(programs: ReadonlyMap<SeatId, SeatedProgram>) {
    this.#programs = programs;
  }

  /** The seats that are asked next, and when, unless the match wakes before that. They then count as asked. */
  take(match: Match, now: Time, wakeAt: Time): { readonly at: Time; readonly seats: readonly SeatId[] } | undefined {
    for (const [seat, program] of this.#programs) {
      const { open, realTime, pause } = turnOf(match, seat);
      const hasHadTick = realTime && this.#askedAt.get(seat) === match.now;
      if (!open || program.isStopped || hasHadTick) this.#dueAt.delete(seat);
      else
        this.#dueAt.set(seat, Math.min(this.#dueAt.get(seat) ?? Infinity, now + (realTime ? 0 : Math.max(1, pause))));
    }
    const at = Math.min(...this.#dueAt.values());
    if (at === Infinity || at > wakeAt) return undefined;
    const seats = [...this.#dueAt].flatMap(([seat, due]) => (due === at ? seat : []));
    for (const seat of seats) {
      this.#dueAt.delete(seat);
      if (match.next.realTime) this.#askedAt.set(seat, match.now);
    }
    return { at, seats };
  }
}
