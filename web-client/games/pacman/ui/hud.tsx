import type { JSX } from 'preact';
import type { SeatId } from '../../../../shared/game.ts';
import type { AnyView } from '../../../../shared/games/pacman/view.ts';
import { POWER_TURNS } from '../../../../shared/games/pacman/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import type { Occupant } from '../../../kit/game-client.ts';
import { keyLabels } from '../../../kit/saved-keys.ts';
import { messages } from '../i18n/messages.ts';
import { keySetName } from '../input/key-names.ts';
import { keySetsOf } from '../input/keys.ts';
import { isVersus, powerLeft, roleOf } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { ChangeKeys } from './key-dialog.tsx';
import { RoleIcon, VersusScores } from './versus-hud.tsx';

export function Scores({ table }: { table: PacmanTable }): JSX.Element {
  const view = table.view.value;
  if (isVersus(view)) return <VersusScores view={view} occupants={table.occupants.value} />;
  const { score, lives } = view;
  return (
    <dl class="pacman-tally display">
      <div>
        <dt>{messages.score}</dt>
        <dd class="pacman-score" data-testid="score">
          {score}
        </dd>
      </div>
      <div>
        <dt>{messages.lives}</dt>
        <dd class="pacman-lives">
          <span class="unseen">{lives}</span>
          {Array.from({ length: lives }, (_, life) => (
            <RoleIcon key={life} playerRole="pacman" />
          ))}
        </dd>
      </div>
      {'level' in view ? (
        <div>
          <dt>{messages.level}</dt>
          <dd class="pacman-level">{view.level}</dd>
        </div>
      ) : (
        <div>
          <dt>{messages.power}</dt>
          <dd>
            <progress max={POWER_TURNS} value={view.power} aria-label={messages.power} />
          </dd>
        </div>
      )}
    </dl>
  );
}

/** Each local seat's role, goal and keys. */
export function Briefing({ table }: { table: PacmanTable }): JSX.Element {
  const mine = mySeats(table);
  const view = table.view.value;
  return (
    <div class="pacman-briefing" data-seats={mine.length}>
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
              {mine.length > 1 ? messages.seat(occupant.seat) : titleOf(view, occupant.seat)}
            </strong>
            <p class="pacman-goal">{goalOf(view, occupant.seat)}</p>
            <Keys occupant={occupant} mine={mine} />
          </li>
        ))}
      </ul>
      {mine.length === 0 ? (
        <p class="panel display">{isVersus(view) && view.fog ? messages.watchingFog : messages.watching}</p>
      ) : (
        <ChangeKeys />
      )}
    </div>
  );
}

function titleOf(view: AnyView, seat: SeatId): string {
  return isVersus(view) ? messages.yourRole[roleOf(view, seat)] : messages.youAre(seat);
}

export function goalOf(view: AnyView, seat: SeatId): string {
  const role = roleOf(view, seat);
  if (role === 'waiting') return messages.inLine(isVersus(view) ? view.queue.indexOf(seat) + 1 : 1);
  const runner = 'rules' in view ? view.actors.find((actor) => actor.seat === seat) : undefined;
  if (runner?.state === 'eyes') return messages.eaten;
  const powered = role === 'ghost' && runner ? runner.state === 'frightened' : powerLeft(view) > 0;
  if (powered) return messages.goals[role].powered;
  if (isVersus(view)) return messages.versusGoals[role];
  return role === 'pacman' && runner ? messages.arcadeGoal : messages.goals[role].usual;
}

function Keys({ occupant, mine }: { occupant: Occupant; mine: readonly Occupant[] }): JSX.Element {
  return (
    <div class="pacman-keys">
      {keySetsOf(occupant, mine).map((set) => (
        <span key={set} role="img" aria-label={keySetName(set)}>
          {keyLabels(set).map((label) => (
            <kbd key={label}>{label}</kbd>
          ))}
        </span>
      ))}
    </div>
  );
}
