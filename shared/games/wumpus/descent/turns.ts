/** Who is waited for in a descent. Bots choose without waiting for people, who can then see their plans and join them. */
import type { MatchTime, Next, Roster, SeatId } from '../../../game.ts';
import type { Hunt } from '../hunt.ts';
import type { Choices } from '../round.ts';
import type { Choice } from '../view.ts';
import { able, hitsNeeded, present } from './state.ts';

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

/** Whether a bot could still choose before the round is played. */
export function botsHaveTime(now: MatchTime, deadline: MatchTime | null): boolean {
  return deadline === null || now + BOT_PAUSE_MS < deadline;
}

/** Shots and hauls depend on each other. While one is at stake, a person's new choice makes the bots choose again. */
export function withBotsAskedAgain(choices: Choices, roster: Roster, seat: SeatId, choice: Choice): Choices {
  if (isBot(roster, seat) || JSON.stringify(choices[seat]) === JSON.stringify(choice)) return choices;
  const isAtStake = [choice, ...Object.values(choices)].some(({ type }) => type === 'shoot' || type === 'haul');
  return isAtStake ? Object.fromEntries(Object.entries(choices).filter(([other]) => !isBot(roster, other))) : choices;
}

/** A bot's shot is an offer to the people in its team. If nobody has added the second arrow, it waits instead. */
export function withoutLoneOffer(hunt: Hunt, choices: Choices, roster: Roster): Choices {
  // Whoever chose a shot before going away still fires it.
  const archers = hunt.hunters.filter(({ seat }) => choices[seat]?.type === 'shoot');
  const [archer] = archers;
  const isLone = archer && archers.length < hitsNeeded(hunt) && isBot(roster, archer.seat);
  const hasPeople = roster.some(({ kind }) => kind !== 'bot');
  return isLone && hasPeople ? { ...choices, [archer.seat]: { type: 'wait' } } : choices;
}

function isBot(roster: Roster, seat: SeatId): boolean {
  return roster.some((player) => player.seat === seat && player.kind === 'bot');
}
