import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Unmount } from '../kit/game-client.ts';

/** An element whose content a game renders. `mount` runs once: change the `key` to mount again. */
export function GameMount({
  class: name,
  tabIndex,
  mount,
}: {
  class: string;
  tabIndex?: number;
  mount: (element: HTMLElement) => Unmount;
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const first = useRef(mount);
  useLayoutEffect(() => first.current(element.current as HTMLElement), []);
  return <div class={name} tabIndex={tabIndex} ref={element} />;
}
