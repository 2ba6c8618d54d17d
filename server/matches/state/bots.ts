/** Asking a game's built-in bots for their inputs. */
import { SEARCH_BOT, type SearchingBot } from '../../../shared/free-bots.ts';
import type { MatchTime, Next } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { advanced, BOT_PAUSE_MS, type BotState, type Lineup, type Match, type MatchRules } from './match.ts';
import { search } from './search/search.ts';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Queues the bots that a turn-based game has begun to wait for, and drops those that it no longer waits for. */
export function queueBots({ bots, lineup }: Match, next: Next, now: MatchTime): BotState {
  if (next.realTime && bots.queue.length === 0) return bots;
  const awaited = next.realTime ? [] : next.waitingFor.filter((seat) => Object.hasOwn(lineup.bots, seat));
  if (awaited.length === 0 && bots.queue.length === 0) return bots;
  const kept = bots.queue.filter(({ seat }) => awaited.includes(seat));
  const added = awaited.filter((seat) => kept.every((queued) => queued.seat !== seat));
  const queue = [...kept, ...added.map((seat) => ({ seat, at: now + (next.botPause ?? BOT_PAUSE_MS) }))];
  return { ...bots, queue: queue.sort((one, other) => one.at - other.at) };
}

/**
 * Plays the bots that are due. In real time that is all of them, just before the tick. In turn-based play it is one
 * for each wake, so that other matches can run between two slow bots.
 */
export function playBots(match: Match, rules: MatchRules): Match {
  const first = match.bots.queue[0];
  const due = match.next.realTime ? match.next.waitingFor : first && first.at <= match.now ? [first.seat] : [];
  if (due.length === 0) return match;

  const random = new Random(match.bots.random);
  const memories = { ...match.bots.memories };
  let state = match.state;
  for (const seat of due) {
    const name = match.lineup.bots[seat];
    const bot = name && (rules.bots[name] as SearchingBot | undefined);
    if (!bot) continue;
    const choose = name === SEARCH_BOT ? search.bind(undefined, match, rules, seat, random) : undefined;
    const { input, memory } = bot(rules.view(match.state, [seat]), seat, memories[seat], random, choose);
    if (memory !== undefined) memories[seat] = memory;
    if (input === undefined && rules.legalInputs) {
      if (match.next.realTime) continue;
      throw new Error(`The game waits for ${seat}, but the bot "${name}" has no legal input.`);
    }
    const acted = rules.act(state, seat, input, match.now);
    if (!(acted instanceof Refusal)) state = acted;
    // In real time all choose from the same state, so another bot may have spoilt an input that was legal.
    else if (!rules.legalInputs || state === match.state)
      throw new Error(`The bot "${name}" broke the rules: ${acted.code}.`);
  }
  const { options, queue } = match.bots;
  const bots: Writable<BotState> = { random: random.state, memories, queue: queue.slice(1) };
  if (options !== undefined) bots.options = options;
  return advanced(match, state, rules.next(state), bots, match.now, match.tick);
}

/** A bot's memory is dropped when a person takes its seat. */
export function forgetReplacedBots(bots: BotState, lineup: Lineup): BotState {
  const memories = Object.entries(bots.memories).filter(([seat]) => Object.hasOwn(lineup.bots, seat));
  return { ...bots, memories: Object.fromEntries(memories) };
}
