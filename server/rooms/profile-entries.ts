/** What each step of a room adds to its members' profiles and to its host's season. */
import type { MemberId } from '../../shared/protocol.ts';
import { tidyLine } from '../../shared/text.ts';
import type { Games } from '../game-catalogue.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Earner, ProfileEntry } from '../store/profiles/types.ts';
import { hashToken } from '../tokens.ts';
import { total } from './party/scoreboard.ts';
import { type Departed, isRunning, type Member, memberOf, NO_TALLY, type Room } from './state/room.ts';
import type { RoomEvent } from './state/step.ts';
import { tableWith } from './tables/viewpoint.ts';

export interface EntryContext {
  /** The matches before the step. */
  readonly matches: ReadonlyMap<number, LiveMatch>;
  readonly games: Games;
  /** The date. */
  readonly at: number;
}

export function entriesOf(before: Room, event: RoomEvent, after: Room, context: EntryContext): ProfileEntry[] {
  const ended = event.type === 'match-ended' && after !== before ? event.match : undefined;
  const running = before.tables === after.tables ? [] : before.tables.filter(isRunning);
  return [
    ...arrivalsAndRemovals(before, after, context),
    ...running.flatMap(({ match: { number, friendly } }) => {
      const match = context.matches.get(number);
      if (!match || (number !== ended && tableWith(after, number))) return [];
      return [...made(before, match, context), ...(number === ended ? results(before, match, friendly, context) : [])];
    }),
    ...(before.round && after.round?.points !== before.round.points ? round(before, after, ended, context) : []),
  ];
}

/** What a room that expires in mid-match would otherwise lose. */
export function lastEntriesOf(room: Room, context: EntryContext): ProfileEntry[] {
  const running = room.tables.filter(isRunning).flatMap(({ match }) => context.matches.get(match.number) ?? []);
  return running.flatMap((match) => made(room, match, context));
}

function arrivalsAndRemovals(before: Room, after: Room, { at }: EntryContext): ProfileEntry[] {
  if (before.joins === after.joins && before.departed === after.departed) return [];
  const wasRemoved = new Set(before.departed.flatMap(({ id, removed }) => (removed ? id : [])));
  const joined = after.members.filter(({ id }) => !memberOf(before, id));
  const barred = after.departed.filter(({ id, removed, role }) => removed !== wasRemoved.has(id) && role !== 'display');
  return [
    ...devicesOf(joined).map((device): ProfileEntry => ({ type: 'joined', device, at })),
    ...barred.map(({ id: member, deviceHash: device, removed: isRemoved }): ProfileEntry => {
      return { type: 'removed', isRemoved, device, night: nightId(after), member, at };
    }),
  ];
}

function made(room: Room, { info, latest, hasFailed }: LiveMatch, { games, at }: EntryContext): ProfileEntry[] {
  const file = !hasFailed && games.attempt(info.game, () => info.rules.profile?.made?.(latest.state), undefined);
  if (!file) return [];
  const makers = withIds(room, ...latest.participation.playtimes.map(({ holder }) => holder));
  return [{ type: 'made', devices: devicesOf(makers), file: { ...file, kind: tidyLine(file.kind) }, at }];
}

/** A personal best counts on the same terms as a high score: the person must have played the whole match. */
function results(
  room: Room,
  { info, latest }: LiveMatch,
  friendly: boolean,
  { games, at }: EntryContext,
): ProfileEntry[] {
  const { id: match, game, rules } = info;
  const level = games.attempt(game, () => rules.profile?.solved?.(latest.state), undefined);
  const own = (latest.result?.standings ?? []).flatMap(({ member, seat, score, played, left }): ProfileEntry[] => {
    const [device] = devicesOf(withIds(room, member));
    if (!device || left) return [];
    const board = played === undefined && score > 0 && Number.isFinite(score) && info.board(latest.state, seat);
    return [
      ...(level ? [{ type: 'solved' as const, device, game, level: tidyLine(level), at }] : []),
      ...(board ? [{ type: 'scored' as const, device, board: JSON.stringify({ game, board }), score, match, at }] : []),
    ];
  });
  return friendly || !isNight(room) ? own : [...own, { type: 'played', night: nightId(room), match, at }];
}

/** What the step has added to people's tallies. In an arena that is one match, and otherwise a whole round. */
function round(before: Room, after: Room, ended: number | undefined, { at }: EntryContext): ProfileEntry[] {
  const earlier = new Map(everyoneIn(before).map(({ id, tally }) => [id, tally]));
  const earners = everyoneIn(after).flatMap((one): Earner[] => {
    const { id: member, deviceHash: device, name, typedName = null, colour: look, tally } = one;
    const old = earlier.get(member) ?? NO_TALLY;
    const earned = {
      points: total(tally) - total(old),
      wins: tally.wins - old.wins,
      matches: tally.matches - old.matches,
    };
    const counts = (earned.points > 0 || earned.matches > 0) && !('removed' in one && one.removed);
    return counts ? [{ member, device, name, typedName, look, ...earned }] : [];
  });
  if (!before.round || earners.length === 0 || !isNight(before)) return [];
  const number = (before.round.kind === 'arena' && ended) || before.round.first;
  const host = memberOf(before, before.hiddenHost ?? before.host)?.deviceHash ?? null;
  return [{ type: 'round', night: nightId(before), host, number, game: before.choice.game, earners, at }];
}

/** Playing alone makes no night. */
function isNight(room: Room): boolean {
  return everyoneIn(room).filter(({ role }) => role !== 'display').length > 1;
}

function nightId({ salt, resetAfter = 0 }: Room): string {
  return hashToken(`${salt} night ${resetAfter}`).slice(0, 16);
}

function everyoneIn({ members, departed }: Room): (Member | Departed)[] {
  return [...members, ...departed];
}

function withIds(room: Room, ...ids: (MemberId | null)[]): (Member | Departed)[] {
  return everyoneIn(room).filter(({ id }) => ids.includes(id));
}

function devicesOf(people: readonly (Member | Departed)[]): string[] {
  return people.flatMap(({ deviceHash, role }) => (deviceHash && role !== 'display' ? deviceHash : []));
}
