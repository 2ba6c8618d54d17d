/** Extracts from the log what is known of each kind of hazard since that kind last moved. */
import type { SeatId } from '../../../game.ts';
import type { Cave } from '../cave.ts';
import { clearAtStart } from '../log.ts';
import { countOf, type Variant } from '../variants.ts';
import type { DangerKind, LogEntry, RoomId } from '../view.ts';

/** In the order in which a hunter meets them. */
export const HAZARDS = ['pit', 'lusers', 'bats'] as const satisfies readonly DangerKind[];
export type Hazard = (typeof HAZARDS)[number];

export type Clues = {
  /** Rooms known to hold this hazard. */
  readonly found: Set<RoomId>;
  /** Rooms known not to hold it. */
  readonly clear: Set<RoomId>;
  /** For each room in which a hunter has sensed, whether this hazard is in an adjacent room. */
  readonly warned: Map<RoomId, boolean>;
};

export function cluesIn(log: readonly LogEntry[], variant: Variant, cave: Cave): Record<Hazard, Clues> {
  const clear = clearAtStart(log);
  const clues = { pit: fresh(clear), lusers: fresh(clear), bats: fresh(clear) };
  const hunters = new Map<SeatId, RoomId>();

  const entered = (room: RoomId, met: readonly DangerKind[]): void => {
    for (const hazard of HAZARDS) {
      if (met.includes(hazard)) clues[hazard].found.add(room);
      else if (provesAbsent(met, hazard, variant)) clues[hazard].clear.add(room);
    }
  };
  const roomsAvoidedBy = (hazard: Hazard): RoomId[] => {
    const occupied = new Set(hunters.values());
    const taken = variant.kinds.reduce((sum, kind) => sum + countOf(kind, variant, cave.length), occupied.size);
    // If there are too few empty rooms, some hazards stay where they were, so no room can be ruled out.
    if (!variant.kindsShareRooms && cave.length - taken < countOf(hazard, variant, cave.length)) return [];
    return [...occupied, ...(variant.kindsShareRooms ? [hazard] : HAZARDS).flatMap((kind) => [...clues[kind].found])];
  };

  log.forEach((entry, index) => {
    if (entry.type === 'joined' || entry.type === 'moved' || entry.type === 'dropped') {
      hunters.set(entry.seat, entry.room);
      // A latecomer appears beside a teammate without meeting what is there.
      if (entry.type !== 'joined' || entry.round === 0) entered(entry.room, metBy(entry.seat, log, index + 1));
    } else if (entry.type === 'climbed') {
      entered(entry.room, []);
    } else if (entry.type === 'fell' || entry.type === 'left') {
      hunters.delete(entry.seat);
    } else if (entry.type === 'sensed') {
      const sensed = HAZARDS.filter((hazard) => entry.senses?.includes(hazard) ?? true);
      for (const hazard of sensed) clues[hazard].warned.set(entry.room, entry.warnings.includes(hazard));
    } else if (entry.type === 'shifted' && entry.kind !== 'quarry') {
      clues[entry.kind] = fresh(roomsAvoidedBy(entry.kind));
    }
  });
  return clues;
}

function fresh(clear: readonly RoomId[]): Clues {
  return { found: new Set(), clear: new Set(clear), warned: new Map() };
}

/** The dangers that a hunter met in the room just entered. The quarry counts only if it killed them. */
function metBy(seat: SeatId, log: readonly LogEntry[], from: number): DangerKind[] {
  const met: DangerKind[] = [];
  for (let index = from; ; index++) {
    const entry = log[index];
    if (entry?.type === 'robbed') met.push('lusers');
    else if (entry?.type === 'seized') met.push('bats');
    else if (entry?.type === 'fell' && entry.seat === seat && entry.cause !== 'shot') met.push(entry.cause);
    else if (entry?.type !== 'bumped' && entry?.type !== 'woke' && entry?.type !== 'fell') return met;
  }
}

/** A hunter who dies meets nothing further in the room, so other kinds are ruled out only if kinds cannot share one. */
function provesAbsent(met: readonly DangerKind[], hazard: Hazard, variant: Variant): boolean {
  if (met.includes('quarry')) return false;
  return !(met.includes('pit') && hazard === 'bats' && variant.kindsShareRooms);
}
