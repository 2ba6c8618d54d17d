/** Pellets and fright. */
import type { MatchTime } from '../../../game.ts';
import { isPellet, tileAt, withTile } from '../maze.ts';
import { PELLET_POINTS, POWER_PELLET_POINTS } from '../points.ts';
import type { Cell, ContinuousActor } from '../view.ts';
import type { Body, ContinuousMatch } from './state.ts';

export function pointsAt({ rows }: ContinuousMatch, cell: Cell): number {
  const tile = tileAt(rows, cell);
  if (!isPellet(tile)) return 0;
  return tile === 'O' ? POWER_PELLET_POINTS : PELLET_POINTS;
}

export function eatPellet<State extends ContinuousMatch>(match: State, cell: Cell, frightMs: number): State {
  const tile = tileAt(match.rows, cell);
  if (!isPellet(tile)) return match;
  const fed = { ...match, rows: withTile(match.rows, cell, '.'), pelletsEaten: match.pelletsEaten + 1 };
  if (tile === 'o') return fed;
  return { ...fed, bodies: turned(match, 'normal', 'frightened'), frightEnds: match.now + frightMs, ghostsEaten: 0 };
}

export function endFright<State extends ContinuousMatch>(match: State, now: MatchTime): State {
  const ends = match.now < match.frightEnds && match.frightEnds <= now;
  return ends ? { ...match, bodies: turned(match, 'frightened', 'normal') } : match;
}

function turned({ bodies }: ContinuousMatch, from: ContinuousActor['state'], state: ContinuousActor['state']): Body[] {
  return bodies.map((body) => (body.role === 'ghost' && body.state === from ? { ...body, state } : body));
}
