/** Validates a hunter's choice. It uses only public information, so a refusal cannot leak a secret. */
import type { Refusal } from '../../refusal.ts';
import { type Cave, roomIn, tunnelsOf } from './cave.ts';
import { fallenIn } from './descent/rescue.ts';
import { caveIn, type Hunt, type Hunter, living } from './hunt.ts';
import { refuse } from './refusals.ts';
import { VARIANTS } from './variants.ts';
import type { Choice, RoomId } from './view.ts';

export function checkChoice(hunt: Hunt, hunter: Hunter, choice: Choice): Refusal | undefined {
  const cave = caveIn(hunt);
  switch (choice.type) {
    case 'move':
      return unknownRoom(cave, [choice.room]) ?? noTunnel(cave, hunter.room, choice.room);
    case 'shoot':
      if (hunt.descent && hunt.arrows === 0) return refuse('quiver-empty');
      return checkPath(cave, hunter.room, choice.path, VARIANTS[hunt.setUp.variant].reach);
    case 'haul':
      if (!hunt.descent || fallenIn(hunt, choice.room).length === 0) return refuse('nobody-to-haul');
      return choice.room === hunter.room ? undefined : noTunnel(cave, hunter.room, choice.room);
    case 'wait':
      return living(hunt).length === 1 && !hunt.descent ? refuse('alone-cannot-wait') : undefined;
  }
}

export function unknownRoom(cave: Cave, rooms: readonly RoomId[]): Refusal | undefined {
  const room = rooms.find((named) => !roomIn(cave, named));
  if (room === undefined) return undefined;
  return refuse('no-room-numbered', { room, first: cave[0]?.room ?? 0, last: cave.at(-1)?.room ?? 0 });
}

function noTunnel(cave: Cave, from: RoomId, to: RoomId): Refusal | undefined {
  const tunnels = tunnelsOf(cave, from);
  return tunnels.includes(to) ? undefined : refuse('no-tunnel', { from, to, tunnels: tunnels.join(', ') });
}

function checkPath(cave: Cave, from: RoomId, path: readonly RoomId[], reach: number): Refusal | undefined {
  const [first] = path;
  if (first === undefined) return refuse('shot-empty');
  if (path.length > reach) return refuse('shot-too-long', { reach });
  return unknownRoom(cave, path) ?? (reach === 1 ? noTunnel(cave, from, first) : turnsBack(path));
}

function turnsBack([room, ...rest]: readonly RoomId[]): Refusal | undefined {
  const [via, next] = rest;
  if (room === undefined || via === undefined) return undefined;
  return next === room ? refuse('shot-turns-back', { room, via }) : turnsBack(rest);
}
