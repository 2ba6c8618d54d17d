/** One step of a match, with the checks that an ordinary server has no time for. */
import type { Act, DevMatch } from '../../shared/dev-protocol.ts';
import type { Game } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Time } from '../clock.ts';
import { deepFreeze } from '../matches/state/freeze.ts';
import type { Match } from '../matches/state/match.ts';
import { matchTime, matchWakeAt } from '../matches/state/match-time.ts';
import { type MatchEvent, stepMatch } from '../matches/state/step.ts';
import { storageProblem } from '../matches/state/storable.ts';
import { ViewCache } from '../sync/view-cache.ts';
import { describeAct, GameFault } from './faults.ts';
import { noteActs } from './watched-rules.ts';

export interface Stepped {
  readonly after: Match | Refusal;
  readonly acts: readonly Act[];
}

/** Throws a `GameFault` that names the event. */
export function checkedStep(match: Match, event: MatchEvent, rules: Game, now: Time, check = checkMatch): Stepped {
  const acts: Act[] = [];
  try {
    const after = noteActs(acts, () => stepMatch(match, event, rules, now));
    if (!(after instanceof Refusal) && after !== match) check(after, rules);
    return { after, acts };
  } catch (error) {
    const refusal = event.type === 'wake' && !(error instanceof GameFault) && acts.at(-1)?.refusal;
    const fault = refusal ? new GameFault('A bot broke the rules', undefined, refusal) : GameFault.of(error);
    fault.during = `${describeEvent(event, acts, fault)}, at ${(matchTime(match, now) / 1000).toFixed(2)} s`;
    fault.namesInput = event.type === 'input';
    throw fault;
  }
}

/** Throws if the match could not be stored or shown. */
export function checkMatch(match: Match, rules: Game): void {
  const problem = storageProblem(match.state) ?? storageProblem(match.bots.memories, 'the bots’ memory');
  if (problem) throw new GameFault('The state would not survive storage', undefined, problem);
  freezeState(match);
  const views = new ViewCache(match, rules);
  const all = [
    views.withSecrets().view,
    views.covered()?.view,
    ...viewsOf(match, rules, views).map(({ view }) => view),
  ];
  for (const view of new Set(all)) JSON.stringify(view);
}

/** A change in place would spoil the history and the patches. In a frozen state it throws, at its own line. */
export function freezeState({ state }: Match): void {
  deepFreeze(state, frozen);
}

const frozen = new WeakSet<object>();

export function viewsOf(match: Match, rules: Game, views = new ViewCache(match, rules)): DevMatch['views'] {
  const seats = [...match.lineup.roster.map(({ seat }) => seat), null];
  return seats.map((seat) => ({ seat, view: views.forSeats(seat === null ? [] : [seat]).view }));
}

/** With its clock set so that server time is match time. */
export function onOwnClock(match: Match): Match {
  return { ...match, origin: 0, extendedFor: [] };
}

/** The match time of the next tick or bot, or `Infinity`. */
export function dueAt(match: Match): number {
  return match.result ? Infinity : matchWakeAt(onOwnClock(match));
}

function describeEvent(event: MatchEvent, acts: readonly Act[], { title, during }: GameFault): string {
  if (event.type === 'input') return describeAct(acts[0] ?? { seat: event.seat, input: event.input as Json });
  if (event.type === 'reseat') return `the seats became ${JSON.stringify(event.lineup.roster)}`;
  if (event.type !== 'wake') return 'the match was ended';
  if (during) return during;
  const last = acts.at(-1);
  return last && title !== 'tick threw' ? `the bot in ${describeAct(last)}` : 'a tick';
}
