import type { JSX } from 'preact';
import type { ShownEntrant, ShownMatch, ShownRanking, ShownTournament } from '../../shared/tournament-show.ts';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { NameTag } from '../kit/badge.tsx';
import { language } from '../kit/language.ts';
import { urlOf } from '../route.ts';
import { tournamentMessages } from './i18n/messages.ts';

export function Results({ tournament: { title, rankings, final } }: { tournament: ShownTournament }): JSX.Element {
  return (
    <main class="tournament">
      <header>
        <Logo />
        <Heading>{title}</Heading>
        {final && (
          <button type="button" class="primary" onClick={() => location.assign(urlOf('tournament/final'))}>
            {tournamentMessages.final}
          </button>
        )}
      </header>
      {rankings.length === 0 && <p class="display">{tournamentMessages.nobody}</p>}
      {rankings.map((ranking) => (
        <Ranking key={ranking.side} {...ranking} />
      ))}
    </main>
  );
}

export function ResultsLink(): JSX.Element {
  return (
    <a class="display" href={urlOf('tournament').href}>
      {tournamentMessages.results}
    </a>
  );
}

function Ranking({ side, entrants }: ShownRanking): JSX.Element {
  const most = Math.max(1, ...entrants.map(({ mean }) => mean));
  return (
    <section>
      <h2 class="muted">{tournamentMessages.sides[side]}</h2>
      <ol class="tournament-ranking">
        {entrants.map((entrant, look) => (
          <Entrant key={entrant.name} entrant={entrant} look={look} share={entrant.mean / most} />
        ))}
      </ol>
    </section>
  );
}

/** The row fills up with its share of the highest mean, and opens to list its matches. */
function Entrant({ entrant, look, share }: { entrant: ShownEntrant; look: number; share: number }): JSX.Element {
  const { rank, name, mean, matches } = entrant;
  return (
    <li>
      <details open={look === 0}>
        <summary style={{ '--share': `${100 * share}%` }}>
          <span class="tournament-rank">{rank}</span>
          <NameTag look={look} name={name} />
          <span class="tournament-mean">
            {mean.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}
          </span>
        </summary>
        <ul>
          {matches.map((match, index) => (
            <Match key={match.replay ?? index} {...match} />
          ))}
        </ul>
      </details>
    </li>
  );
}

function Match({ maze, seed, opponent, score, replay }: ShownMatch): JSX.Element {
  return (
    <li>
      <a class="panel" href={replay ? urlOf(`replay/${replay}`).href : undefined}>
        <span class="display">{score.toLocaleString(language)}</span>
        <bdi>{tournamentMessages.match(maze, seed)}</bdi>
        {opponent && <bdi>{tournamentMessages.against(opponent)}</bdi>}
      </a>
    </li>
  );
}
