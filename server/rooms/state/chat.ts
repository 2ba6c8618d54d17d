/** What members say to each other: chat lines, which are stored, and signals, reactions and walks, which are only relayed. */
import { problemOf, type Signal } from '../../../shared/client-messages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { MemberId, ServerMessage } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { isLongerThan, tidyLine } from '../../../shared/text.ts';
import type { Games } from '../../game-catalogue.ts';
import { listenersOf } from '../tables/secrecy.ts';
import { activeMember } from './members.ts';
import type { Member, Room } from './room.ts';

export function chat(room: Room, { id: member, name, colour }: Member, typed: string): Room | Refusal {
  if (!room.settings.chat) return refuse('chat-off');
  const text = tidyLine(typed);
  if (!text) return refuse('chat-empty');
  if (isLongerThan(text, LIMITS.chatLength)) return refuse('chat-too-long', { limit: LIMITS.chatLength });
  const id = (room.chat.at(-1)?.id ?? 0) + 1;
  const to = listenersOf(room, member);
  return {
    ...room,
    chat: [...room.chat, { id, member, name, colour, text, ...(to && { to }) }].slice(-LIMITS.chatLines),
  };
}

/** The message that the other members are sent for a signal, a reaction or a walk. A signal must fit the game's schema. */
export function signalMessage(room: Room, id: MemberId | null, sent: Signal, games: Games): ServerMessage | Refusal {
  const member = activeMember(room, id);
  if (member instanceof Refusal) return member;
  if (sent.type !== 'signal' && member.muted) return refuse('muted');
  if (sent.type === 'react') return { type: 'reaction', member: member.id, reaction: sent.reaction };
  if (sent.type === 'walk') return { type: 'walk', member: member.id, x: sent.x, y: sent.y, jump: sent.jump === true };
  const parsed = games.find(room.choice.game)?.rules.signal?.safeParse(sent.signal);
  if (!parsed) return refuse('no-signals');
  return parsed.success
    ? { type: 'signal', member: member.id, signal: parsed.data }
    : refuse('bad-signal', problemOf(parsed.error));
}
