import { useComputed } from '@preact/signals';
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
import { ChangeKeys } from './change-keys.tsx';
import { useView } from './use-view.ts';
import { RoleIcon } from './versus-hud.tsx';

interface Props {
  readonly table: PacmanTable;
}

/** The score and lives of `lab` and `arcade`. */
export function Tally({ table }: Props): JSX.Element {
  const lives = useView(table, (view) => ('lives' in view ? view.lives : 0));
  const level = useView(table, (view) => 'level' in view && view.level);
  // These change in most ticks. A signal in JSX updates its own node, and renders nothing else.
  const score = useComputed(() => ('score' in table.view.value ? table.view.value.score : 0));
  const power = useComputed(() => powerLeft(table.view.value));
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
      {level ? (
        <div>
          <dt>{messages.level}</dt>
          <dd class="pacman-level">{level}</dd>
        </div>
      ) : (
        <div>
          <dt>{messages.power}</dt>
          <dd>
            <progress max={POWER_TURNS} value={power} aria-label={messages.power} />
          </dd>
        </div>
      )}
    </dl>
  );
}

/** Each local seat's role, goal and keys. */
export function Briefing({ table }: Props): JSX.Element {
  const mine = mySeats(table);
  const fog = useView(table, (view) => isVersus(view) && view.fog);
  return (
    <div class="pacman-briefing" data-seats={mine.length}>
      <ul>
        {mine.map((occupant) => (
          <SeatBriefing key={occupant.seat} table={table} occupant={occupant} mine={mine} />
        ))}
      </ul>
      {mine.length === 0 ? (
        <p class="panel display">{fog ? messages.watchingFog : messages.watching}</p>
      ) : (
        <ChangeKeys />
      )}
    </div>
  );
}

function SeatBriefing({
  table,
  occupant,
  mine,
}: Props & { occupant: Occupant; mine: readonly Occupant[] }): JSX.Element {
  const { seat, look } = occupant;
  const role = useView(table, (view) => roleOf(view, seat));
  const title = useView(table, (view) => titleOf(view, seat));
  const goal = useView(table, (view) => goalOf(view, seat));
  return (
    <li class="panel" data-testid="my-seat" data-seat={seat} data-role={role}>
      <strong class="display">
        <Badge look={look} />
        {mine.length > 1 ? messages.seat(seat) : title}
      </strong>
      <p class="pacman-goal">{goal}</p>
      <Keys occupant={occupant} mine={mine} />
    </li>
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
