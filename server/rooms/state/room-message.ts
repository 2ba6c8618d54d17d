/** What clients are shown of a room. */
import type {
  DepartedInfo,
  ListedRoom,
  LobbyInfo,
  MemberInfo,
  RoomMessage,
  SeatInfo,
} from '../../../shared/protocol.ts';
import { countdownLeft, matchTime } from '../../matches/state/match-time.ts';
import { votesThatCount } from '../party/poll.ts';
import { nightOf } from '../party/scoreboard.ts';
import { successionOf } from './presence.ts';
import { type Context, type Member, memberOf, openMatch, peopleIn, type Room, type RoomSeat } from './room.ts';
import { botIn, isOpen } from './seats.ts';

/** What the `room` message needs that is not in the room's state. */
export interface RoomStatus extends Context {
  /** The id of the match's replay. */
  readonly replay?: string;
  /** Whether the store is failing. */
  readonly stalled?: boolean;
}

/** Tokens, private options, memories and the game's state are left out. */
export function roomMessage(room: Room, status: RoomStatus): RoomMessage {
  const { now, games, match: running } = status;
  const { match, choice } = room;
  const pausedBy = openMatch(room) && (match?.pausedBy ?? (status.stalled ? 'storage' : null));
  const departed = departedInfo(room);
  const succession = successionOf(room);
  return {
    type: 'room',
    code: room.code,
    host: room.host,
    phase: !match ? 'lobby' : match.standings ? 'over' : pausedBy ? 'paused' : 'playing',
    members: room.members.map(memberInfo),
    ...(departed.length > 0 && { departed }),
    ...(succession && { succession: { member: succession.member, left: Math.max(0, succession.at - now) } }),
    ...(match?.waiting && { waiting: { members: match.waiting.members, left: match.waiting.until - now } }),
    seats: room.seats.map((seat) => seatInfo(room, seat)),
    game: choice.game,
    options: games.publicOptions(choice.game, choice.options),
    ...(running
      ? { match: { number: room.matches, now: matchTime(running, now), countdown: countdownLeft(running, now) } }
      : { lobby: lobbyInfo(room) }),
    ...(pausedBy && { pausedBy }),
    ...(match?.standings && { standings: match.standings, replay: status.replay }),
    settings: room.settings,
    ...(!openMatch(room) && { night: nightOf(room) }),
    ...(match?.card && { card: { left: match.card.until - now, ready: match.card.ready } }),
    ...(room.poll && { poll: { left: room.poll.until - now, votes: votesThatCount(room) } }),
  };
}

/** Whether the `room` message has changed, other than in its times. */
export function roomMessageChanged(before: Room, after: Room): boolean {
  const fields = ['members', 'departed', 'seats', 'host', 'choice', 'settings', 'poll', 'podium', 'match'] as const;
  return fields.some((field) => before[field] !== after[field]);
}

/** Whether a client needs this change to make sense of the next view, and so must get it at once. */
export function affectsViews(before: Room, after: Room): boolean {
  return (
    before.seats !== after.seats ||
    before.matches !== after.matches ||
    before.choice !== after.choice ||
    before.match?.pausedBy !== after.match?.pausedBy ||
    before.match?.standings !== after.match?.standings
  );
}

/** The room's entry on the home page, if it has one. */
export function listingOf(room: Room): ListedRoom | null {
  const { code, settings, choice } = room;
  if (!settings.listed || settings.locked) return null;
  return { code, host: memberOf(room, room.host)?.name ?? '', game: choice.game, people: peopleIn(room).length };
}

function memberInfo({ id, name, colour, role, awaySince, muted }: Member): MemberInfo {
  return { id, name, colour, role, away: awaySince !== null, muted };
}

function departedInfo({ departed, match }: Room): DepartedInfo[] {
  const isPlaced = (id: string): boolean => !!match?.standings?.some(({ member }) => member === id);
  return departed
    .filter(({ id, removed, tally }) => removed || tally.matches > 0 || isPlaced(id))
    .map(({ id, name, colour, removed }) => ({ id, name, colour, removed }));
}

function seatInfo(room: Room, seat: RoomSeat): SeatInfo {
  const { id, holder } = seat;
  const info = { id, member: holder?.member ?? null, bot: botIn(room, seat), open: isOpen(room, seat) };
  return holder ? { ...info, keys: holder.keys } : info;
}

function lobbyInfo({ choice, seats }: Room): LobbyInfo {
  return {
    preview: choice.preview,
    bots: Object.fromEntries(seats.map((seat) => [seat.id, seat.bots])),
    required: seats.filter((seat) => seat.required).map((seat) => seat.id),
    ...(choice.adjusted && { adjusted: choice.adjusted }),
  };
}
