/** Patches between two `room` messages. Each field is patched separately, so one that comes or goes costs only itself. */
import type { Json, JsonObject } from '../json.ts';
import type { RoomMessage, RoomPatchMessage } from '../protocol.ts';
import { diff } from './diff.ts';
import { applyPatch, type Patch } from './patch.ts';

const fieldsOf = (room: RoomMessage): Record<string, Json> => room as unknown as Record<string, Json>;

export function diffRoom(before: RoomMessage, after: RoomMessage): RoomPatchMessage {
  const patch: Record<string, Patch> = {};
  for (const [field, value] of Object.entries(fieldsOf(after))) {
    const change = diffGrowing(fieldsOf(before)[field], value);
    if (change !== undefined) patch[field] = change;
  }
  const removed = Object.keys(before).filter((field) => !(field in after));
  return { type: 'room-patch', patch, ...(removed.length > 0 && { removed }) };
}

/** As `diff`, but an object that has only gained members, such as the votes, is not sent whole. */
function diffGrowing(before: Json | undefined, after: Json): Patch | undefined {
  if (!isObject(before) || !isObject(after) || before === after) return diff(before, after);
  if (Object.keys(before).some((key) => after[key] === undefined) || Object.hasOwn(after, '__proto__')) return [after];
  const changes = Object.entries(after).map(([key, value]) => [key, diffGrowing(before[key], value)] as const);
  const branch = changes.filter(([, change]) => change !== undefined);
  return branch.length > 0 ? (Object.fromEntries(branch) as Patch) : undefined;
}

function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function applyRoomPatch(before: RoomMessage, { patch, removed = [] }: RoomPatchMessage): RoomMessage {
  const after = applyPatch(fieldsOf(before), patch) as Record<string, Json>;
  for (const field of removed) delete after[field];
  return after as unknown as RoomMessage;
}
