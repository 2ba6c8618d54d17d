/** The levels that a profile has solved, and its personal bests. */
import type { JSX } from 'preact';
import type { PersonalBest, Profile } from '../../shared/profile.ts';
import { language } from '../kit/language.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadGame } from '../load-game.ts';
import { describeTerms } from '../replays/board-terms.ts';
import { formatDate } from '../replays/format.ts';
import { WatchLink } from '../replays/watch-link.tsx';
import { profileMessages } from './i18n/messages.ts';
import { Section } from './parts.tsx';

export function Progress({ profile: { solved, bests } }: { profile: Profile }): JSX.Element {
  const games = [...new Set([...Object.keys(solved), ...bests.map(({ game }) => game)])];
  const text = profileMessages.progress;
  return (
    <Section title={text.heading}>
      {games.length === 0 && <p class="hint muted">{text.none}</p>}
      {games.map((id) => (
        <OfGame key={id} id={id} levels={solved[id]?.length ?? 0} bests={bests.filter(({ game }) => game === id)} />
      ))}
    </Section>
  );
}

function OfGame({
  id,
  levels,
  bests,
}: {
  id: string;
  levels: number;
  bests: readonly PersonalBest[];
}): JSX.Element | null {
  const game = useLoaded(id, loadGame);
  if (!game) return null;
  // The server may no longer have the game.
  const [title, options] = game instanceof Error ? [id, {}] : [game.title, game.client.words.options];
  return (
    <div>
      <h3>{title}</h3>
      {levels > 0 && <p class="solved">{profileMessages.progress.solved(levels)}</p>}
      <ul class="entries bests">
        {bests.map(({ board, score, endedAt, replay }) => (
          <li key={JSON.stringify(board)}>
            <div>
              <span class="hint">
                {describeTerms(board, options)
                  .map(({ label, value }) => `${label}: ${value}`)
                  .join(' · ')}
              </span>
              <small class="muted">{formatDate(endedAt)}</small>
            </div>
            <span class="display">{score.toLocaleString(language)}</span>
            {replay ? <WatchLink replay={replay} /> : <span class="watch" />}
          </li>
        ))}
      </ul>
    </div>
  );
}
