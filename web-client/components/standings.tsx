import type { JSX } from 'preact';
import type { MemberId, Placing } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import type { GameMessages } from '../kit/game-client.ts';
import { language } from '../kit/language.ts';
import { botName, type Seating } from '../room/occupants.ts';

interface Props {
  readonly seating: Seating;
  readonly placings: readonly Placing[];
  readonly me: MemberId | null;
  readonly game: GameMessages;
}

export function Standings(props: Props): JSX.Element {
  const sorted = props.placings.toSorted((one, other) => one.rank - other.rank || other.score - one.score);
  return (
    <ol class="standings">
      {sorted.map((placing) => (
        <Standing key={placing.seat} {...props} placing={placing} />
      ))}
    </ol>
  );
}

function Standing({ seating, placings, me, game, placing }: Props & { placing: Placing }): JSX.Element {
  const member = seating.members.find(({ id }) => id === placing.member);
  // If everyone has the same rank, as in a co-operative game, no ranks are shown.
  const ranked = placings.some(({ rank }) => rank !== placing.rank);
  const bot = placing.bot && botName(seating, placing.seat, placing.bot, game);
  return (
    <li class={`${placing.rank === 1 ? 'first' : ''} ${member && member.id === me ? 'mine' : ''}`}>
      <span class="rank display">{ranked && placing.rank}</span>
      <span class="who">
        {member ? <NameTag look={member.colour} name={member.name} /> : bot}
        {bot && <small>{messages.seats.bot}</small>}
      </span>
      <span class="muted">{game.seat(placing.seat)}</span>
      <span class="display">{placing.score.toLocaleString(language)}</span>
    </li>
  );
}
