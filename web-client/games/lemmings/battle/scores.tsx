import type { JSX } from 'preact';
import { type BattleView, leadersOf } from '../../../../shared/games/lemmings/view.ts';
import { clip } from '../../../../shared/text.ts';
import { Badge } from '../../../kit/badge.tsx';
import { battleMessages as messages } from '../i18n/messages.ts';
import type { LemmingsTable } from '../table.ts';
import { liveryOf } from './colonies.ts';

/** Four colonies and the clock must fit across a phone. */
const NAME_LENGTH = 8;

interface Props extends Pick<BattleView, 'tallies' | 'crews'> {
  readonly table: LemmingsTable;
  readonly own: number;
}

export function Hat({ colony }: { colony: number }): JSX.Element {
  const { colour, hat } = liveryOf(colony);
  return (
    <svg class="lemmings-hat" viewBox="0 0 24 24" role="img" aria-label={messages.colonies[colony]}>
      <path d={hat} fill={colour} />
    </svg>
  );
}

function shortened(name: string): string {
  const short = clip(name, NAME_LENGTH);
  return short === name ? name : `${clip(name, NAME_LENGTH - 1).trim()}…`;
}

/** It takes only its part of the view, so that it is not rendered in every turn. */
export function Scores({ table, tallies, crews, own }: Props): JSX.Element {
  const leaders = leadersOf(tallies);
  return (
    <ul class="lemmings-scores display" aria-label={messages.scores}>
      {tallies.map(({ score }, colony) => {
        const crew = table.occupants.value.filter(({ seat, bot }) => !bot && crews[colony]?.includes(seat));
        return (
          <li
            key={colony}
            class={leaders.length === 1 && leaders[0] === colony ? 'leading' : undefined}
            style={{ '--colony': liveryOf(colony).colour }}
            aria-current={colony === own}
          >
            <Hat colony={colony} />
            <b>{score}</b>
            <span class="crew">
              {crew.length === 0 && messages.bot}
              {crew.map(({ seat, look, name, mine }) => (
                <span key={seat} class={mine ? 'mine' : undefined} title={name}>
                  <Badge look={look} />
                  <bdi>{mine ? messages.you : shortened(name)}</bdi>
                </span>
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
