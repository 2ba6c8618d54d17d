/** What clients are shown of a room. */
import type { RoundInfo, TableInfo } from '../../../shared/party-protocol.ts';
import type {
  DepartedInfo,
  ListedRoom,
  LobbyInfo,
  MemberId,
  MemberInfo,
  RoomMessage,
  SeatInfo,
} from '../../../shared/protocol.ts';
import type { Time } from '../../clock.ts';
import type { Games } from '../../game-catalogue.ts';
import { countdownLeft, matchTime } from '../../matches/state/match-time.ts';
import { recapOf } from '../party/feats.ts';
import { backingEndsAt } from '../party/final.ts';
import { votesThatCount } from '../party/poll.ts';
import { scheduleInfo } from '../party/schedule.ts';
import { hasScored, nightOf } from '../party/scoreboard.ts';
import { teamsInfo } from '../party/teams.ts';
import { tablesNeeded } from '../tables/groups.ts';
import { planOf } from '../tables/plan.ts';
import { leftUntil } from '../tables/play-time.ts';
import { redealAt } from '../tables/redeal.ts';
import { isSecret } from '../tables/secrecy.ts';
import { type Viewpoint, viewpointOf } from '../tables/viewpoint.ts';
import { memoized } from './memoized.ts';
import { successionOf } from './presence.ts';
import {
  type Context,
  type Member,
  matchAt,
  memberOf,
  openRound,
  peopleIn,
  type Room,
  type RoomSeat,
  type Round,
  type Table,
} from './room.ts';
import { botIn, holdersAt, isOpen } from './seats.ts';

/** What the `room` message needs that is not in the room's state. */
export interface RoomStatus extends Context {
  /** The id of the replay of the match with this number. */
  replayOf(match: number): string;
  /** Whether the store is failing. */
  readonly stalled: boolean;
}

type TableField =
  | 'phase'
  | 'seats'
  | 'table'
  | 'covered'
  | 'redeal'
  | 'waiting'
  | 'match'
  | 'pausedBy'
  | 'standings'
  | 'cutShort'
  | 'replay';

/** Returns each member's message. Tokens, private options, memories and the games' states are left out. */
export function roomMessages(room: Room, status: RoomStatus): (member: MemberId | null) => RoomMessage {
  const common = commonFields(room, status);
  const messages = new Map<string, RoomMessage>();
  return (member) => {
    const viewpoint = viewpointOf(room, member);
    const key = `${viewpoint.table.id} ${viewpoint.covered}`;
    const message = messages.get(key) ?? { ...common, ...tableFields(room, viewpoint, status) };
    messages.set(key, message);
    return message;
  };
}

function hasTables({ settings, round }: Room): boolean {
  return round ? round.plan !== null : settings.tables;
}

function commonFields(room: Room, { now, games, replayOf }: RoomStatus): Omit<RoomMessage, TableField> {
  const { round, choice, poll, teams, schedule } = room;
  const departed = departedInfo(room);
  const succession = successionOf(room);
  const recap = recapOf(room, replayOf);
  return {
    type: 'room',
    code: room.code,
    host: room.host,
    members: (hasTables(room) ? membersWithTables : membersWithoutTables)(room.members),
    ...(departed.length > 0 && { departed }),
    ...(succession && { succession: { member: succession.member, left: Math.max(0, succession.at - now) } }),
    ...(hasTables(room) && { tables: tablesInfo(room.tables) }),
    ...(round?.isShared && { round: roundInfo(room, round, now) }),
    ...(schedule && { schedule: scheduleInfo(room, schedule, now) }),
    ...(teams && { teams: teamsInfo(room, teams) }),
    game: choice.game,
    options: games.publicOptions(choice.game, choice.options),
    ...(!round && { lobby: lobbyInfo(room, games) }),
    settings: room.settings,
    ...(!openRound(room) && { night: nightOf(room) }),
    ...(recap && { recap }),
    ...(round?.card && { card: { left: round.card.until - now, ready: round.card.ready } }),
    ...(poll && {
      poll: { left: poll.until - now, votes: votesThatCount(room), ...(poll.games && { games: poll.games }) },
    }),
  };
}

function tableFields(room: Room, { table, covered }: Viewpoint, status: RoomStatus): Pick<RoomMessage, TableField> {
  const [{ now }, { match }, running] = [status, table, matchAt(table, status)];
  const pausedBy = openRound(room) && (room.round?.pausedBy ?? (status.stalled ? 'storage' : null));
  const redeal = redealAt(room, table);
  return {
    phase: !match ? 'lobby' : match.standings ? 'over' : pausedBy ? 'paused' : 'playing',
    ...(hasTables(room) && { table: table.id }),
    ...(covered && { covered }),
    ...(redeal !== undefined && { redeal: { left: leftUntil(room, redeal, now) } }),
    ...(match?.waiting && { waiting: { members: match.waiting.members, left: match.waiting.until - now } }),
    seats: table.seats.map((seat) => seatInfo(room, seat)),
    ...(match &&
      running && {
        match: {
          number: match.number,
          now: matchTime(running, now),
          countdown: countdownLeft(running, now),
          ...(running.next.realTime && running.origin !== null && { origin: running.origin }),
        },
      }),
    ...(pausedBy && { pausedBy }),
    ...(match?.standings && {
      standings: match.standings,
      ...(match.cutShort && { cutShort: true }),
      ...(!isSecret(room) && { replay: status.replayOf(match.number) }),
    }),
  };
}

/** Whether anybody's `room` message has changed, other than in its times. */
export function roomMessageChanged(before: Room, after: Room): boolean {
  const fields = [
    'members',
    'departed',
    'tables',
    'host',
    'choice',
    'settings',
    'poll',
    'podium',
    'teams',
    'schedule',
  ] as const;
  const roundFields = ['pausedBy', 'card', 'endsAt', 'backers', 'over', 'isShared'] as const;
  return (
    fields.some((field) => before[field] !== after[field]) ||
    roundFields.some((field) => before.round?.[field] !== after.round?.[field]) ||
    before.round?.featured.match !== after.round?.featured.match
  );
}

/** Whether this member needs the change to make sense of their next view, and so must get it at once. */
export function affectsViews(before: Room, after: Room, member: MemberId | null): boolean {
  const [old, { table, covered }] = [viewpointOf(before, member), viewpointOf(after, member)];
  return (
    old.table.seats !== table.seats ||
    old.table.match?.number !== table.match?.number ||
    old.table.match?.standings !== table.match?.standings ||
    old.covered !== covered ||
    before.choice !== after.choice ||
    before.round?.pausedBy !== after.round?.pausedBy
  );
}

/** The room's entry on the home page, if it has one. */
export function listingOf(room: Room): ListedRoom | null {
  const { code, settings, choice } = room;
  if (!settings.listed || settings.locked || settings.hideCode) return null;
  return { code, host: memberOf(room, room.host)?.name ?? '', game: choice.game, people: peopleIn(room).length };
}

const memberInfo = memoized(
  ({ id, name, colour, role, awaySince, muted, team }: Member): MemberInfo => ({
    id,
    name,
    colour,
    role,
    away: awaySince !== null,
    muted,
    ...(team !== undefined && { team }),
  }),
);

const membersWithoutTables = memoized((members: readonly Member[]) => members.map(memberInfo));

const membersWithTables = memoized((members: readonly Member[]) =>
  members.map(
    (member): MemberInfo => (member.watching ? { ...memberInfo(member), sittingOut: true } : memberInfo(member)),
  ),
);

const tableInfo = memoized(
  (table: Table): TableInfo => ({
    id: table.id,
    members: holdersAt(table),
    ...(table.match?.standings && { over: true }),
    ...(table.match?.friendly && { friendly: true }),
  }),
);

const tablesInfo = memoized((tables: readonly Table[]) => tables.map(tableInfo));

const finishedInfo = memoized((results: Round['results']) =>
  results.map(({ table, standings }) => ({
    id: table,
    members: [...new Set(standings.flatMap(({ member, left }) => (member && !left ? member : [])))],
  })),
);

function roundInfo(room: Room, round: Round, now: Time): RoundInfo {
  const { kind, plan, endsAt, backers, points, over, results } = round;
  const backingEnds = backingEndsAt(round);
  return {
    kind,
    ranking: plan?.ranking ?? 'seats',
    ...(endsAt !== null && !over && { left: leftUntil(room, endsAt, now) }),
    ...(isSecret(room) && { secret: true }),
    ...(results.length > 0 && { finished: finishedInfo(results) }),
    ...(backingEnds !== undefined && { backing: { left: over ? 0 : leftUntil(room, backingEnds, now), backers } }),
    ...(over && { points }),
  };
}

function departedInfo({ departed, tables, round }: Room): DepartedInfo[] {
  const isPlaced = (id: MemberId): boolean =>
    (!!round?.isShared && !!round.seated[id]) ||
    tables.some(({ match }) => match?.standings?.some(({ member }) => member === id));
  return departed
    .filter(({ id, removed, tally }) => removed || hasScored(tally) || isPlaced(id))
    .map(({ id, name, colour, removed }) => ({ id, name, colour, removed }));
}

function seatInfo(room: Room, seat: RoomSeat): SeatInfo {
  const { id, holder } = seat;
  const info = { id, member: holder?.member ?? null, bot: botIn(room, seat), open: isOpen(room, seat) };
  return holder ? { ...info, keys: holder.keys } : info;
}

function lobbyInfo(room: Room, games: Games): LobbyInfo {
  const [{ choice }, { seats }] = [room, room.tables[0]];
  const tables = room.settings.tables ? tablesNeeded(room, planOf(room, games)) : 1;
  return {
    preview: choice.preview,
    bots: Object.fromEntries(seats.map((seat) => [seat.id, seat.bots])),
    required: seats.filter((seat) => seat.required).map((seat) => seat.id),
    ...(choice.adjusted && { adjusted: choice.adjusted }),
    ...(tables > 1 && { tables }),
  };
}
