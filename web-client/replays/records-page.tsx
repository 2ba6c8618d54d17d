import type { JSX } from 'preact';
import type { ScoreBoard } from '../../shared/replay/replay.ts';
import { serverInfo } from '../api.ts';
import { Heading } from '../components/heading.tsx';
import { messages, titleOf } from '../i18n/messages.ts';
import type { GameMessages } from '../kit/game-client.ts';
import { language } from '../kit/language.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadGame, loadProblem } from '../load-game.ts';
import { urlOf } from '../route.ts';
import { describeTerms } from './board-terms.ts';
import { formatDate, formatNames } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { PageBar } from './page-bar.tsx';
import { fetchList, problemText } from './requests.ts';
import { WatchLink } from './watch-link.tsx';
import './lists.css';
import './replays.css';

export function RecordsPage(): JSX.Element {
  return (
    <div class="records">
      <PageBar>
        <Heading>{messages.home.records}</Heading>
      </PageBar>
      <main>
        <Games />
      </main>
    </div>
  );
}

function Games(): JSX.Element {
  const boards = useLoaded('api/scores', fetchList<ScoreBoard>);
  const server = useLoaded('server', serverInfo);
  if (boards && !Array.isArray(boards)) return <p class="problem">{problemText(boards)}</p>;
  if (!boards || !server) return <p class="muted">{replayMessages.loading}</p>;
  if (server instanceof Error) return <p class="problem">{problemText(server)}</p>;
  const played = server.games.filter(({ id }) => boards.some(({ game }) => game === id));
  if (played.length === 0) return <p class="muted">{replayMessages.noScores}</p>;
  return (
    <>
      {played.map(({ id, titles, picture }) => (
        <section key={id}>
          <h2 class="row">
            <img src={urlOf(picture).href} alt="" />
            {titleOf(titles)}
          </h2>
          <Boards id={id} boards={boards.filter(({ game }) => game === id)} />
        </section>
      ))}
    </>
  );
}

function Boards({ id, boards }: { id: string; boards: readonly ScoreBoard[] }): JSX.Element | null {
  const game = useLoaded(id, loadGame);
  if (!game) return null;
  if (game instanceof Error) return <p class="problem">{loadProblem(game)}</p>;
  return (
    <div class="score-boards">
      {boards.map((board) => (
        <Board key={JSON.stringify(board.board)} {...board} options={game.client.words.options} />
      ))}
    </div>
  );
}

function Board({ board, scores, options }: ScoreBoard & Pick<GameMessages, 'options'>): JSX.Element {
  return (
    <div class="panel">
      <dl>
        {describeTerms(board, options).map(({ label, value }) => (
          <div key={label}>
            <dt class="muted hint">{label}</dt>
            <dd class="display">{value}</dd>
          </div>
        ))}
      </dl>
      <ol class="entries">
        {scores.map(({ score, names, endedAt, replay }) => (
          <li key={`${endedAt} ${score}`}>
            <span class="place display">{scores.findIndex((other) => other.score === score) + 1}</span>
            <div>
              <strong>{formatNames(names)}</strong>
              <small class="muted">{formatDate(endedAt)}</small>
            </div>
            <span class="score display">{score.toLocaleString(language)}</span>
            {replay ? <WatchLink replay={replay} /> : <span class="watch" />}
          </li>
        ))}
      </ol>
    </div>
  );
}
