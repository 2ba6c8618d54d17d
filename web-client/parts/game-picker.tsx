import type { JSX } from 'preact';
import { serverInfo } from '../api.ts';
import { titleOf, words } from '../words/words.ts';
import { useLoaded } from './use-loaded.ts';

/** A button for each of the server's games. Until one is chosen, the first is. */
export function GamePicker({ chosen, choose }: { chosen?: string; choose(id: string): void }): JSX.Element {
  const info = useLoaded('games', serverInfo);
  const games = info && !(info instanceof Error) ? info.games : [];
  const current = chosen ?? games[0]?.id;
  return (
    <nav class="game-picker" aria-label={words.lobby.game}>
      {games.map(({ id, titles }) => (
        <button
          key={id}
          type="button"
          class="small"
          aria-pressed={id === current}
          onClick={() => id !== current && choose(id)}
        >
          {titleOf(titles)}
        </button>
      ))}
    </nav>
  );
}
