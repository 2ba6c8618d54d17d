/** What each message from a member does, and who may send it. */
import type { Command } from '../../../shared/client-messages.ts';
import type { SeatId } from '../../../shared/game.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { markReady, showCard } from '../party/card.ts';
import { openPoll, vote } from '../party/poll.ts';
import { rotateIn, shuffleSeats } from '../party/rotation.ts';
import { resetScores } from '../party/scoreboard.ts';
import { seatWaiting } from './auto-seat.ts';
import { chat } from './chat.ts';
import { choose, configure, dropOnceOptions, reopenLobby } from './choice.ts';
import { setPaused, startMatch, stopMatch } from './match-control.ts';
import { activeMember, admit, leave, remove, rename } from './members.ts';
import { type Context, memberOf, openMatch, type Room, withMember } from './room.ts';
import { ownSeat, placeBot, reserve, sit, stand, vacate } from './seats.ts';

/** An `input` goes to the match instead. */
export type RoomCommand = Exclude<Command, { type: 'input' }>;

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
type LobbyCommand = CommandOf<
  'choose' | 'configure' | 'bot' | 'reserve' | 'shuffle' | 'poll' | 'podium' | 'reset-scores' | 'start'
>;
type Moderation = CommandOf<'hand-over' | 'mute'>;
type HostCommand = CommandOf<'pause' | 'resume' | 'stop' | 'settings' | 'remove' | 'admit'> | Moderation | LobbyCommand;

export function handleCommand(room: Room, id: MemberId | null, command: RoomCommand, context: Context): Room | Refusal {
  const member = activeMember(room, id);
  if (member instanceof Refusal) return member;
  switch (command.type) {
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
      return markReady(room, member.id);
    case 'leave':
      return leave(room, member);
    case 'play':
    case 'sit-out':
    case 'watch':
    case 'back':
    case 'team':
    case 'finish':
    case 'night':
    case 'cancel':
    case 'teams':
      return refuse('no-such-table');
    default:
      return member.id === room.host ? handleHostCommand(room, command, context) : refuse('host-only');
  }
}

/** Why this member may not send inputs for this seat, if they may not. */
export function checkInput(room: Room, id: MemberId | null, seat: SeatId): Refusal | undefined {
  const member = activeMember(room, id);
  const own = member instanceof Refusal ? member : ownSeat(room, member.id, seat);
  return own instanceof Refusal ? own : undefined;
}

function handleHostCommand(room: Room, command: HostCommand, context: Context): Room | Refusal {
  const match = openMatch(room);
  switch (command.type) {
    case 'pause':
      return match ? setPaused(room, match, 'host', context.now) : refuse('no-match');
    case 'resume':
      return match ? setPaused(room, match, null, context.now) : refuse('no-match');
    case 'stop':
      return stopMatch(room, context);
    case 'settings':
      return { ...room, settings: { ...room.settings, ...command.settings } };
    case 'remove':
      return remove(room, command.member);
    case 'admit':
      return admit(room, command.member);
    case 'hand-over':
    case 'mute':
      return moderate(room, command);
    default:
      return match ? refuse('match-running') : handleLobbyCommand(room, command, context);
  }
}

function moderate(room: Room, command: Moderation): Room | Refusal {
  const member = memberOf(room, command.member);
  if (!member) return refuse('no-such-member');
  switch (command.type) {
    case 'hand-over':
      return member.role === 'display'
        ? refuse('display-only')
        : { ...room, host: member.id, hiddenHost: null, invitation: null };
    case 'mute':
      return withMember(room, member.id, { muted: command.muted });
  }
}

function handleLobbyCommand(room: Room, command: LobbyCommand, context: Context): Room | Refusal {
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
      const lobby = reopenLobby(room, context.games);
      return lobby instanceof Refusal ? lobby : { ...lobby, podium: true };
    }
    case 'reset-scores':
      return resetScores(room);
    case 'start':
      return start(room, command.options ?? {}, context);
  }
}

function start(before: Room, asked: Readonly<Record<string, unknown>>, context: Context): Room | Refusal {
  const changes = { ...dropOnceOptions(before, context.games), ...asked };
  const room = Object.keys(changes).length > 0 ? configure(before, changes, context.games) : before;
  if (room instanceof Refusal) return room;
  const seated = seatWaiting({ ...withoutAbsent(room), poll: null, podium: false });
  const started = startMatch(room.settings.party ? rotateIn(seated) : seated);
  return started instanceof Refusal ? started : showCard(started, context.now);
}

/** Those who are absent are not dealt in. When they return they get their seats back, if those are still free. */
function withoutAbsent(room: Room): Room {
  const absent = room.members.filter((member) => member.absent).map(({ id }) => id);
  return absent.reduce<Room>(vacate, { ...room, seats: room.seats.map((seat) => ({ ...seat, former: null })) });
}
