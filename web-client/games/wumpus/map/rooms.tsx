/** Each room's button, which shows its number, and the signs that lie over it. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { faceOf, RoomSigns } from '../art/rooms.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { isSame } from '../state/is-same.ts';
import { factsOf, type RoomFacts } from '../state/room-facts.ts';
import { useSelector } from '../state/selectors.ts';
import { describeRoom } from '../ui/descriptions.ts';
import { ROOM_SPACING } from './layout.ts';

interface RoomProps {
  readonly controls: Controls;
  readonly room: RoomId;
  readonly facts: RoomFacts;
  readonly isOver: boolean;
}

const SIDE = `${ROOM_SPACING}px`;
const NO_FACTS: RoomFacts = {};

export function Rooms({ controls }: { controls: Controls }): JSX.Element {
  const { cave, isOver } = useSelector(() => ({ cave: factsOf(controls), isOver: !!controls.view.result }));
  // Preact skips an element that it has rendered before, so a room keeps its element until its facts change.
  const elements = useRef(new Map<RoomId, JSX.Element>()).current;
  return (
    <div class="rooms scaled">
      {controls.layout.rooms.map((room) => {
        const facts = cave[room] ?? NO_FACTS;
        const last = elements.get(room);
        if (last?.props.isOver === isOver && isSame(last.props.facts, facts)) return last;
        const element = <Room key={room} controls={controls} room={room} facts={facts} isOver={isOver} />;
        elements.set(room, element);
        return element;
      })}
    </div>
  );
}

/** A replay takes no input, so there the room is a labelled image and not a button. */
function Room({ controls, room, facts, isOver }: RoomProps): JSX.Element {
  const { layout, kinds } = controls;
  const { x, y } = layout.at(room);
  const face = faceOf(kinds, facts, isOver);
  const spot = {
    class: facts.note || facts.revealed ? 'room lit' : 'room',
    'data-room': room,
    'aria-label': messages.room.name(room),
    title: describeRoom(controls, room, facts),
    style: { left: `${x - ROOM_SPACING / 2}px`, top: `${y - ROOM_SPACING / 2}px`, width: SIDE, height: SIDE },
    children: face.isNumberAside ? null : room,
  };
  return (
    <>
      {controls.table.replay ? (
        <div role="img" {...spot} />
      ) : (
        <button
          type="button"
          data-players-only
          aria-busy={facts.isPending}
          {...spot}
          onClick={() => controls.pick(room)}
        />
      )}
      <RoomSigns layout={layout} room={room} face={face} />
    </>
  );
}
