import type { LobbyInfo, MemberInfo, RoomMessage, SeatInfo } from '../../../shared/protocol.ts';
import { countdownLeft, matchTime } from '../../matches/state/match-time.ts';
import { replayId } from '../../replays/summary.ts';
import { nightOf } from '../party/scoreboard.ts';
import { type Context, type Member, openMatch, phaseOf, type Room, type RoomSeat } from './room.ts';
import { botIn, isOpen } from './seats.ts';

/** What every member is told of a room. Tokens, private options, memories and the game's state stay out. */
export function roomMessage(room: Room, { now, games }: Context): RoomMessage {
  const { match, choice } = room;
  return {
    type: 'room',
    code: room.code,
    host: room.host,
    phase: phaseOf(room),
    members: room.members.map(memberInfo),
    seats: room.seats.map((seat) => seatInfo(room, seat)),
    game: choice.game,
    options: games.publicOptions(choice.game, choice.options),
    ...(match
      ? { match: { number: room.matches, now: matchTime(match, now), countdown: countdownLeft(match, now) } }
      : { lobby: lobbyInfo(room) }),
    ...(match?.pausedBy && { pausedBy: match.pausedBy }),
    ...(match?.standings && { standings: match.standings, replay: replayId(room) }),
    settings: room.settings,
    ...(!openMatch(room) && { night: nightOf(room) }),
    ...(match?.card && { card: { left: match.card.until - now, ready: match.card.ready } }),
    ...(room.poll && { poll: { left: room.poll.until - now, votes: room.poll.votes } }),
  };
}

/** Whether the `room` message says anything new, besides the time. */
export function roomMessageChanged(before: Room, after: Room): boolean {
  return (
    before.members !== after.members ||
    before.seats !== after.seats ||
    before.host !== after.host ||
    before.choice !== after.choice ||
    before.settings !== after.settings ||
    before.poll !== after.poll ||
    before.podium !== after.podium ||
    before.match?.card !== after.match?.card ||
    before.matches !== after.matches ||
    before.match?.origin !== after.match?.origin ||
    before.match?.pausedBy !== after.match?.pausedBy ||
    phaseOf(before) !== phaseOf(after)
  );
}

function memberInfo({ id, name, colour, role, awaySince, muted }: Member): MemberInfo {
  return { id, name, colour, role, away: awaySince !== null, muted };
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
  };
}
