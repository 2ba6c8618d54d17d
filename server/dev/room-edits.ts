/** What the page's controls do to the room. Each is pure, and several can make one step. */
import type { Game } from '../../shared/game.ts';
import { Random } from '../../shared/random.ts';
import { Refusal } from '../../shared/refusal.ts';
import { choose, prepare } from '../rooms/state/choice.ts';
import { handleCommand, type RoomCommand } from '../rooms/state/commands.ts';
import { highestTick, setPaused } from '../rooms/state/match-control.ts';
import { join, memberWithToken } from '../rooms/state/members.ts';
import { type Context, mapPeople, type Room } from '../rooms/state/room.ts';
import { stepRoom } from '../rooms/state/step.ts';
import { newTableMatch } from '../rooms/tables/open.ts';
import { playTime } from '../rooms/tables/play-time.ts';
import { newRound } from '../rooms/tables/round-start.ts';
import { hashToken } from '../tokens.ts';
import { fitOptions } from './carry-over.ts';

export type Edit = (room: Room, context: Context) => Room | Refusal;

export function cannot(why: string): Refusal {
  return new Refusal('dev', {}, why);
}

/** The room settles after each, as it does after any event. */
export function inTurn(...edits: Edit[]): Edit {
  return (first, context) =>
    edits.reduce<Room | Refusal>((room, edit) => {
      const edited = room instanceof Refusal ? room : edit(room, context);
      return edited instanceof Refusal ? edited : stepRoom(edited, { type: 'wake' }, context);
    }, first);
}

export function asHost(command: RoomCommand): Edit {
  return (room, context) =>
    room.host ? handleCommand(room, room.host, command, context) : cannot('The room has no host. Add a player.');
}

export const toLobby: Edit = (room, context) => (room.round ? asHost({ type: 'stop' })(room, context) : room);

/** Options and bots change only in the lobby, so a match that is on starts again. */
export function setUpWith(command: RoomCommand): Edit {
  return (room, context) =>
    inTurn(toLobby, asHost(command), ...(room.round ? [asHost({ type: 'start' })] : []))(room, context);
}

export function paused(isPaused: boolean): Edit {
  return (room, { now }) => setPaused(room, isPaused ? 'host' : null, now);
}

/** Someone whom the host has removed is let in again. */
export function joining(name: string, token: string): Edit {
  const tokenHash = hashToken(token);
  return (room) => {
    const departed = room.departed.map((one) => (one.tokenHash === tokenHash ? { ...one, removed: false } : one));
    return join({ ...room, departed }, { name, tokenHash, deviceHash: null, language: null, role: 'player' });
  };
}

export function leaving(token: string): Edit {
  return (room, context) =>
    handleCommand(room, memberWithToken(room, hashToken(token))?.id ?? null, { type: 'leave' }, context);
}

/** Reads the options under edited rules. The seats follow only in the lobby. */
export function withRules(rules: Game): Edit {
  return (room, { games }) => {
    const { game, options, automatic } = room.choice;
    const fitted = fitOptions(options, rules) as Record<string, unknown>;
    if (!room.round) {
      const chosen = choose(room, game, automatic ? undefined : fitted, games);
      return chosen instanceof Refusal ? choose(room, game, {}, games) : chosen;
    }
    const prepared = prepare(game, fitted, room.memories, games);
    return prepared instanceof Refusal ? room : { ...room, choice: { ...room.choice, ...prepared.choice, automatic } };
  };
}

/** Whether the room has one match, which is all that there is to go back in. */
export function hasLoneMatch({ tables, round, schedule }: Room): boolean {
  return tables.length === 1 && round?.kind === 'round' && !schedule;
}

/**
 * Gives the table a match with a new number, so that each page mounts its screen again and never sees time go back. The points
 * return to what they were in `atStart`, in case the match had ended.
 */
export function reopened(atStart: Room, isPaused: boolean): Edit {
  return (room, context) => {
    const number = room.matches + 1;
    const people = [...atStart.members, ...atStart.departed];
    const tallyOf = (id: string): Room['members'][number]['tally'] | undefined =>
      people.find((one) => one.id === id)?.tally;
    const round = { ...newRound(number, playTime(room, context.now)), plan: room.round?.plan ?? null };
    return {
      ...mapPeople(room, (one) => ({ ...one, tally: tallyOf(one.id) ?? one.tally })),
      memories: atStart.memories,
      feats: atStart.feats ?? [],
      round: { ...round, pausedBy: isPaused ? 'host' : null },
      tables: [{ ...room.tables[0], match: newTableMatch(number, false, new Random(room.random)) }],
      matches: number,
      tick: highestTick(room, context),
    };
  };
}
