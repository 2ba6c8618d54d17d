/** What members show each other in passing. None of it is part of the room, so it neither queues nor is stored. */
import { problemOf, type Signal } from '../../../shared/client-messages.ts';
import type { MemberId, ServerMessage } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Games } from '../../games/catalogue.ts';
import { memberOf, type Room } from './room.ts';

/** What the others are sent. A game's own signal must be one that the game knows. */
export function relayed(room: Room, id: MemberId | null, sent: Signal, games: Games): ServerMessage | Refusal {
  const member = memberOf(room, id);
  if (!member) return refuse('not-member');
  if (member.role === 'display') return refuse('display-only');
  if (sent.type === 'react')
    return member.muted ? refuse('muted') : { type: 'reaction', member: member.id, reaction: sent.reaction };
  const parsed = games.find(room.choice.game)?.rules.signal?.safeParse(sent.signal);
  if (!parsed) return refuse('no-signals');
  return parsed.success
    ? { type: 'signal', member: member.id, signal: parsed.data }
    : refuse('bad-signal', problemOf(parsed.error));
}
