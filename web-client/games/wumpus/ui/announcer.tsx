import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { factsOf } from '../state/room-facts.ts';
import { useSelector } from '../state/selectors.ts';
import { describeRoom } from './descriptions.ts';

/** Announces pings and marks to screen readers, because they appear only on the map and not in the log. */
export function Announcer({ controls }: { controls: Controls }): JSX.Element {
  const [announcement, setAnnouncement] = useState('');
  const marks = useSelector(() => controls.view.marks);
  const known = useRef(marks);
  useEffect(
    () =>
      controls.table.onSignal(({ room }, from) => setAnnouncement(messages.room.pointed(bidiIsolate(from.name), room))),
    [controls],
  );
  useEffect(() => {
    const marksOn = (all: typeof marks, room: number): string => JSON.stringify(all.filter((on) => on.room === room));
    const changed = controls.layout.rooms.find((room) => marksOn(marks, room) !== marksOn(known.current, room));
    known.current = marks;
    if (changed !== undefined)
      setAnnouncement(`${messages.log.sensed(changed)} ${describeRoom(controls, changed, factsOf(controls)[changed])}`);
  }, [marks]);
  return (
    <p class="unseen" role="status">
      {announcement}
    </p>
  );
}
