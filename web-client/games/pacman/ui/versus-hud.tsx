/** The HUD of `versus`: the scores, and the banner that announces a change of role. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SeatId } from '../../../../shared/game.ts';
import type { VersusPlayer, VersusView } from '../../../../shared/games/pacman/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import { lookOf } from '../../../kit/looks.ts';
import { messages } from '../i18n/messages.ts';
import { roleOf } from '../roles.ts';
import type { PacmanTable } from '../table.ts';
import { useView } from './use-view.ts';

interface SeatProps {
  readonly table: PacmanTable;
  readonly seat: SeatId;
}

const BANNER_MS = 2000;

const ICONS: Readonly<Record<VersusPlayer['role'], string>> = {
  pacman: 'M10 12l11-6.3a11 11 0 1 0 0 12.6z',
  ghost: 'M3 22V11a9 9 0 0 1 18 0v11l-4.5-4-4.5 4-4.5-4z',
  waiting: 'M6 4h4v16H6zM14 4h4v16h-4z',
};

export function RoleIcon({ playerRole }: { playerRole: VersusPlayer['role'] }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[playerRole]} />
    </svg>
  );
}

export function VersusScores({ table }: { table: PacmanTable }): JSX.Element {
  const target = useView(table, (view) => (view as VersusView).target);
  // The ranking is a string so that it compares equal while nobody is overtaken.
  const ranking = useView(table, (view) =>
    (view as VersusView).players
      .toSorted((one, other) => other.score - one.score)
      .map(({ seat }) => seat)
      .join(),
  );
  const heading = useMemo(() => messages.firstTo(target), [target]);
  return (
    <section class="pacman-contest display">
      <h2>{heading}</h2>
      <ol>
        {ranking.split(',').map((seat) => (
          <ScoreRow key={seat} table={table} seat={seat} target={target} />
        ))}
      </ol>
    </section>
  );
}

function ScoreRow({ table, seat, target }: SeatProps & { target: number }): JSX.Element {
  const role = useView(table, (view) => roleOf(view, seat));
  const score = useView(table, (view) => (view as VersusView).players.find((one) => one.seat === seat)?.score ?? 0);
  const { name = messages.seat(seat), look = 0, mine } = table.occupants.value.find((one) => one.seat === seat) ?? {};
  const style = { '--colour': lookOf(look).colour, '--share': `${(100 * score) / target}%` };
  return (
    <li data-role={role} data-mine={mine} style={style}>
      <NameTag look={look} name={name} />
      <RoleIcon playerRole={role} />
      <span class="unseen">{messages.roles[role]}</span>
      <span data-testid={mine ? 'score' : undefined}>{score}</span>
    </li>
  );
}

/** `isNamed` is set when several players share this screen. */
export function RoleBanner({ table, seat, isNamed }: SeatProps & { isNamed: boolean }): JSX.Element | null {
  const playerRole = useView(table, (view) => roleOf(view, seat));
  const announced = useRef(playerRole);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (playerRole === announced.current) return;
    announced.current = playerRole;
    setShown(true);
    const timer = setTimeout(() => setShown(false), BANNER_MS);
    return () => clearTimeout(timer);
  }, [playerRole]);
  if (!shown) return null;
  return (
    <p class="display" data-role={playerRole}>
      <RoleIcon playerRole={playerRole} />
      {isNamed && <small>{messages.seat(seat)}</small>}
      {messages.newRole[playerRole]}
    </p>
  );
}
