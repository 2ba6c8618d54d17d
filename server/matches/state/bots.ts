/** Asking a game's built-in bots for their inputs. */
import type { MatchTime, Next, Rules } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { advanced, type BotState, type Lineup, type Match } from './match.ts';

/** In a turn-based game a bot waits this long, so that people can follow what it does. */
export const BOT_PAUSE_MS = 900;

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
export function playBots(match: Match, rules: Rules): Match {
  const first = match.bots.queue[0];
  const due = match.next.realTime ? match.next.waitingFor : first && first.at <= match.now ? [first.seat] : [];
  if (due.length === 0) return match;

  const random = new Random(match.bots.random);
  const memories = { ...match.bots.memories };
  let state = match.state;
  for (const seat of due) {
    const name = match.lineup.bots[seat];
    const bot = name && rules.bots[name];
    if (!bot) continue;
    const { input, memory } = bot(rules.view(match.state, [seat]), seat, memories[seat], random);
    const acted = rules.act(state, seat, input, match.now);
    if (acted instanceof Refusal) throw new Error(`The bot "${name}" broke the rules: ${acted.code}.`);
    state = acted;
    if (memory !== undefined) memories[seat] = memory;
  }
  const bots = { random: random.state, memories, queue: match.bots.queue.slice(1) };
  return advanced(match, state, rules.next(state), bots, match.now, match.tick);
}

/** A bot's memory is dropped when a person takes its seat. */
export function forgetReplacedBots(bots: BotState, lineup: Lineup): BotState {
  const memories = Object.entries(bots.memories).filter(([seat]) => Object.hasOwn(lineup.bots, seat));
  return { ...bots, memories: Object.fromEntries(memories) };
}
