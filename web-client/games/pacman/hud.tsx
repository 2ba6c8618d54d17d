import type { JSX } from 'preact';
import type { SeatId } from '../../../shared/game.ts';
import type { AnyView } from '../../../shared/games/pacman/view.ts';
import { POWER_TURNS } from '../../../shared/games/pacman/view.ts';
import { Badge } from '../../kit/badge.tsx';
import type { Occupant } from '../../kit/game-client.ts';
import { capsOf } from '../../kit/own-keys.ts';
import { Contest, RoleIcon } from './contest.tsx';
import { ChangeKeys } from './key-dialog.tsx';
import { keySetName } from './key-names.ts';
import { keySetsOf } from './keys.ts';
import { isVersus, powerLeft, roleOf } from './roles.ts';
import { mySeats, type PacmanTable } from './table.ts';
import { words } from './words/words.ts';

export function Tally({ table }: { table: PacmanTable }): JSX.Element {
  const view = table.view.value;
  if (isVersus(view)) return <Contest view={view} occupants={table.occupants.value} />;
  const { score, lives } = view;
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
            <RoleIcon key={life} part="pacman" />
          ))}
        </dd>
      </div>
      {'level' in view ? (
        <div>
          <dt>{words.level}</dt>
          <dd class="pacman-level">{view.level}</dd>
        </div>
      ) : (
        <div>
          <dt>{words.power}</dt>
          <dd>
            <progress max={POWER_TURNS} value={view.power} aria-label={words.power} />
          </dd>
        </div>
      )}
    </dl>
  );
}

/** Who you are, what you want and what to press. */
export function Briefing({ table }: { table: PacmanTable }): JSX.Element {
  const mine = mySeats(table);
  const view = table.view.value;
  return (
    <div class="pacman-briefing">
      <ul>
        {mine.map((occupant) => (
          <li
            key={occupant.seat}
            class="panel"
            data-testid="my-seat"
            data-seat={occupant.seat}
            data-role={roleOf(view, occupant.seat)}
          >
            <strong class="display">
              <Badge look={occupant.look} />
              {mine.length > 1 ? words.seat(occupant.seat) : titleOf(view, occupant.seat)}
            </strong>
            <p class="pacman-goal">{goalOf(view, occupant.seat)}</p>
            <Keys occupant={occupant} mine={mine} />
          </li>
        ))}
      </ul>
      {mine.length === 0 ? (
        <p class="panel display">{isVersus(view) && view.fog ? words.watchingFog : words.watching}</p>
      ) : (
        <ChangeKeys />
      )}
    </div>
  );
}

function titleOf(view: AnyView, seat: SeatId): string {
  return isVersus(view) ? words.yourRole[roleOf(view, seat)] : words.youAre(seat);
}

export function goalOf(view: AnyView, seat: SeatId): string {
  const role = roleOf(view, seat);
  if (role === 'waiting') return words.inLine(isVersus(view) ? view.queue.indexOf(seat) + 1 : 1);
  const runner = 'rules' in view ? view.actors.find((actor) => actor.seat === seat) : undefined;
  if (runner?.state === 'eyes') return words.eaten;
  const powered = role === 'ghost' && runner ? runner.state === 'frightened' : powerLeft(view) > 0;
  if (powered) return words.goals[role].powered;
  if (isVersus(view)) return words.versusGoals[role];
  return role === 'pacman' && runner ? words.arcadeGoal : words.goals[role].usual;
}

function Keys({ occupant, mine }: { occupant: Occupant; mine: readonly Occupant[] }): JSX.Element {
  return (
    <div class="pacman-keys">
      {keySetsOf(occupant, mine).map((set) => (
        <span key={set} role="img" aria-label={keySetName(set)}>
          {capsOf(set).map((cap) => (
            <kbd key={cap}>{cap}</kbd>
          ))}
        </span>
      ))}
    </div>
  );
}
