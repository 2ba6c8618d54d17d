/** A hunt as a team plays it: choices that can be changed, marks, and when a round ends. */
import type { MatchTime, Next, Player, Roster, SeatId } from '../../game.ts';
import type { Refusal } from '../../refusal.ts';
import { faultOf, unknownRoom } from './choices.ts';
import { caveIn, type Hunt, living, livingHunter } from './hunt.ts';
import { refuse } from './refusals.ts';
import { addHunter, type Choices, playRound } from './round.ts';
import { VARIANTS } from './variants.ts';
import type { WumpusInput, WumpusView } from './view.ts';

export type Match = {
  readonly hunt: Hunt;
  readonly roster: Roster;
  readonly choices: Choices;
  readonly marks: WumpusView['marks'];
  readonly hints: boolean;
  readonly roundMs: number;
  /** When the time to choose began. */
  readonly since: MatchTime;
};

export function act(match: Match, seat: SeatId, input: WumpusInput): Match | Refusal {
  if (input.type === 'mark') return mark(match, seat, input);
  const hunter = livingHunter(match.hunt, seat);
  if (!hunter) return refuse('fallen');
  return faultOf(match.hunt, hunter, input) ?? { ...match, choices: { ...match.choices, [seat]: input } };
}

function mark(match: Match, by: SeatId, { room, mark }: Extract<WumpusInput, { type: 'mark' }>): Match | Refusal {
  const { hunt } = match;
  if (mark && mark !== 'safe' && !VARIANTS[hunt.setUp.variant].kinds.includes(mark)) return refuse('no-such-mark');
  const others = match.marks.filter((other) => other.room !== room);
  return unknownRoom(caveIn(hunt), [room]) ?? { ...match, marks: mark ? [...others, { room, mark, by }] : others };
}

export function tick(match: Match, now: MatchTime): Match {
  return lostIfDeserted({ ...match, hunt: playRound(match.hunt, match.choices), choices: {}, since: now });
}

/** The fallen would wait for ever for hunters who have given up their seats. */
function lostIfDeserted(match: Match): Match {
  const { hunt, roster } = match;
  const deserted = roster.length > 0 && roster.every(({ seat }) => !livingHunter(hunt, seat));
  return deserted && !hunt.result ? { ...match, hunt: { ...hunt, result: 'no-hunters' } } : match;
}

/** Someone who sits down in mid-hunt appears beside a teammate, which tells the team nothing new. */
export function reseat(before: Match, roster: Roster, now: MatchTime): Match {
  const hunt = roster.reduce((next, { seat }) => {
    const [teammate] = living(next);
    const isNew = next.hunters.every((hunter) => hunter.seat !== seat);
    return isNew && teammate ? addHunter(next, seat, teammate.room) : next;
  }, before.hunt);
  // Someone who had all the time in the world is not rushed the moment that company comes.
  return lostIfDeserted({ ...before, hunt, roster, since: deadlineOf(before) === null ? now : before.since });
}

/** Those who can choose: alive, and at their screens. */
function choosers({ hunt, roster }: Match): Player[] {
  return roster.filter(({ seat, away }) => !away && livingHunter(hunt, seat));
}

export function deadlineOf(match: Match): MatchTime | null {
  const people = match.roster.filter(({ kind }) => kind !== 'bot');
  const timed = people.length > 1 && choosers(match).length > 0 && !match.hunt.result;
  return timed ? match.since + match.roundMs : null;
}

/** Bots choose last, so that they can fit in with what the people do. */
export function next(match: Match): Next {
  const able = choosers(match);
  const undecided = able.filter(({ seat }) => !match.choices[seat]);
  const people = undecided.filter(({ kind }) => kind !== 'bot');
  const waitingFor = (people.length > 0 ? people : undecided).map(({ seat }) => seat);
  const wakeAt = able.length > 0 && undecided.length === 0 ? match.since : deadlineOf(match);
  return wakeAt === null ? { waitingFor, realTime: false } : { wakeAt, waitingFor, realTime: false };
}
