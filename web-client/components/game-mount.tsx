import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { messages } from '../i18n/messages.ts';
import type { Unmount } from '../kit/game-client.ts';

interface Props {
  readonly class: string;
  readonly tabIndex?: number;
  mount(element: HTMLElement): Unmount;
}

/** A `GameMount` that says so if the game throws while mounting, and leaves the rest of the page working. */
export function GuardedMount(props: Props): JSX.Element {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  if (!error) return <GameMount {...props} />;
  return (
    <p class="problem panel" role="alert">
      {messages.states.brokenScript}
    </p>
  );
}

/** An element whose content a game renders. `mount` runs once: change the `key` to mount again. */
export function GameMount({ class: name, tabIndex, mount }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const first = useRef(mount);
  useLayoutEffect(() => first.current(element.current as HTMLElement), []);
  return <div class={name} tabIndex={tabIndex} ref={element} />;
}
