/** The multiplayer layer over a hunt: pending choices, marks, and round deadlines. */
import {
  type MatchTime,
  type Next,
  type Player,
  type Returning,
  type Roster,
  type SeatId,
  unchangedSeats,
} from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import { checkChoice, unknownRoom } from './choices.ts';
import { arrivalMs, botsHaveTime, nextInDescent, withBotsAskedAgain, withoutLoneOffer } from './descent/turns.ts';
import { engineOf } from './engines.ts';
import { caveIn, type Hunt, living, livingHunter } from './hunt.ts';
import { refuse } from './refusals.ts';
import type { Choices } from './round.ts';
import { changeTeam } from './team.ts';
import { VARIANTS } from './variants.ts';
import type { WumpusInput, WumpusView } from './view.ts';

/** The first round is this much longer, so that a newcomer can read how to play. */
export const READING_MS = 60_000;
/** In a race, a longer wait for one idle hunter would cost their table the round. */
const RACE_READING_MS = 10_000;

export type Match = {
  readonly hunt: Hunt;
  readonly roster: Roster;
  readonly choices: Choices;
  readonly marks: WumpusView['marks'];
  readonly hints: boolean;
  readonly roundMs: number;
  /** When the round's timer started. */
  readonly since: MatchTime;
  /** Other tables are racing this one, so even a lone hunter has a deadline. */
  readonly hasRivals?: true;
};

export function act(match: Match, seat: SeatId, input: WumpusInput, now: MatchTime): Match | Refusal {
  if (input.type === 'mark') return mark(match, seat, input);
  const hunter = livingHunter(match.hunt, seat);
  if (!hunter) return refuse('fallen');
  const asksBots = match.hunt.descent && botsHaveTime(now, deadlineOf(match));
  const others = asksBots ? withBotsAskedAgain(match.choices, match.roster, seat, input) : match.choices;
  return checkChoice(match.hunt, hunter, input) ?? { ...match, choices: { ...others, [seat]: input } };
}

function mark(match: Match, by: SeatId, { room, mark }: Extract<WumpusInput, { type: 'mark' }>): Match | Refusal {
  const { hunt } = match;
  if (mark && mark !== 'safe' && !VARIANTS[hunt.setUp.variant].kinds.includes(mark)) return refuse('no-such-mark');
  const others = match.marks.filter((other) => other.room !== room);
  return unknownRoom(caveIn(hunt), [room]) ?? { ...match, marks: mark ? [...others, { room, mark, by }] : others };
}

export function tick(match: Match, now: MatchTime): Match {
  const choices = match.hunt.descent ? withoutLoneOffer(match.hunt, match.choices, match.roster) : match.choices;
  const hunt = engineOf(match.hunt.setUp.variant).playRound(match.hunt, choices);
  const marks = hunt.descent?.depth === match.hunt.descent?.depth ? match.marks : [];
  return lostIfDeserted({ ...match, hunt, marks, choices: {}, since: now });
}

/** Ends the hunt if only dead hunters are still seated. Otherwise they would wait forever. In a descent they climb out. */
function lostIfDeserted(match: Match): Match {
  const { hunt, roster } = match;
  const deserted = roster.length > 0 && roster.every(({ seat }) => !livingHunter(hunt, seat));
  return deserted && !hunt.result && !hunt.descent ? { ...match, hunt: { ...hunt, result: 'no-hunters' } } : match;
}

export function reseat(before: Match, roster: Roster, now: MatchTime, returning: Returning = {}): Match {
  const hunt = changeTeam(before.hunt, before.roster, roster, returning);
  const stayed = unchangedSeats(before.roster, roster);
  const choices = Object.fromEntries(Object.entries(before.choices).filter(([seat]) => stayed.includes(seat)));
  // If there was no deadline before, the timer starts now, so that a join cannot expire it.
  return lostIfDeserted({ ...before, hunt, roster, choices, since: deadlineOf(before) === null ? now : before.since });
}

/** The players who can choose: alive and not away. */
function choosers({ hunt, roster }: Match): Player[] {
  return roster.filter(({ seat, away }) => !away && livingHunter(hunt, seat));
}

export function deadlineOf(match: Match): MatchTime | null {
  const people = match.roster.filter(({ kind }) => kind !== 'bot');
  const timed = people.length > (match.hasRivals ? 0 : 1) && choosers(match).length > 0 && !match.hunt.result;
  const isReading = match.hunt.round === 1 && people.some(({ kind }) => kind === 'person');
  const reading = !isReading ? 0 : match.hasRivals ? RACE_READING_MS : READING_MS;
  return timed ? match.since + match.roundMs + reading + arrivalMs(match.hunt) : null;
}

/** Bots choose last, so that they can react to the people's choices. */
export function next(match: Match): Next {
  if (match.hunt.descent) return nextInDescent(match.hunt, match.choices, match.since, deadlineOf(match));
  const able = choosers(match);
  // With every living hunter away, no round is played until one returns or the room gives up on them.
  if (able.length === 0) return { waitingFor: living(match.hunt).map(({ seat }) => seat), realTime: false };
  const undecided = able.filter(({ seat }) => !match.choices[seat]);
  const people = undecided.filter(({ kind }) => kind !== 'bot');
  const waitingFor = (people.length > 0 ? people : undecided).map(({ seat }) => seat);
  const wakeAt = undecided.length === 0 ? match.since : deadlineOf(match);
  return wakeAt === null ? { waitingFor, realTime: false } : { wakeAt, waitingFor, realTime: false };
}
