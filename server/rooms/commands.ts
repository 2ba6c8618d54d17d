/** What each message from a member does, and who may send it when. */
import type { Command } from '../../shared/client-messages.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { seatWaiting } from './auto-seat.ts';
import { chat } from './chat.ts';
import { choose, configure, reopen } from './choice.ts';
import { pause, play, remembered, resume, start } from './match.ts';
import { leave, rename } from './members.ts';
import { type Context, type Member, openMatch, type Room } from './room.ts';
import { placeBot, reserve, sit, stand } from './seats.ts';

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
type SetUp = CommandOf<'choose' | 'configure' | 'bot' | 'reserve' | 'start'>;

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
      return chat(room, member, command.text);
    case 'rename':
      return rename(room, member.id, command.name);
    case 'leave':
      return leave(room, member.id);
    default:
      return member.id === room.host ? obeyHost(room, command, context) : refuse('host-only');
  }
}

function obeyHost(
  room: Room,
  command: SetUp | CommandOf<'pause' | 'resume' | 'stop'>,
  context: Context,
): Room | Refusal {
  const match = openMatch(room);
  switch (command.type) {
    case 'pause':
      return match ? pause(room, match, 'host', context.now) : refuse('no-match');
    case 'resume':
      return match ? resume(room, match, context.now) : refuse('no-match');
    case 'stop':
      return reopen(remembered(room, context.games.rules(room.choice.game)), context.games);
    default:
      return match ? refuse('match-running') : setUp(room, command, context);
  }
}

function setUp(room: Room, command: SetUp, context: Context): Room | Refusal {
  switch (command.type) {
    case 'choose':
      return choose(room, command.game, command.options ?? {}, context.games);
    case 'configure':
      return configure(room, command.options, context.games);
    case 'bot':
      return placeBot(room, command.seat, command.bot);
    case 'reserve':
      return reserve(room, command.seat, command);
    case 'start': {
      const ready = command.options ? configure(room, command.options, context.games) : room;
      return ready instanceof Refusal ? ready : start(seatWaiting(ready), context);
    }
  }
}
