/** Patches between two `room` messages. Each field is patched separately, so one that comes or goes costs only itself. */
import type { Json } from '../json.ts';
import type { RoomMessage, RoomPatchMessage } from '../protocol.ts';
import { diff } from './diff.ts';
import { applyPatch, type Patch } from './patch.ts';

const fieldsOf = (room: RoomMessage): Record<string, Json> => room as unknown as Record<string, Json>;

export function diffRoom(before: RoomMessage, after: RoomMessage): RoomPatchMessage {
  const patch: Record<string, Patch> = {};
  for (const [field, value] of Object.entries(fieldsOf(after))) {
    const change = diff(fieldsOf(before)[field], value);
    if (change !== undefined) patch[field] = change;
  }
  const removed = Object.keys(before).filter((field) => !(field in after));
  return { type: 'room-patch', patch, ...(removed.length > 0 && { removed }) };
}

export function applyRoomPatch(before: RoomMessage, { patch, removed = [] }: RoomPatchMessage): RoomMessage {
  const after = applyPatch(fieldsOf(before), patch) as Record<string, Json>;
  for (const field of removed) delete after[field];
  return after as unknown as RoomMessage;
}
