/** What each message from a member does, and who may send it. */
import type { Command } from '../../../shared/client-messages.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { play } from '../../matches/state/match.ts';
import { noteReady } from '../party/card.ts';
import { vote } from '../party/poll.ts';
import { chat } from './chat.ts';
import { handleHostCommand } from './host-commands.ts';
import { leave, rename } from './members.ts';
import type { Context, Member, Room } from './room.ts';
import { sit, stand } from './seats.ts';

export function obey(room: Room, member: Member, command: Command, context: Context): Room | Refusal {
  if (member.role === 'display') return refuse('display-only');
  switch (command.type) {
    case 'input':
      return play(room, member.id, command.seat, command.input, context);
    case 'sit':
      return sit(room, member.id, command.seat, command.keys);
    case 'stand':
      return stand(room, member.id, command.seat);
    case 'chat':
      return member.muted ? refuse('muted') : chat(room, member, command.text);
    case 'rename':
      return member.muted ? refuse('muted') : rename(room, member.id, command.name);
    case 'vote':
      return vote(room, member.id, command.game, context);
    case 'ready':
      return noteReady(room, member.id);
    case 'leave':
      return leave(room, member.id);
    default:
      return member.id === room.host ? handleHostCommand(room, command, context) : refuse('host-only');
  }
}
