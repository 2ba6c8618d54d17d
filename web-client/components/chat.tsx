import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { partyMessages } from '../party/i18n/messages.ts';
import type { RoomProps } from '../party/room-props.ts';

/** It is empty while the host has chat off. */
export function Chat(props: RoomProps): JSX.Element | null {
  return props.room.settings.chat ? <ChatBox {...props} /> : null;
}

function ChatBox({ session, room }: RoomProps): JSX.Element {
  const lines = session.chat.value;
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (lines.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  const isPlaying = room.tables?.some(({ members, over }) => !over && members.includes(session.me.value ?? ''));
  const say = (event: Event): void => {
    event.preventDefault();
    if (!field.current?.value.trim()) return;
    session.send({ type: 'chat', text: field.current.value });
    field.current.value = '';
  };
  return (
    <section class="chat panel" aria-label={messages.chat.heading}>
      <div
        class="chat-log"
        role="log"
        aria-label={messages.chat.heading}
        tabIndex={lines.length > 0 ? 0 : undefined}
        ref={log}
      >
        {lines.length === 0 && <p class="muted">{messages.chat.empty}</p>}
        {lines.map(({ id, colour, name, text }) => (
          <p key={id}>
            <NameTag look={colour} name={name} /> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {room.round?.secret && isPlaying && <p class="hint muted">{partyMessages.chat.ownTable}</p>}
      <form class="row" onSubmit={say}>
        <input
          ref={field}
          aria-label={messages.chat.say}
          placeholder={messages.chat.say}
          maxLength={LIMITS.chatLength}
        />
        <button type="submit" aria-label={messages.chat.send} title={messages.chat.send}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 3l20 9-20 9 2.5-7.5L14 12l-8.5-1.5z" />
          </svg>
        </button>
      </form>
    </section>
  );
}
