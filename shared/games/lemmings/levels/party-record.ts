/** What a match changes in a party's record. */
import { type RescueMatch, statusOfMatch } from '../rescue/match.ts';
import { TICKS_PER_SECOND } from '../view.ts';
import { CREW_LEVELS } from './built-in.ts';
import { NEW_PARTY, type PartyRecord } from './party.ts';

const RECENT_LEVELS = 2;

/** How many places the target moves. A pair rises more slowly, since each of them has twice as much to do. */
const MOVES = { loss: -2, win: 1, quickWinOfPair: 2, quickWin: 3 };
/** A quick win takes at most this share of the time limit, with no rewind or restart. */
const QUICK_SHARE = 2 / 3;

/** A match that was stopped or cut short counts as a loss. One on any other level than a crew level changes nothing. */
export function recordAfter(match: RescueMatch, before?: PartyRecord): PartyRecord | undefined {
  const place = CREW_LEVELS.findIndex(({ id }) => id === match.id);
  if (match.id === null || place < 0) return before;
  const record = before ?? NEW_PARTY;
  const move = moveAfter(match);
  const from = (move > 0 ? Math.max : Math.min)(place, record.target);
  return {
    target: Math.max(0, Math.min(CREW_LEVELS.length - 1, from + move)),
    recent: [...record.recent.filter((id) => id !== match.id), match.id].slice(-RECENT_LEVELS),
  };
}

function moveAfter(match: RescueMatch): number {
  const { world, level, roster, mostSaved } = match;
  if (statusOfMatch(match) !== 'won') return MOVES.loss;
  const isFirstAttempt = mostSaved === undefined;
  if (!isFirstAttempt || world.turn > QUICK_SHARE * level.terms.time * TICKS_PER_SECOND) return MOVES.win;
  return roster.length > 2 ? MOVES.quickWin : MOVES.quickWinOfPair;
}
