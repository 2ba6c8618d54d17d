import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Json } from '../../shared/json.ts';
import { Veil } from '../components/overlay.tsx';
import { Standings } from '../components/standings.tsx';
import { messages } from '../i18n/messages.ts';
import type { Table } from '../kit/game-client.ts';
import type { Showing } from './files.ts';
import { replayMessages } from './i18n/messages.ts';
import type { Projector } from './playback.ts';
import { seatingOf } from './table.ts';

interface Props {
  readonly showing: Showing;
  readonly projector: Projector;
  readonly table: Table<Json, unknown, Json>;
}

/** The standings, once the game's last animation is over. */
export function Ending({ showing: { replay, game }, projector, table }: Props): JSX.Element | null {
  const { headline, detail, afterMs } = game.client.verdict(table.view.value, table.occupants.value);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), afterMs / projector.chosenSpeed.peek());
    return () => clearTimeout(timer);
  }, [afterMs, projector]);
  if (!shown) return null;
  const placings = replay.standings.map((placed) => ({ ...placed, member: placed.seat }));
  return (
    <Veil>
      <section class="card result panel" aria-label={headline}>
        <div role="status">
          <h2>{headline}</h2>
          <p class="muted">{detail}</p>
        </div>
        <Standings seating={seatingOf(replay.standings)} placings={placings} me={null} game={game.client.words} />
        <footer>
          <button type="button" class="primary" onClick={() => projector.toggle()}>
            {replayMessages.fromStart}
          </button>
          <button type="button" class="quiet" onClick={() => setShown(false)}>
            {messages.match.hide}
          </button>
        </footer>
      </section>
    </Veil>
  );
}
