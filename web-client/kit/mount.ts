import { type ComponentChild, render } from 'preact';
import type { Unmount } from './game-client.ts';

/** Meets the `mount` half of `GameClient` with a Preact tree. */
export function mount(element: HTMLElement, tree: ComponentChild): Unmount {
  render(tree, element);
  return () => render(null, element);
}
