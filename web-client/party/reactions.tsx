import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type MemberId, REACTIONS, type Reaction, type ReactionMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';
import { MemberTag } from './member-tag.tsx';

const FACE = 'M12 1a11 11 0 1 0 0 22a11 11 0 0 0 0-22z';
/** Each icon is a coloured shape with dark features on top. */
const ART: Readonly<Record<Reaction, readonly [colour: string, outline: string, features: string]>> = {
  laugh: ['#ffd23c', FACE, 'M5.5 13h13a6.5 6.5 0 0 1-13 0zM5 10l3-4 3 4-3-1.5zM13 10l3-4 3 4-3-1.5z'],
  cheer: [
    '#7fe08a',
    'M12 0l3.3 7.4 8.2 1-6 5.6 1.6 8.5-7.1-4.3-7.1 4.3 1.6-8.5-6-5.6 8.2-1z',
    'M8.5 13h7a3.5 3.5 0 0 1-7 0zM9 9h2v2H9zM13 9h2v2h-2z',
  ],
  gasp: [
    '#5cc8ff',
    FACE,
    'M12 12a3 4 0 1 0 0 8a3 4 0 0 0 0-8zM8 6a1.7 2 0 1 0 0 4a1.7 2 0 0 0 0-4zM16 6a1.7 2 0 1 0 0 4a1.7 2 0 0 0 0-4z',
  ],
  heart: ['#ff7a90', 'M12 22L2.5 12.5A6.3 6.3 0 0 1 12 4.5a6.3 6.3 0 0 1 9.5 8z', ''],
};
const MAX_SHOWN = 16;

function ReactionIcon({ reaction }: { reaction: Reaction }): JSX.Element {
  const [colour, outline, features] = ART[reaction];
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} fill={colour} />
      <path d={features} fill="#2a1503" />
    </svg>
  );
}

export function ReactionButtons({ session }: { session: PageSession }): JSX.Element {
  return (
    <div class="reaction-buttons" data-repeatable>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          class="small"
          aria-label={messages.party.reactions[reaction]}
          onClick={() => session.react(reaction)}
        >
          <ReactionIcon reaction={reaction} />
        </button>
      ))}
    </div>
  );
}

type ShownReaction = { readonly id: number; readonly member: MemberId; readonly reaction: Reaction };

/** Reactions float up the edge of the screen, so that they do not cover the game. */
export function Reactions({
  session,
  early,
}: {
  session: PageSession;
  early: readonly ReactionMessage[];
}): JSX.Element {
  const [shown, setShown] = useState<readonly ShownReaction[]>(early.map((one, id) => ({ ...one, id })));
  useLayoutEffect(() => {
    let count = early.length;
    return session.listen((message) => {
      if (message.type !== 'reaction') return;
      const added = { ...message, id: count++ };
      // When a crowd cheers, those on their way finish and the newest are left out. One's own is always shown.
      const isOwn = message.member === session.me.peek();
      setShown((before) => (before.length < MAX_SHOWN || isOwn ? [...before, added].slice(-MAX_SHOWN) : before));
    });
  }, [session]);
  const room = session.room.value;
  const remove = (id: number): void => setShown((before) => before.filter((other) => other.id !== id));
  return (
    <div class="reactions" aria-hidden="true">
      {shown.map(({ id, member, reaction }) => (
        <p key={id} data-reaction={reaction} style={{ right: `${(id % 4) * 1.5}em` }} onAnimationEnd={() => remove(id)}>
          <ReactionIcon reaction={reaction} />
          {room && <MemberTag room={room} id={member} />}
        </p>
      ))}
    </div>
  );
}
