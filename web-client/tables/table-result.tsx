import type { JSX } from 'preact';
import { Heading } from '../components/heading.tsx';
import { Standings } from '../components/standings.tsx';
import { messages } from '../i18n/messages.ts';
import type { Verdict } from '../kit/game-client.ts';
import { Asides, endingOf, ResultOverlay } from '../screens/result.tsx';
import { HostControls } from './host-controls.tsx';
import { tableMessages } from './i18n/messages.ts';
import { PlayButton, Redeal } from './playing-on.tsx';
import { Ranking } from './ranking.tsx';
import type { RoundProps } from './round-props.ts';
import { tableName } from './table-list.tsx';
import { isRoomPaused } from './whereabouts.ts';

/** The game's verdict on the table that is shown, or why it has none. */
export function explained({ room, where }: RoundProps, verdict: Verdict): Verdict {
  if (!room.cutShort || where.shown?.friendly) return verdict;
  return { ...verdict, headline: tableMessages.cutShort, detail: tableMessages.cutShortHint };
}

export function stillPlaying({ scored }: RoundProps): string {
  return tableMessages.stillPlaying(scored.filter(({ over }) => !over).length, scored.length);
}

/** The card of one's own table, when it has finished and others play on. */
export function TableResult({ openTables, ...props }: RoundProps & { openTables(): void }): JSX.Element {
  const { room, game, round, where, sawPlay } = props;
  const { finishers, verdict, cue } = endingOf(props);
  const { headline, detail, afterMs, unscored } = explained(props, verdict);
  const progress = round.kind === 'round' ? stillPlaying(props) : undefined;
  return (
    <ResultOverlay afterMs={sawPlay ? afterMs : 0} cue={sawPlay ? cue : undefined} interrupts={sawPlay}>
      {(putAside) => (
        <section class="card round-card table-result panel" aria-label={headline}>
          <div role="status">
            <Heading>{headline}</Heading>
            <p class="muted">{detail}</p>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so a keyboard must be able to focus it. */}
          <div class="lists" tabIndex={0}>
            <section>
              <h2>{tableMessages.ranking}</h2>
              <Ranking {...props} />
            </section>
            {!unscored && where.shown && (
              <section>
                <h2>
                  {tableName(props, where.shown)}
                  {where.shown.friendly && ` · ${tableMessages.friendly}`}
                </h2>
                <Standings finishers={finishers} game={game.client.words} />
              </section>
            )}
          </div>
          <footer>
            <p class="muted hint">{isRoomPaused(room) ? messages.match.paused : progress}</p>
            <Redeal {...props} />
            <div class="choice-row">
              {room.tables?.some(({ id }) => id !== room.table) && (
                <button type="button" onClick={openTables}>
                  {tableMessages.watchAnother}
                </button>
              )}
              <PlayButton {...props} />
            </div>
            <HostControls {...props} />
            <Asides room={room} putAside={putAside} />
          </footer>
        </section>
      )}
    </ResultOverlay>
  );
}

/** Over the board of a watched table that has finished. */
export function WatchedResult(props: RoundProps): JSX.Element {
  const { headline } = explained(props, endingOf(props).verdict);
  return <p class="toast watched-result display">{headline}</p>;
}
