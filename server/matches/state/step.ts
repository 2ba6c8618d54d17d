/** The match driver: it calls a game's rules as their `next` asks. Live and headless matches both run on it. */
import { problemOf } from '../../../shared/client-messages.ts';
import type { MatchTime, SeatId } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import { isEqual } from '../../../shared/patch/diff.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import { extensionFor } from './absences.ts';
import { forgetReplacedBots, playBots, queueBots } from './bots.ts';
import { noteFeats } from './feats.ts';
import { advanced, type Lineup, type Match, type MatchRules } from './match.ts';
import { advanceToWake, endExtension, matchTime, matchWakeAt, pause, resume } from './match-time.ts';
import { changeLineup, newParticipation } from './participation.ts';
import { cutShortResult, resultOf } from './result.ts';

export type MatchEvent =
  | { readonly type: 'input'; readonly seat: SeatId; readonly input: unknown }
  /** The time that `matchWakeAt` gave has come. */
  | { readonly type: 'wake' }
  | { readonly type: 'reseat'; readonly lineup: Lineup }
  | { readonly type: 'pause' | 'resume' }
  /** `together` says that the players win or lose as one. */
  | { readonly type: 'cut-short'; readonly together: boolean };

export interface MatchSetup extends Pick<Match, 'lineup' | 'beat' | 'tick'> {
  readonly options: unknown;
  readonly seeds: { readonly game: number; readonly bots: number; readonly round?: number };
  /** What the game's `remember` kept of its previous match. */
  readonly memory?: Json;
}

/** A new match is paused until its first `resume`. */
export function newMatch({ options, lineup, seeds, memory, beat, tick }: MatchSetup, rules: MatchRules): Match {
  const state = rules.setup(options, lineup.roster, seeds.game, memory, seeds.round);
  const bots = {
    random: Random.fromSeed(seeds.bots).state,
    memories: {},
    queue: [],
    ...(rules.legalInputs && { options }),
  };
  const players = { lineup, participation: newParticipation(lineup), extendedFor: [], bots, feats: [] };
  const match = { state, next: rules.next(state), ...players, now: 0, origin: null, beat, tick, result: null };
  return withState(match, state, 0, rules);
}

export function stepMatch(match: Match, event: MatchEvent, rules: MatchRules, now: Time): Match | Refusal {
  if (match.result) return event.type === 'input' ? refuse('no-match') : match;
  switch (event.type) {
    case 'input':
      return play(match, event.seat, event.input, rules, now);
    case 'wake':
      return now >= matchWakeAt(match) ? noteFeats(match, wake(advanceToWake(match, now), rules), rules) : match;
    case 'reseat':
      return reseat(match, event.lineup, rules, now);
    case 'pause':
      return pause(match, now);
    case 'resume':
      return resume(match, now);
    case 'cut-short': {
      const stopped = pause(match, now);
      return { ...stopped, result: cutShortResult(stopped, rules, event.together) };
    }
  }
}

/** Whether clients may see this step before it is stored. That is true of real-time play, but not of its end. */
export function isRealTime(before: Match, after: Match): boolean {
  return before.next.realTime && after.next.realTime && !after.result;
}

function play(match: Match, seat: SeatId, input: unknown, rules: MatchRules, serverTime: Time): Match | Refusal {
  if (match.origin === null) return refuse('paused');
  const parsed = readInput(input, rules);
  if (parsed instanceof Refusal) return parsed;
  const now = matchTime(match, serverTime);
  const state = rules.act(match.state, seat, parsed, now);
  if (state instanceof Refusal) return state;
  return endExtension(match, noteFeats(match, withState(match, state, now, rules), rules), serverTime);
}

/** Returns the game's input, or a refusal. */
function readInput(input: unknown, rules: MatchRules): unknown {
  if (input instanceof Uint8Array) {
    return rules.unpackInput?.(input) ?? refuse('bad-input', { problem: 'these bytes are not an input of this game' });
  }
  const parsed = rules.input.safeParse(input);
  return parsed.success ? parsed.data : refuse('bad-input', problemOf(parsed.error));
}

/** Asks the bots that are due, and then ticks if the game is due. */
function wake(due: Match, rules: MatchRules): Match {
  const match = playBots(due, rules);
  if ((match.next.wakeAt ?? Infinity) > match.now) return withState(match, match.state, match.now, rules);
  return withState(match, rules.tick(match.state, match.now), match.now, rules, match.tick + 1);
}

/** The game's `reseat` is called only if the roster has changed. A drop, for example, matters only to the driver. */
function reseat(match: Match, lineup: Lineup, rules: MatchRules, serverTime: Time): Match {
  if (isEqual(lineup, match.lineup)) return match;
  const now = matchTime(match, serverTime);
  const { participation, returning } = changeLineup(match, lineup, rules, now);
  const state = isEqual(lineup.roster, match.lineup.roster)
    ? match.state
    : rules.reseat(match.state, lineup.roster, now, returning);
  const reseated = { ...match, lineup, participation, bots: forgetReplacedBots(match.bots, lineup) };
  return endExtension(match, withState(reseated, state, now, rules), serverTime);
}

/** Takes the game's next state, and ends the match if that has an outcome. */
function withState(before: Match, state: unknown, now: MatchTime, rules: MatchRules, tick = before.tick): Match {
  const next = rules.next(state);
  const stepped = advanced(before, state, next, queueBots(before, next, now), now, tick);
  const extendedFor = extensionFor(before, next);
  const match = extendedFor === before.extendedFor ? stepped : { ...stepped, extendedFor };
  const outcome = rules.outcome(state);
  return outcome ? { ...match, origin: null, result: resultOf(outcome, match, rules) } : match;
}
