import { problemOf } from '../../shared/client-messages.ts';
import type { MemberId, SignalMessage } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Games } from './games.ts';
import { memberOf, type Room } from './room.ts';

/** What the others are sent for a member's signal, which must be one that the game knows. */
export function signalMessage(room: Room, id: MemberId | null, signal: unknown, games: Games): SignalMessage | Refusal {
  const member = memberOf(room, id);
  if (!member) return refuse('not-member');
  if (member.role === 'display') return refuse('display-only');
  const parsed = games.find(room.choice.game)?.rules.signal?.safeParse(signal);
  if (!parsed) return refuse('no-signals');
  return parsed.success
    ? { type: 'signal', member: member.id, signal: parsed.data }
    : refuse('bad-signal', problemOf(parsed.error));
}
