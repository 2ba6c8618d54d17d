/** The people of a table, by name or by badge alone. */
import type { JSX } from 'preact';
import type { MemberId, RoomMessage } from '../../shared/protocol.ts';
import { Badge, NameTag } from '../kit/badge.tsx';
import { peopleOf } from '../room/people.ts';
import { tableMessages } from './i18n/messages.ts';

type Person = ReturnType<typeof peopleOf>[number];

const indexes = new WeakMap<RoomMessage, ReadonlyMap<MemberId, Person>>();

/** Leaves out those whom the room no longer knows. */
export function peopleNamed(room: RoomMessage, ids: readonly MemberId[]): Person[] {
  const index = indexes.get(room) ?? new Map(peopleOf(room).map((person) => [person.id, person]));
  indexes.set(room, index);
  return ids.flatMap((id) => index.get(id) ?? []);
}

interface Props {
  readonly room: RoomMessage;
  readonly ids: readonly MemberId[];
  /** If given, the others are dimmed. */
  readonly lit?: readonly MemberId[];
}

/** Names people until `letters` are used up, and counts the rest. */
export function Names({ room, ids, lit, letters = Infinity }: Props & { letters?: number }): JSX.Element {
  const people = peopleNamed(room, ids);
  let used = 0;
  const named = people.filter(({ name }, index) => {
    // A badge and a gap are about as wide as four letters.
    used += name.length + 4;
    return index === 0 || used <= letters;
  });
  return (
    <span class="table-names">
      {named.map(({ id, name, colour }) => (
        <span key={id} data-lit={lit?.includes(id)}>
          <NameTag look={colour} name={name} />
        </span>
      ))}
      {named.length < people.length && <span class="muted">{tableMessages.more(people.length - named.length)}</span>}
    </span>
  );
}

export function Badges({ room, ids, lit }: Props): JSX.Element {
  return (
    <span class="badges">
      {peopleNamed(room, ids).map(({ id, colour }) => (
        <span key={id} data-lit={lit?.includes(id)}>
          <Badge look={colour} />
        </span>
      ))}
    </span>
  );
}
