import type { JSX } from 'preact';
import type { HangmanView, PlayerView } from '../../../../shared/games/hangman/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import type { Occupant } from '../../../kit/game-client.ts';
import { SmallFigure } from '../art/figure.tsx';
import { messages } from '../i18n/messages.ts';
import { calloutOf } from './callout.ts';

export function Players({ view, occupants }: { view: HangmanView; occupants: readonly Occupant[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, so a keyboard must be able to focus it.
    <ul class="players" aria-label={messages.players.title} tabIndex={0}>
      {view.players.map((player) => {
        const occupant = occupants.find(({ seat }) => seat === player.seat);
        return occupant && <Player key={player.seat} view={view} player={player} occupant={occupant} />;
      })}
    </ul>
  );
}

function Player({
  view,
  player,
  occupant,
}: {
  view: HangmanView;
  player: PlayerView;
  occupant: Occupant;
}): JSX.Element {
  const { seat, score, gained, progress } = player;
  const awaited = seat === (view.stage === 'setting' ? view.setter : view.turn);
  const callout = calloutOf(view, player);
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
            max={view.letters}
            aria-label={view.covered ? occupant.name : messages.players.found(progress.found, view.letters)}
          />
          {progress.place && messages.players.place(progress.place)}
        </span>
      )}
      {view.mode === 'sprint' && (
        <span class="callout display" key={callout}>
          {callout && messages.players.callouts[callout]}
        </span>
      )}
    </li>
  );
}
