/** What a host can do about another member. */
import type { Command } from '../../../shared/client-messages.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { leave } from '../state/members.ts';
import { memberOf, type Room, withMember } from '../state/room.ts';

export type Ruling = Extract<Command, { type: 'hand-over' | 'mute' | 'remove' }>;

export function rule(room: Room, ruling: Ruling): Room | Refusal {
  const member = memberOf(room, ruling.member);
  if (!member) return refuse('no-such-member');
  switch (ruling.type) {
    case 'hand-over':
      return member.role === 'display' ? refuse('display-only') : { ...room, host: member.id, invitation: null };
    case 'mute':
      return withMember(room, member.id, { muted: ruling.muted });
    case 'remove':
      return leave(room, member.id);
  }
}
