import type { ComponentChildren, JSX } from 'preact';
import { Logo } from './logo.tsx';

/** A whole screen with one thing to say. */
export function Notice(props: { title: string; text?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="notice">
      <Logo />
      <h1>{props.title}</h1>
      {props.text && <p class="muted">{props.text}</p>}
      <div class="row">{props.children}</div>
    </main>
  );
}
