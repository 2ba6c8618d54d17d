import type { ComponentChild, JSX } from 'preact';
import { serverInfo } from '../api.ts';
import { messages, titleOf } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { urlOf } from '../route.ts';

interface Props {
  /** The selected game's id. `undefined` selects the first game, and `null` selects none. */
  readonly chosen?: string | null;
  /** The games to offer, if not all. */
  readonly only?: readonly string[];
  choose(id: string): void;
  /** Extra content for a game's button, such as its votes. */
  extra?(id: string): ComponentChild;
}

/** A button, with its picture, for each of the server's games. */
export function GamePicker({ chosen, only, choose, extra }: Props): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const games = info && !(info instanceof Error) ? info.games.filter(({ id }) => only?.includes(id) ?? true) : [];
  const current = chosen === undefined ? games[0]?.id : chosen;
  return (
    <nav class="game-picker" aria-label={messages.lobby.game}>
      {games.map(({ id, titles, picture }) => (
        <button
          key={id}
          type="button"
          data-players-only
          aria-pressed={id === current}
          onClick={() => id !== current && choose(id)}
        >
          <img src={urlOf(picture).href} alt="" />
          {titleOf(titles)}
          {extra?.(id)}
        </button>
      ))}
    </nav>
  );
}
