import { type ComponentChild, render } from 'preact';
import type { Unmount } from './game-client.ts';

/** Renders a Preact tree and returns its `Unmount`, for `GameClient.mountLobby` and `mountMatch`. */
export function mount(element: HTMLElement, tree: ComponentChild): Unmount {
  render(tree, element);
  return () => render(null, element);
}
