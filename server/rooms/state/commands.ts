/** What each message from a member does, and who may send it. */
import type { Command } from '../../../shared/client-messages.ts';
import type { SeatId } from '../../../shared/game.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { markReady, showCard } from '../party/card.ts';
import { back } from '../party/final.ts';
import { openPoll, vote } from '../party/poll.ts';
import { shuffleSeats } from '../party/rotation.ts';
import { beginNight, hold, newCup, replan, showPodium, startScheduled } from '../party/schedule.ts';
import { resetScores } from '../party/scoreboard.ts';
import { joinTeam, setTeams } from '../party/teams.ts';
import { play, sitAtShownTable, sitOut, watch } from '../tables/commands.ts';
import { cutRoundShort, stopRound } from '../tables/round-end.ts';
import { startRound } from '../tables/round-start.ts';
import { isSecret } from '../tables/secrecy.ts';
import { chat } from './chat.ts';
import { choose, configure, dropOnceOptions } from './choice.ts';
import { setPaused } from './match-control.ts';
import { activeMember, admit, leave, remove, rename } from './members.ts';
import { type Context, memberOf, openRound, type Room, withMember } from './room.ts';
import { ownSeat, placeBot, reserve, stand } from './seats.ts';

/** An `input` goes to the match instead. */
export type RoomCommand = Exclude<Command, { type: 'input' | 'turn' }>;

type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
/** These hold a cup or a night, so that it does not move on while the host is setting something up. */
type SetUpCommand = CommandOf<'choose' | 'configure' | 'bot' | 'reserve' | 'shuffle' | 'teams'>;
type LobbyCommand = SetUpCommand | CommandOf<'poll' | 'podium' | 'reset-scores' | 'start' | 'night'>;
type Moderation = CommandOf<'hand-over' | 'mute'>;
type HostCommand =
  | CommandOf<'pause' | 'resume' | 'stop' | 'finish' | 'cancel' | 'settings' | 'remove' | 'admit'>
  | Moderation
  | LobbyCommand;

export function handleCommand(room: Room, id: MemberId | null, command: RoomCommand, context: Context): Room | Refusal {
  const member = activeMember(room, id);
  if (member instanceof Refusal) return member;
  switch (command.type) {
    case 'sit':
      return sitAtShownTable(room, member, command.seat, command.keys);
    case 'stand':
      return stand(room, member.id, command.seat);
    case 'play':
      return play(room, member, context.now);
    case 'sit-out':
      return sitOut(room, member);
    case 'watch':
      return watch(room, member, command.table);
    case 'back':
      return back(room, member.id, command.member, context.now);
    case 'team':
      return joinTeam(room, member, command.team, command.member);
    case 'chat':
      return member.muted ? refuse('muted') : chat(room, member, command.text);
    case 'rename':
      if (member.muted) return refuse('muted');
      // Every table sees a name, so it could carry an answer.
      return isSecret(room) ? refuse('match-running') : rename(room, member, command.name);
    case 'vote':
      return vote(room, member.id, command.game, context);
    case 'ready':
      return markReady(room, member.id);
    case 'leave':
      return leave(room, member);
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
  const round = openRound(room);
  switch (command.type) {
    case 'pause':
    case 'resume':
      if (round) return setPaused(room, command.type === 'pause' ? 'host' : null, context.now);
      return room.schedule ? hold(room, command.type === 'pause') : refuse('no-match');
    case 'stop':
      return stopRound(hold(room, true), context);
    case 'finish':
      return round && !round.card ? cutRoundShort(room, context) : refuse('no-match');
    case 'cancel':
      return room.schedule ? { ...room, schedule: null } : room;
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
      return round ? refuse('match-running') : handleLobbyCommand(room, command, context);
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
    case 'poll':
      return openPoll(replan(room), context);
    case 'podium':
      return showPodium(room, context.games);
    case 'reset-scores':
      return resetScores(room);
    case 'start':
      return start(room, command.options ?? {}, context);
    case 'night':
      return beginNight(room, command.minutes, command.games, context);
    default:
      return setUp(hold(room, true), command, context);
  }
}

function setUp(room: Room, command: SetUpCommand, { games }: Context): Room | Refusal {
  switch (command.type) {
    case 'choose':
      return choose(room, command.game, command.options, games);
    case 'configure':
      return configure(room, command.options, games);
    case 'bot':
      return placeBot(room, command.seat, command.bot);
    case 'reserve':
      return reserve(room, command.seat, command);
    case 'shuffle':
      return shuffleSeats(room);
    case 'teams':
      return setTeams(room, command.names, command.open);
  }
}

function start(before: Room, asked: Readonly<Record<string, unknown>>, context: Context): Room | Refusal {
  const changes = { ...dropOnceOptions(before, context.games), ...asked };
  const room = Object.keys(changes).length > 0 ? configure(before, changes, context.games) : before;
  if (room instanceof Refusal) return room;
  const { tables, format, rounds } = room.settings;
  const schedule = room.schedule?.finalPlayed === false ? room.schedule : tables && format === 'cup' && newCup(rounds);
  const started = schedule
    ? startScheduled(room, schedule, context)
    : startRound({ ...room, schedule: null }, tables && format === 'arena' ? 'arena' : 'round', context);
  return started instanceof Refusal ? started : showCard(started, context.now);
}
