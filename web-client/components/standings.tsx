import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import type { GameMessages } from '../kit/game-client.ts';
import { language } from '../kit/language.ts';
import type { Finisher } from '../room/placings.ts';

const SHORT_LIST = 6;

export function isLongList(finishers: readonly Finisher[]): boolean {
  return finishers.length > SHORT_LIST;
}

export function Standings({ finishers, game }: { finishers: readonly Finisher[]; game: GameMessages }): JSX.Element {
  // If everyone has the same rank, as in a co-operative game, no ranks are shown.
  const ranked = finishers.some(({ rank }) => rank !== finishers[0]?.rank);
  // A long list may scroll, so a keyboard must be able to focus it.
  const isLong = isLongList(finishers);
  return (
    <ol class={isLong ? 'standings long' : 'standings'} tabIndex={isLong ? 0 : undefined}>
      {finishers.map((finisher) => {
        const { seat, member, rank, score, occupant } = finisher;
        const note = noteOn(finisher);
        return (
          <li key={`${seat} ${member}`} class={`${rank === 1 ? 'first' : ''} ${occupant?.mine ? 'mine' : ''}`}>
            <span class="rank display">{ranked && rank}</span>
            <span class="who">
              {occupant?.bot === false ? <NameTag look={occupant.look} name={occupant.name} /> : occupant?.name}
              {note && <small>{note}</small>}
            </span>
            <span class="muted">{game.seat(seat)}</span>
            <span class="display">{score.toLocaleString(language)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function noteOn({ occupant, played, bot, left }: Finisher): string | undefined {
  if (occupant?.bot) return messages.seats.bot;
  if (played === undefined) return left && messages.match.leftEarly;
  const percent = (share: number): string => share.toLocaleString(language, { style: 'percent' });
  return bot ? messages.match.botPlayed(percent(1 - played)) : messages.match.played(percent(played));
}
