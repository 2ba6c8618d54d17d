import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MemberInfo } from '../../shared/protocol.ts';
import { BotSeats } from '../components/seat-list.tsx';
import { NameTag } from '../kit/badge.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { Faces, noteOn } from './faces.tsx';
import { headCount } from './head-count.ts';
import { partyMessages } from './i18n/messages.ts';
import { OwnPlace } from './own-place.tsx';
import { guestsOf } from './players.ts';

/** A phone folds a longer list away. */
const MAX_UNFOLDED = 12;

/** Takes the place of the seats while Start would deal several tables. */
export function Crowd(props: ScreenProps): JSX.Element {
  const { session, room, game } = props;
  const hasBots = Object.values(room.lobby?.bots ?? {}).some((bots) => bots.length > 0);
  return (
    <section class="crowd panel">
      <h2>{headCount(room)}</h2>
      <OwnPlace session={session} room={room} />
      <Everyone {...props} />
      {session.isHost.value && hasBots && (
        <details>
          <summary>{partyMessages.crowd.bots}</summary>
          <BotSeats session={session} room={room} client={game.client} />
        </details>
      )}
    </section>
  );
}

function Everyone({ session, room }: ScreenProps): JSX.Element {
  const [open, setOpen] = useState(
    () => guestsOf(room).length <= MAX_UNFOLDED || matchMedia('(min-width: 70rem)').matches,
  );
  const { everyone } = partyMessages.crowd;
  const face = (member: MemberInfo): JSX.Element => {
    const note = noteOn(room, member);
    return (
      <li key={member.id} data-lit={member.id === session.me.value} data-out={Boolean(note)}>
        <NameTag look={member.colour} name={member.name} />
        {note && <small>{note}</small>}
      </li>
    );
  };
  return (
    <details class="everyone" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{everyone}</summary>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to focus it.
        <section aria-label={everyone} tabIndex={0}>
          <Faces room={room} face={face} />
        </section>
      )}
    </details>
  );
}
