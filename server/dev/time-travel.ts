/** Moving through a match's history. Each move leaves the match paused. A game that fails there throws. */
import type { Refusal } from '../../shared/refusal.ts';
import type { Match } from '../matches/state/match.ts';
import { underRules } from './carry-over.ts';
import { checkedStep, dueAt, onOwnClock } from './checked-step.ts';
import type { DevRoom, Followed } from './dev-room.ts';
import { cannot, hasLoneMatch } from './room-edits.ts';

type Answer = Promise<Refusal | undefined> | Refusal;

/** Runs `move` if there is a match to move in. */
export function inLoneMatch(room: DevRoom, move: (followed: Followed) => Answer): Answer {
  const { followed } = room;
  if (!followed) return cannot('Start a match first.');
  return hasLoneMatch(room.live.latest) ? move(followed) : cannot('That needs one table, and no cup, arena or night.');
}

export function goTo(room: DevRoom, followed: Followed, number: number): Answer {
  const step = followed.history.find(number);
  if (!step) return cannot(number < 0 ? 'This is the start of the match.' : 'That step is not in the history.');
  const latest = underRules(step.match, room.rules);
  followed.history.goTo(step);
  return room.restore({ ...followed, latest }, true);
}

/** To the next step of the history or, at its end, to the next tick or bot's move. */
export function stepForward(room: DevRoom, followed: Followed): Answer {
  const { history, latest } = followed;
  if (history.present.step < history.last) return goTo(room, followed, history.present.step + 1);
  const due = dueAt(latest);
  if (due === Infinity) return cannot(latest.result ? 'The match is over.' : 'Only an input moves this match on.');
  const { after, acts } = checkedStep(onOwnClock(latest), { type: 'wake' }, room.rules, due);
  history.add({ type: 'wake' }, after as Match, acts);
  return goTo(room, followed, history.last);
}
