import { type JSX, render } from 'preact';
import type { ShownTournament } from '../../shared/tournament-show.ts';
import { Notice } from '../components/notice.tsx';
import { fetchReplay } from '../replays/files.ts';
import { replayMessages } from '../replays/i18n/messages.ts';
import { fetchText } from '../replays/requests.ts';
import { ownPath } from '../route.ts';
import { Final, type Runner } from './final.tsx';
import { Results, ResultsLink } from './results.tsx';
import './tournament.css';

export async function showPage(root: HTMLElement): Promise<void> {
  render(<Notice title={replayMessages.loading} />, root);
  render(await loadPage(), root);
}

async function loadPage(): Promise<JSX.Element> {
  const answer = await fetchText('api/tournament');
  if ('problem' in answer) return <Notice title={answer.problem} />;
  const tournament: ShownTournament = JSON.parse(answer.text);
  const { title, final } = tournament;
  document.title = title;
  if (!final || !ownPath().endsWith('/final')) return <Results tournament={tournament} />;
  const runners: Runner[] = [];
  for (const [look, finalist] of final.finalists.entries()) {
    const loaded = await fetchReplay(finalist.replay);
    if ('problem' in loaded) {
      return (
        <Notice title={replayMessages.cannotShow} text={loaded.problem}>
          <ResultsLink />
        </Notice>
      );
    }
    runners.push({ ...finalist, look, loaded });
  }
  return <Final title={title} final={final} runners={runners} />;
}
