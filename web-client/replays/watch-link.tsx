import type { JSX } from 'preact';
import { urlOf } from '../route.ts';
import { replayMessages } from './i18n/messages.ts';

/** From a room the link opens a new tab, so that the player keeps their seat. */
export function WatchLink({ replay, fromRoom }: { replay: string; fromRoom?: boolean }): JSX.Element {
  return (
    <a class="watch" href={urlOf(`replay/${replay}`).href} target={fromRoom ? '_blank' : undefined} rel="noreferrer">
      {replayMessages.watch}
    </a>
  );
}
