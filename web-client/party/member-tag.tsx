import type { JSX } from 'preact';
import type { MemberId, RoomMessage } from '../../shared/protocol.ts';
import { NameTag } from '../kit/badge.tsx';
import { peopleOf } from '../room/people.ts';

export function MemberTag({ room, id }: { room: RoomMessage; id: MemberId }): JSX.Element | null {
  const member = peopleOf(room).find((other) => other.id === id);
  return member ? <NameTag look={member.colour} name={member.name} /> : null;
}
