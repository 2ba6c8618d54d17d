import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/limits.ts';
import { NameTag } from '../kit/badge.tsx';
import type { Visit } from '../room/visit.ts';
import { words } from '../words/words.ts';

export function Chat({ visit }: { visit: Visit }): JSX.Element {
  const lines = visit.chat.value;
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (lines.length > 0) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);

  const say = (event: Event): void => {
    event.preventDefault();
    // While the socket is down the line stays in its field.
    if (!field.current?.value.trim() || visit.status.value !== 'in') return;
    visit.send({ type: 'chat', text: field.current.value });
    field.current.value = '';
  };
  return (
    <section class="chat panel" aria-label={words.chat.heading}>
      <div
        class="chat-log"
        role="log"
        aria-label={words.chat.heading}
        tabIndex={lines.length > 0 ? 0 : undefined}
        ref={log}
      >
        {lines.length === 0 && <p class="muted">{words.chat.empty}</p>}
        {lines.map(({ id, colour, name, text }) => (
          <p key={id}>
            <NameTag look={colour} name={name} /> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form class="row" onSubmit={say}>
        <input ref={field} aria-label={words.chat.say} placeholder={words.chat.say} maxLength={LIMITS.chatLength} />
        <button type="submit">{words.chat.send}</button>
      </form>
    </section>
  );
}
