import { LIMITS } from '../../../shared/limits.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { isLongerThan, tidyLine } from '../../../shared/text.ts';
import type { Member, Room } from './room.ts';

export function chat(room: Room, { id: member, name, colour }: Member, typed: string): Room | Refusal {
  const text = tidyLine(typed);
  if (!text) return refuse('chat-empty');
  if (isLongerThan(text, LIMITS.chatLength)) return refuse('chat-too-long', { limit: LIMITS.chatLength });
  const id = (room.chat.at(-1)?.id ?? 0) + 1;
  return { ...room, chat: [...room.chat, { id, member, name, colour, text }].slice(-LIMITS.chatLines) };
}
