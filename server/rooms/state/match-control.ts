/** The room's side of one match: what it is set up with, who plays it, and whether it is paused. */
import type { Player, SeatId } from '../../../shared/game.ts';
import type { JsonObject } from '../../../shared/json.ts';
import type { CastMember } from '../../../shared/replay/replay.ts';
import type { Time } from '../../clock.ts';
import type { Lineup } from '../../matches/state/match.ts';
import type { MatchSetup } from '../../matches/state/step.ts';
import {
  type Context,
  memberOf,
  openRound,
  type PlayingTable,
  type Room,
  type Round,
  type Table,
  type TableMatch,
  withRound,
} from './room.ts';
import { botIn } from './seats.ts';

/** All that is needed to make a match that the room has just started. */
export function setupOf(room: Room, table: PlayingTable, context: Context): MatchSetup {
  const { round, choice, memories } = room;
  const { seeds, friendly, number } = table.match;
  // A table in an arena races the clock, and has a puzzle of its own.
  const roundSeed = round?.kind === 'arena' ? seeds.game : friendly ? undefined : (round?.seed ?? undefined);
  return {
    options: optionsOf(room, table.match),
    seeds: { ...seeds, round: roundSeed },
    memory: (friendly ? round?.memory : undefined) ?? memories[choice.game],
    lineup: lineupOf(room, table),
    beat: beatOf(room) + number - (round?.first ?? number),
    tick: highestTick(room, context),
  };
}

function optionsOf({ choice, round }: Room, { friendly }: TableMatch): JsonObject {
  return (friendly && round?.plan?.friendly) || choice.options;
}

export function highestTick(room: Room, { matches }: Context): number {
  return Math.max(room.tick, ...[...(matches?.values() ?? [])].map(({ latest }) => latest.tick));
}

/** A number from the room's code, so that rooms are spread evenly over the clock's beats. */
export function beatOf({ code }: Pick<Room, 'code'>): number {
  return [...code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
}

/** Pauses every table, or with `null` resumes them. Either way, any card is removed. */
export function setPaused(room: Room, pausedBy: Round['pausedBy'], now: Time): Room {
  const round = openRound(room);
  if (!round || round.pausedBy === pausedBy) return room;
  const endsBreak = round.pausedBy === 'host' || round.pausedBy === 'absence';
  return withRound(room, { pausedBy, card: null, resumedAt: endsBreak ? now : round.resumedAt });
}

export function lineupOf(room: Room, { seats }: Table): Lineup {
  const roster: Player[] = [];
  const bots: Record<string, string> = {};
  const cast: CastMember[] = [];
  const dropped: SeatId[] = [];
  for (const place of seats) {
    const [seat, member, bot] = [place.id, memberOf(room, place.holder?.member), botIn(room, place)];
    if (bot) bots[seat] = bot;
    if (member) {
      const away = member.absent || bot !== null;
      if (!away && member.awaySince !== null) dropped.push(seat);
      const { id: holder, role, name, colour: look } = member;
      roster.push({ seat, kind: role === 'program' ? 'program' : 'person', away, holder, name, look });
      cast.push({ seat, name, bot: null, look, away });
    } else if (bot) {
      roster.push({ seat, kind: 'bot', away: false });
      cast.push({ seat, name: null, bot, look: null, away: false });
    }
  }
  return { roster, bots, cast, ...(dropped.length > 0 && { dropped }) };
}
