import type { JSX } from 'preact';
import { Badge } from '../../kit/badge.tsx';
import type { Occupant } from '../../kit/game-client.ts';
import { keySetsOf } from './keys.ts';
import { mySeats, type PacmanTable } from './table.ts';
import { words } from './words/words.ts';

/** The turns of power that one power pellet gives. */
const FULL_POWER = 40;

export function Tally({ table }: { table: PacmanTable }): JSX.Element {
  const { score, lives, power } = table.view.value;
  return (
    <dl class="pacman-tally display">
      <div>
        <dt>{words.score}</dt>
        <dd class="pacman-score" data-testid="score">
          {score}
        </dd>
      </div>
      <div>
        <dt>{words.lives}</dt>
        <dd class="pacman-lives">
          <span class="unseen">{lives}</span>
          {Array.from({ length: lives }, (_, life) => (
            <svg key={life} viewBox="0 0 24 24" aria-hidden="true">
              <path d="M10 12l11-6.3a11 11 0 1 0 0 12.6z" />
            </svg>
          ))}
        </dd>
      </div>
      <div>
        <dt>{words.power}</dt>
        <dd>
          <progress max={FULL_POWER} value={power} aria-label={words.power} />
        </dd>
      </div>
    </dl>
  );
}

/** Who you are, what you want and what to press. */
export function Briefing({ table }: { table: PacmanTable }): JSX.Element {
  const mine = mySeats(table);
  const powered = table.view.value.power > 0;
  return (
    <div class="pacman-briefing">
      <ul>
        {mine.map((occupant) => (
          <li key={occupant.seat} class="panel" data-testid="my-seat" data-seat={occupant.seat}>
            <strong class="display">
              <Badge look={occupant.look} />
              {mine.length > 1 ? words.seat(occupant.seat) : words.youAre(occupant.seat)}
            </strong>
            <p class="pacman-goal">
              {words.goals[occupant.seat === 'pacman' ? 'pacman' : 'ghost'][powered ? 'powered' : 'usual']}
            </p>
            <Keys occupant={occupant} mine={mine} />
          </li>
        ))}
      </ul>
      {mine.length === 0 && <p class="panel display">{words.watching}</p>}
    </div>
  );
}

function Keys({ occupant, mine }: { occupant: Occupant; mine: readonly Occupant[] }): JSX.Element {
  return (
    <div class="pacman-keys">
      {keySetsOf(occupant, mine).map((set) => (
        <span key={set} role="img" aria-label={words.keySets[set]}>
          {[...words.keyCaps[set]].map((cap) => (
            <kbd key={cap}>{cap}</kbd>
          ))}
        </span>
      ))}
    </div>
  );
}
