/** The HUD of `versus`: the scores, and the banner that announces a change of role. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { VersusPlayer, VersusView } from '../../../../shared/games/pacman/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import type { Occupant } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import { messages } from '../i18n/messages.ts';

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

export function VersusScores({ view, occupants }: { view: VersusView; occupants: readonly Occupant[] }): JSX.Element {
  const ranked = view.players.toSorted((one, other) => other.score - one.score);
  return (
    <section class="pacman-contest display">
      <h2>{messages.firstTo(view.target)}</h2>
      <ol>
        {ranked.map(({ seat, role, score }) => {
          const { name = messages.seat(seat), look = 0, mine } = occupants.find((other) => other.seat === seat) ?? {};
          const style = { '--colour': lookOf(look).colour, '--share': `${(100 * score) / view.target}%` };
          return (
            <li key={seat} data-role={role} data-mine={mine} style={style}>
              <NameTag look={look} name={name} />
              <RoleIcon playerRole={role} />
              <span class="unseen">{messages.roles[role]}</span>
              <span data-testid={mine ? 'score' : undefined}>{score}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** `name` is set when several players share this screen. */
export function RoleBanner({
  playerRole,
  name,
}: {
  playerRole: VersusPlayer['role'];
  name: string | null;
}): JSX.Element | null {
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
      {name && <small>{name}</small>}
      {messages.newRole[playerRole]}
    </p>
  );
}
