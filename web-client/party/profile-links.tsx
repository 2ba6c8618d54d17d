import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import { urlOf } from '../route.ts';
import { partyMessages } from './i18n/messages.ts';

/** They open a new tab, so that the player keeps their seat. */
export function ProfileLinks({ isHost }: { isHost: boolean }): JSX.Element {
  const links = { [isHost ? 'season/current' : 'season/latest']: partyMessages.season, me: messages.home.profile };
  return (
    <p class="elsewhere hint">
      {Object.entries(links).map(([path, text]) => (
        <a key={path} href={urlOf(path).href} target="_blank" rel="noreferrer">
          {text}
        </a>
      ))}
    </p>
  );
}
