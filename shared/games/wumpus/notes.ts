/** The team's shared map. It is built only from logged events, so it cannot leak hidden state. */
import { VARIANTS } from './variants.ts';
import type { DangerKind, HuntEvent, Note, RoomId } from './view.ts';

export function updateNotes(notes: readonly Note[], event: HuntEvent): readonly Note[] {
  switch (event.type) {
    case 'joined':
    case 'moved':
    case 'dropped':
    case 'climbed':
      return changed(notes, event.room, (note) => note);
    case 'seized':
      return found(notes, event.room, 'bats');
    case 'bumped':
      return found(notes, event.room, 'quarry');
    case 'robbed':
      return found(notes, event.room, 'lusers');
    case 'fell':
      return event.cause === 'shot' ? notes : found(notes, event.room, event.cause);
    case 'woke':
      return event.moved === false ? notes : markStale(notes, 'quarry');
    case 'roamed':
      return markStale(notes, 'quarry');
    case 'shrugged':
      return found(notes, event.room, 'quarry');
    case 'descended':
      return [];
    case 'shifted':
      return markStale(notes, event.kind);
    case 'sensed':
      if (event.senses) return partlySensed(notes, event.room, event.senses, event.warnings);
      // Lusers are the only danger that a living hunter can share a room with.
      return changed(notes, event.room, (note) => ({
        ...note,
        warnings: event.warnings,
        found: note.found.filter((kind) => kind === 'lusers' && !note.stale.includes(kind)),
        stale: [],
      }));
    case 'left':
    case 'shot':
    case 'found':
    case 'hauled':
    case 'rationed':
      return notes;
  }
}

function changed(notes: readonly Note[], room: RoomId, change: (note: Note) => Note): readonly Note[] {
  if (notes.some((note) => note.room === room)) return notes.map((note) => (note.room === room ? change(note) : note));
  return [...notes, change({ room, warnings: null, found: [], stale: [] })];
}

/**
 * Records a danger met in a room. If that kind was stale, the old warnings are dropped, except for the quarry: there is
 * only one, so it cannot also be adjacent, and only its own warning is removed.
 */
function found(notes: readonly Note[], room: RoomId, kind: DangerKind): readonly Note[] {
  const others = (kinds: readonly DangerKind[]): DangerKind[] => kinds.filter((other) => other !== kind);
  return changed(notes, room, (note) => {
    const renewed = kind === 'quarry' && note.warnings ? others(note.warnings) : null;
    const warnings = note.stale.includes(kind) ? renewed : note.warnings;
    return { room, warnings, found: [...others(note.found), kind], stale: others(note.stale) };
  });
}

/** Renews what a note says of `senses`, and keeps the rest. A kind that was never sensed in the room is stale. */
function partlySensed(
  notes: readonly Note[],
  room: RoomId,
  senses: readonly DangerKind[],
  warnings: readonly DangerKind[],
): readonly Note[] {
  const { kinds } = VARIANTS.descent;
  return changed(notes, room, (note) => ({
    room,
    warnings: kinds.filter((kind) => (senses.includes(kind) ? warnings : note.warnings)?.includes(kind)),
    found: [],
    stale: (note.warnings ? note.stale : kinds).filter((kind) => !senses.includes(kind)),
  }));
}

function markStale(notes: readonly Note[], kind: DangerKind): readonly Note[] {
  return notes.map((note) => (note.stale.includes(kind) ? note : { ...note, stale: [...note.stale, kind] }));
}
