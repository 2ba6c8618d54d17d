import type { ComponentChildren, JSX } from 'preact';
import { Heading } from './heading.tsx';
import { Logo } from './logo.tsx';

/** A full-screen message. */
export function Notice(props: { title: string; text?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="notice">
      <Logo />
      <Heading key={props.title}>{props.title}</Heading>
      <p class="muted" role="status">
        {props.text}
      </p>
      <div class="row">{props.children}</div>
    </main>
  );
}
