/** Regroups a view by room, so that each room is drawn and described from its own facts alone. */
import type { DangerKind, Loot, Mark, Note, RoomId, RoomOdds } from '../../../../shared/games/wumpus/view.ts';
import type { Controls } from '../input/controls.ts';
import { roomsOf } from '../input/expectations.ts';

/** A room of which nothing is known has none of these. */
export interface RoomFacts {
  note?: Note;
  mark?: { readonly mark: Mark; readonly colour: string };
  /** Set while the hint is shown. */
  odds?: RoomOdds;
  /** Set once the cave is revealed. */
  revealed?: { readonly atStart: readonly DangerKind[]; readonly atEnd: readonly DangerKind[] };
  /** The names of the living hunters in it. */
  hunters?: readonly string[];
  isNextDoor?: true;
  /** In a descent: what lies here, the names of the fallen, and whether the wumpus has just left. */
  loot?: Loot;
  fallen?: readonly string[];
  hasTracks?: true;
  /** An input that the server has not answered yet names the room. */
  isPending?: true;
  /** `null` is an erasure. */
  pendingMark?: Mark | null;
}

export type CaveFacts = Readonly<Record<RoomId, Readonly<RoomFacts>>>;

export function factsOf(controls: Controls): CaveFacts {
  const { view, layout, me } = controls;
  const { kinds, reveal } = view;
  const facts: Record<RoomId, RoomFacts> = {};
  const of = (room: RoomId): RoomFacts => {
    facts[room] ??= {};
    return facts[room];
  };
  for (const note of view.notes) of(note.room).note = note;
  for (const { room, mark, by } of view.marks) of(room).mark = { mark, colour: controls.personIn(by).colour };
  for (const odds of (controls.showsOdds.value && view.odds) || []) of(odds.room).odds = odds;
  for (const { seat, room, alive } of view.hunters)
    if (alive) of(room).hunters = [...(of(room).hunters ?? []), controls.personIn(seat).name];
  if (view.descent) {
    const { loot, tracks } = view.descent;
    for (const item of loot) of(item.room).loot = item;
    if (tracks !== null) of(tracks).hasTracks = true;
    for (const { seat, room, alive } of view.hunters)
      if (!alive) of(room).fallen = [...(of(room).fallen ?? []), controls.personIn(seat).name];
  }
  for (const room of me?.alive ? layout.waysFrom(me.room) : []) of(room).isNextDoor = true;
  for (const input of controls.table.pending.value) {
    for (const room of roomsOf(input)) of(room).isPending = true;
    if (input.type === 'mark') of(input.room).pendingMark = input.mark;
  }
  if (reveal) {
    for (const room of layout.rooms) {
      const placed = (when: 'atStart' | 'atEnd'): DangerKind[] =>
        kinds.filter((kind) => reveal[when][kind].includes(room));
      of(room).revealed = { atStart: placed('atStart'), atEnd: placed('atEnd') };
    }
  }
  return facts;
}
