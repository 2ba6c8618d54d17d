import type { JSX } from 'preact';
import type { HangmanView, PlayerView } from '../../../../shared/games/hangman/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import type { Occupant } from '../../../kit/game-client.ts';
import { memo } from '../../../kit/memo.tsx';
import { SmallFigure } from '../art/figure.tsx';
import { messages } from '../i18n/messages.ts';
import { type Callout, calloutOf } from './callout.ts';

export function Players({ view, occupants }: { view: HangmanView; occupants: readonly Occupant[] }): JSX.Element {
  const { mode, letters, covered } = view;
  const awaited = view.stage === 'setting' ? view.setter : view.turn;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must be able to focus it.
    <ul class="players" aria-label={messages.players.title} tabIndex={0}>
      {view.players.map((player) => {
        const occupant = occupants.find(({ seat }) => seat === player.seat);
        const own = { player, awaited: player.seat === awaited, callout: calloutOf(view, player) };
        return occupant && <Player key={player.seat} {...own} {...{ occupant, mode, letters, covered }} />;
      })}
    </ul>
  );
}

interface PlayerProps extends Pick<HangmanView, 'mode' | 'letters' | 'covered'> {
  readonly player: PlayerView;
  readonly occupant: Occupant;
  readonly awaited: boolean;
  readonly callout: Callout | undefined;
}

/** A guess changes one row, so the others are not rendered again. */
const Player = memo(({ player, occupant, awaited, callout, mode, letters, covered }: PlayerProps): JSX.Element => {
  const { score, gained, progress } = player;
  return (
    <li aria-current={awaited} data-callout={callout} data-mine={occupant.mine} data-away={occupant.away}>
      {progress && <SmallFigure parts={progress.parts} fate={progress.fate} />}
      <span class="player-name">
        <NameTag look={occupant.look} name={occupant.name} />
        {occupant.mine && <small>{messages.players.you}</small>}
        {occupant.away && <small>{messages.players.away}</small>}
      </span>
      <span class="points display">
        {gained > 0 && <small>{messages.players.gained(gained)}</small>}
        <span class="score">{score}</span>
      </span>
      {progress && (
        <span class="found-so-far display">
          <progress
            value={progress.found}
            max={letters}
            aria-label={covered ? occupant.name : messages.players.found(progress.found, letters)}
          />
          {progress.place && messages.players.place(progress.place)}
        </span>
      )}
      {mode === 'sprint' && (
        <span class="callout display" key={callout}>
          {callout && messages.players.callouts[callout]}
        </span>
      )}
    </li>
  );
});
