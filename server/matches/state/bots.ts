/** Asking a game's built-in bots for their inputs. */
import type { Game, MatchTime, Next, SeatId } from '../../../shared/game.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { type BotState, type Match, moveOn, type Room } from '../../rooms/state/room.ts';
import { botIn } from '../../rooms/state/seats.ts';

/** In a turn-based game a bot waits this long, so that people can follow what it does. */
export const BOT_PAUSE_MS = 900;

function botNamed(room: Room, id: SeatId): string | null {
  const seat = room.seats.find((other) => other.id === id);
  return seat ? botIn(room, seat) : null;
}

/** Brings the queue of a turn-based game in line with what it is waiting for. */
export function queueBots(room: Room, bots: BotState, next: Next, now: MatchTime): BotState {
  if (next.realTime && bots.queue.length === 0) return bots;
  const awaited = next.realTime ? [] : next.waitingFor.filter((seat) => botNamed(room, seat));
  if (awaited.length === 0 && bots.queue.length === 0) return bots;
  const still = bots.queue.filter(({ seat }) => awaited.includes(seat));
  const fresh = awaited.filter((seat) => still.every((queued) => queued.seat !== seat));
  const queue = [...still, ...fresh.map((seat) => ({ seat, at: now + (next.botPause ?? BOT_PAUSE_MS) }))];
  return { ...bots, queue: queue.sort((one, other) => one.at - other.at) };
}

/**
 * Plays the bots that are due. In real time that is all of them, just before the tick. Otherwise it is one
 * for each wake, so that other rooms get their turn between two bots that think hard.
 */
export function playBots(room: Room, match: Match, rules: Game): Match {
  const first = match.bots.queue[0];
  const due = match.next.realTime ? match.next.waitingFor : first && first.at <= match.now ? [first.seat] : [];
  if (due.length === 0) return match;

  const random = new Random(match.bots.random);
  const memories = { ...match.bots.memories };
  let state = match.state;
  for (const seat of due) {
    const name = botNamed(room, seat);
    const bot = name && rules.bots[name];
    if (!bot) continue;
    const { input, memory } = bot(rules.view(match.state, [seat]), seat, memories[seat], random);
    const acted = rules.act(state, seat, input, match.now);
    if (acted instanceof Refusal) throw new Error(`The bot "${name}" broke the rules: ${acted.code}.`);
    state = acted;
    if (memory !== undefined) memories[seat] = memory;
  }
  const bots = { random: random.state, memories, queue: match.bots.queue.slice(1) };
  return moveOn(match, match.now, state, rules.next(state), bots);
}

/** A bot's memory belongs to its spell in a seat: it is dropped when the seat changes hands. */
export function forgetReplacedBots(room: Room, bots: BotState): BotState {
  const memories = Object.entries(bots.memories).filter(([seat]) => botNamed(room, seat));
  return { ...bots, memories: Object.fromEntries(memories) };
}
