/** The ways in which a match fails to go on. */
import type { Match } from '../../../server/matches/state/match.ts';
import type { SeatId } from '../../../shared/game.ts';
import { firstDifference } from './difference.ts';
import { Fault } from './fault.ts';

const MOST_TICKS_AT_ONCE = 200;
const MOST_IDLE_STEPS = 500;
const MOST_TICKS_FOR_NOBODY = 100;

/** For a match with no `wakeAt` in which nobody acts. `awaited` are the people who were asked to. */
export function stuckFault({ next, lineup }: Match, awaited: readonly SeatId[]): Fault {
  const seats = next.waitingFor.join(', ');
  const stuck = (why: string): Fault => new Fault('stall', `The match has no outcome and no wakeAt, and ${why}`);
  if (awaited.length > 0) return stuck(`no input was found for ${awaited.join(', ')}.`);
  if (next.waitingFor.some((seat) => lineup.bots[seat]))
    return stuck('in real time its bots are only asked before a tick.');
  const advice = 'Move on in reseat, or make the seat required and give it a bot.';
  return stuck(seats ? `waits for ${seats}, where nobody sits. ${advice}` : 'waits for nobody.');
}

/** Notices a match that takes steps and gets nowhere. */
export class StallWatch {
  #ticksAtOnce = 0;
  #idleSteps = 0;
  #ticksForNobody = 0;

  note(before: Match, after: Match): void {
    const { realTime, waitingFor, wakeAt } = after.next;
    const ticked = after.tick - before.tick;
    this.#ticksAtOnce = after.now > before.now ? 0 : this.#ticksAtOnce + ticked;
    if (this.#ticksAtOnce > MOST_TICKS_AT_ONCE) {
      const detail = `After ${MOST_TICKS_AT_ONCE} ticks at ${after.now} ms, next still gives a wakeAt of ${wakeAt}.`;
      throw new Fault('stall', `${detail} A tick must move it on.`);
    }
    // A real-time game may well stand still until somebody does something.
    if (realTime) return;

    this.#idleSteps = firstDifference(before.state, after.state) ? 0 : this.#idleSteps + 1;
    if (this.#idleSteps > MOST_IDLE_STEPS)
      throw new Fault('stall', `No input has changed the state in ${MOST_IDLE_STEPS} tries.`);

    const { roster } = after.lineup;
    const isForNobody =
      waitingFor.length > 0 && roster.length > 0 && !roster.some(({ seat }) => waitingFor.includes(seat));
    this.#ticksForNobody = isForNobody ? this.#ticksForNobody + ticked : 0;
    if (this.#ticksForNobody > MOST_TICKS_FOR_NOBODY) {
      const seats = waitingFor.join(', ');
      throw new Fault('stall', `After ${MOST_TICKS_FOR_NOBODY} ticks it still waits for ${seats}, where nobody sits.`);
    }
  }
}
