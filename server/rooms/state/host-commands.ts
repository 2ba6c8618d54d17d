/** What the host's messages do. */
import type { Command } from '../../../shared/client-messages.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { pause, remembered, resume, start } from '../../matches/state/match.ts';
import { showCard } from '../party/card.ts';
import { type Ruling, rule } from '../party/moderation.ts';
import { openPoll } from '../party/poll.ts';
import { rotateIn, shuffleSeats } from '../party/rotation.ts';
import { seatWaiting } from './auto-seat.ts';
import { choose, configure, reopen } from './choice.ts';
import { type Context, openMatch, type Room } from './room.ts';
import { placeBot, reserve } from './seats.ts';

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
type BetweenMatches = CommandOf<'choose' | 'configure' | 'bot' | 'reserve' | 'shuffle' | 'poll' | 'podium' | 'start'>;
type AtAnyTime = CommandOf<'pause' | 'resume' | 'stop' | 'settings'> | Ruling;

export function handleHostCommand(room: Room, command: BetweenMatches | AtAnyTime, context: Context): Room | Refusal {
  const match = openMatch(room);
  switch (command.type) {
    case 'pause':
      return match ? pause(room, match, 'host', context.now) : refuse('no-match');
    case 'resume':
      return match ? resume(room, match, context.now) : refuse('no-match');
    case 'stop':
      return reopen(remembered(room, context.games.rules(room.choice.game)), context.games);
    case 'settings':
      return { ...room, settings: { ...room.settings, ...command.settings } };
    case 'hand-over':
    case 'mute':
    case 'remove':
      return rule(room, command);
    default:
      return match ? refuse('match-running') : setUp(room, command, context);
  }
}

function setUp(room: Room, command: BetweenMatches, context: Context): Room | Refusal {
  switch (command.type) {
    case 'choose':
      return choose(room, command.game, command.options, context.games);
    case 'configure':
      return configure(room, command.options, context.games);
    case 'bot':
      return placeBot(room, command.seat, command.bot);
    case 'reserve':
      return reserve(room, command.seat, command);
    case 'shuffle':
      return shuffleSeats(room);
    case 'poll':
      return openPoll(room, context);
    case 'podium': {
      const lobby = reopen(room, context.games);
      return lobby instanceof Refusal ? lobby : { ...lobby, podium: true };
    }
    case 'start':
      return begin(room, command.options ?? {}, context);
  }
}

function begin(before: Room, changes: Readonly<Record<string, unknown>>, context: Context): Room | Refusal {
  const room = Object.keys(changes).length > 0 ? configure(before, changes, context.games) : before;
  if (room instanceof Refusal) return room;
  const seated = seatWaiting({ ...room, poll: null, podium: false });
  const started = start(room.settings.party ? rotateIn(seated) : seated, context);
  return started instanceof Refusal ? started : showCard(started, context.now);
}
