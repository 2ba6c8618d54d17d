/** Taking a match over to edited rules. */
import { isDeepStrictEqual } from 'node:util';
import { DEV_LIMITS } from '../../shared/dev-protocol.ts';
import type { Game } from '../../shared/game.ts';
import { Refusal } from '../../shared/refusal.ts';
import { queueBots } from '../matches/state/bots.ts';
import type { Match } from '../matches/state/match.ts';
import { matchTime } from '../matches/state/match-time.ts';
import { type MatchEvent, newMatch } from '../matches/state/step.ts';
import { checkedStep, checkMatch, dueAt, freezeState, onOwnClock } from './checked-step.ts';
import { History, type Log } from './history.ts';
import { noteActs } from './watched-rules.ts';

export interface Carried {
  readonly history: History;
  readonly match: Match;
  /** What was done, as a sentence. */
  readonly how: string;
}

/**
 * The state is kept if the new rules set the match up as the old ones did, and can show it. If not, its shape may have
 * changed, so the inputs are played again. Throws if that fails too.
 */
export function carryOver(history: History, match: Match, rules: Game): Carried {
  if (isDeepStrictEqual(setUp(history, rules).initial, history.initial)) {
    try {
      return { history, match: underRules(match, rules), how: 'The match goes on from the same state.' };
    } catch {
      // If the rules are at fault and not the state, they throw again below.
    }
  }
  return replay(history, match, rules);
}

/** The match, waiting for what these rules ask. Throws if they cannot go on from its state. */
export function underRules(match: Match, rules: Game): Match {
  const next = rules.next(match.state);
  const taken = { ...match, next, bots: queueBots(match, next, match.now), origin: null };
  // Rules that no longer end the match here take it up again.
  const result = rules.outcome(match.state) || match.result?.cutShort ? match.result : null;
  checkMatch(taken, rules);
  return { ...taken, result };
}

/** Plays the people's inputs again from the same seed, each at its own time. Ticks follow the new rules. */
export function replay(old: History, { now }: Match, rules: Game): Carried {
  const history = setUp(old, rules);
  const deadline = performance.now() + DEV_LIMITS.replayMs;
  const goesOn = (): boolean => !history.present.match.result && performance.now() < deadline;
  const events = inOrder(old.log);
  const repeating = { ...rules, bots: repeatingBots(events, history, rules) };
  let refused = 0;
  const play = (event: MatchEvent, at: number): void => {
    const { match } = history.present;
    const { after, acts } = checkedStep(onOwnClock(match), event, repeating, at, freezeState);
    if (after instanceof Refusal) refused++;
    else history.add(event, after, acts);
  };
  let played = 0;
  for (const { event, at } of events) {
    const isDue = (due: number): boolean => due < at || (due === at && event.type === 'wake');
    while (goesOn() && isDue(dueAt(history.present.match))) play({ type: 'wake' }, dueAt(history.present.match));
    if (!goesOn()) break;
    if (event.type !== 'wake') play(event, at);
    played++;
  }
  const { match } = history.present;
  const isWhole = played === events.length && events.length < DEV_LIMITS.replayedEvents;
  const notes = [
    'The inputs were played again under the present rules.',
    refused > 0 && `${refused} ${refused === 1 ? 'was' : 'were'} refused.`,
    !isWhole && !match.result && `There was time for only the first ${Math.floor(match.now / 1000)} s.`,
  ];
  const caughtUp = isWhole && !match.result ? { ...match, now: matchTime(onOwnClock(match), now) } : match;
  return { history, match: underRules(caughtUp, rules), how: notes.filter(Boolean).join(' ') };
}

/** In turn-based play a bot sends what it sent before, if it still may. People's inputs answered that, and a search is slow. */
function repeatingBots(events: readonly Log[], history: History, rules: Game): Game['bots'] {
  const sent = events.flatMap(({ botAct }) => botAct ?? []);
  const repeating =
    (bot: Game['bots'][string]): typeof bot =>
    (...values) => {
      const [, seat] = values;
      const { match } = history.present;
      const index = match.next.realTime ? -1 : sent.findIndex((act) => act.seat === seat);
      const [act] = index < 0 ? [] : sent.splice(index, 1);
      const input = act && rules.input.safeParse(act.input).success ? act.input : undefined;
      const isTaken =
        input !== undefined &&
        !(noteActs(undefined, () => rules.act(match.state, seat, input, dueAt(match))) instanceof Refusal);
      return isTaken ? { input } : bot(...values);
    };
  return Object.fromEntries(Object.entries(rules.bots).map(([name, bot]) => [name, repeating(bot)]));
}

function setUp({ setup: before }: History, rules: Game): History {
  const setup = { ...before, options: fitOptions(before.options, rules) };
  const match = newMatch(setup, rules);
  freezeState(match);
  return new History(setup, match);
}

/** The options that the schema still takes, and its defaults for the rest. */
export function fitOptions(options: unknown, { options: schema }: Game): unknown {
  const whole = schema.safeParse(options);
  if (whole.success) return whole.data;
  const kept = Object.entries(options as object).filter(([name, value]) => schema.safeParse({ [name]: value }).success);
  return schema.safeParse(Object.fromEntries(kept)).data ?? schema.parse({});
}

function inOrder(latest: Log | undefined): Log[] {
  const events: Log[] = [];
  for (let log = latest; log; log = log.earlier) events.push(log);
  return events.reverse();
}
