/** Who is waited for in a descent. Bots choose without waiting for people, who can then see their plans and join them. */
import type { MatchTime, Next, Roster, SeatId } from '../../../game.ts';
import type { Hunt } from '../hunt.ts';
import type { Choices } from '../round.ts';
import type { Choice } from '../view.ts';
import { able, present } from './state.ts';

/** The first round in a deeper cave is this much longer, since the shot and the way down are shown first. */
const ARRIVAL_MS = 5000;
const BOT_PAUSE_MS = 900;

export function arrivalMs({ descent, round }: Hunt): number {
  return descent && descent.depth > 1 && descent.arrivedIn === round - 1 ? ARRIVAL_MS : 0;
}

export function nextInDescent(hunt: Hunt, choices: Choices, since: MatchTime, deadline: MatchTime | null): Next {
  // With everyone away, no oil is burnt until one returns or the room gives up on them.
  if (present(hunt).length === 0) return { waitingFor: hunt.hunters.map(({ seat }) => seat), realTime: false };
  const waitingFor = able(hunt).flatMap(({ seat }) => (choices[seat] ? [] : seat));
  const wakeAt = waitingFor.length === 0 ? since : deadline;
  const botPause = BOT_PAUSE_MS + (Object.keys(choices).length === 0 ? arrivalMs(hunt) : 0);
  return { ...(wakeAt !== null && { wakeAt }), waitingFor, realTime: false, botPause };
}

/** Shots and hauls depend on each other. While one is at stake, a person's new choice makes the bots choose again. */
export function withBotsAskedAgain(choices: Choices, roster: Roster, seat: SeatId, choice: Choice): Choices {
  const isBot = (other: SeatId): boolean => roster.some((player) => player.seat === other && player.kind === 'bot');
  if (isBot(seat) || JSON.stringify(choices[seat]) === JSON.stringify(choice)) return choices;
  const isAtStake = [choice, ...Object.values(choices)].some(({ type }) => type === 'shoot' || type === 'haul');
  return isAtStake ? Object.fromEntries(Object.entries(choices).filter(([other]) => !isBot(other))) : choices;
}
