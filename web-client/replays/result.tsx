import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Json } from '../../shared/json.ts';
import { Overlay } from '../components/overlay.tsx';
import { isLongList, Standings } from '../components/standings.tsx';
import { messages } from '../i18n/messages.ts';
import type { Table } from '../kit/game-client.ts';
import { finishersOf, verdictOn } from '../room/placings.ts';
import type { LoadedReplay } from './files.ts';
import { replayMessages } from './i18n/messages.ts';
import type { ReplayPlayback } from './playback.ts';
import { seatingOf } from './table.ts';

interface Props {
  readonly loaded: LoadedReplay;
  readonly playback: ReplayPlayback;
  readonly table: Table<Json, unknown, Json>;
}

/** The standings, once the game's last animation is over. */
export function ReplayResult({ loaded: { replay, game }, playback, table }: Props): JSX.Element | null {
  const { members, seats } = seatingOf(replay.standings);
  const placings = replay.standings.map((placed, index) => ({ ...placed, member: seats[index]?.member ?? null }));
  const finishers = finishersOf(members, placings, null, game.client.words);
  const { headline, detail, afterMs } = verdictOn(table.view.value, finishers, game.client);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), afterMs / playback.chosenSpeed.peek());
    return () => clearTimeout(timer);
  }, [afterMs, playback]);
  if (!shown) return null;
  return (
    <Overlay>
      <section class="card result panel" aria-label={headline} data-long={isLongList(finishers)}>
        <div role="status">
          <h2>{headline}</h2>
          <p class="muted">{detail}</p>
        </div>
        <Standings finishers={finishers} game={game.client.words} />
        <footer>
          <button type="button" class="primary" onClick={() => playback.toggle()}>
            {replayMessages.fromStart}
          </button>
          <button type="button" class="quiet" onClick={() => setShown(false)}>
            {messages.match.hide}
          </button>
        </footer>
      </section>
    </Overlay>
  );
}
