/** The team's shared map. It is built only from logged events, so it cannot leak hidden state. */
import type { Happening, Kind, Note, RoomId } from './view.ts';

export function noted(notes: readonly Note[], happening: Happening): readonly Note[] {
  switch (happening.type) {
    case 'joined':
    case 'moved':
    case 'dropped':
      return changed(notes, happening.room, (note) => note);
    case 'seized':
      return found(notes, happening.room, 'bats');
    case 'bumped':
      return found(notes, happening.room, 'quarry');
    case 'robbed':
      return found(notes, happening.room, 'lusers');
    case 'fell':
      return happening.cause === 'shot' ? notes : found(notes, happening.room, happening.cause);
    case 'woke':
      return happening.moved === false ? notes : aged(notes, 'quarry');
    case 'shifted':
      return aged(notes, happening.kind);
    case 'sensed':
      // Lusers are the only danger that a living hunter can share a room with.
      return changed(notes, happening.room, (note) => ({
        ...note,
        warnings: happening.warnings,
        found: note.found.filter((kind) => kind === 'lusers' && !note.stale.includes(kind)),
        stale: [],
      }));
    case 'shot':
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
function found(notes: readonly Note[], room: RoomId, kind: Kind): readonly Note[] {
  const others = (kinds: readonly Kind[]): Kind[] => kinds.filter((other) => other !== kind);
  return changed(notes, room, (note) => {
    const renewed = kind === 'quarry' && note.warnings ? others(note.warnings) : null;
    const warnings = note.stale.includes(kind) ? renewed : note.warnings;
    return { room, warnings, found: [...others(note.found), kind], stale: others(note.stale) };
  });
}

function aged(notes: readonly Note[], kind: Kind): readonly Note[] {
  return notes.map((note) => (note.stale.includes(kind) ? note : { ...note, stale: [...note.stale, kind] }));
}
