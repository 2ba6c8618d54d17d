/** Teams, which last the night. */
import type { TeamsInfo } from '../../../shared/party-protocol.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { isDealtIn } from '../state/auto-seat.ts';
import { distinctName, tidyName } from '../state/names.ts';
import { type Member, mapPeople, memberOf, openRound, type Room, withMember } from '../state/room.ts';
import { tableOf } from '../state/seats.ts';
import { hasScored, scorersOf, total } from './scoreboard.ts';

/** With as many names as before, people stay in their teams. With none there are no teams. */
export function setTeams(room: Room, typed: readonly string[], open: boolean): Room | Refusal {
  const names: string[] = [];
  for (const text of typed) {
    const name = tidyName(text);
    if (name instanceof Refusal) return name;
    if (!name || distinctName(name, names) !== name) return refuse('bad-teams');
    names.push(name);
  }
  if (names.length === 1) return refuse('bad-teams');
  const kept = names.length === room.teams?.names.length ? room : mapPeople(room, withoutTeam);
  return { ...kept, teams: names.length > 0 ? { names, open } : null };
}

function withoutTeam<One extends { readonly team?: number }>({ team: _, ...one }: One): One {
  return one as One;
}

/** A team's points are its members', so someone who has scored, or is playing, is moved only by the host. */
export function joinTeam(room: Room, by: Member, team: number, id: MemberId = by.id): Room | Refusal {
  const member = memberOf(room, id);
  if (room.teams?.names[team] === undefined) return refuse('no-such-team');
  if (!member || member.role === 'display') return refuse('no-such-member');
  if (by.id !== room.host && id !== by.id) return refuse('host-only');
  if (member.team === team) return room;
  const isFixed = !room.teams.open || hasScored(member.tally) || openRound(room);
  return by.id !== room.host && isFixed ? refuse('team-fixed') : withMember(room, id, { team });
}

/** Deals each player who has no team into the smallest, in a random order. */
export function fillTeams(room: Room): Room {
  if (!room.teams) return room;
  const plays = (member: Member): boolean => isDealtIn(room, member) || !!tableOf(room, member.id);
  const newcomers = room.members.filter((member) => member.team === undefined && plays(member));
  if (newcomers.length === 0) return room;
  const random = new Random(room.random);
  const sizes = room.teams.names.map(
    (_, team) => room.members.filter((one) => one.team === team && plays(one) && !one.gone).length,
  );
  const dealt = random.shuffled(newcomers).reduce((next, { id }) => {
    const team = sizes.indexOf(Math.min(...sizes));
    sizes[team] = (sizes[team] ?? 0) + 1;
    return withMember(next, id, { team });
  }, room);
  return { ...dealt, random: random.state };
}

export function teamsInfo(room: Room, { names, open }: NonNullable<Room['teams']>): TeamsInfo {
  const scorers = scorersOf(room);
  const list = names.map((name, team) => {
    const totals = scorers.filter((one) => one.team === team).map(({ tally }) => total(tally));
    const mean = totals.reduce((sum, points) => sum + points, 0) / Math.max(1, totals.length);
    return { name, points: Math.round(10 * mean) / 10 };
  });
  return { open, list };
}
