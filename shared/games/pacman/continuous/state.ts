/** The state that `arcade` and `versus` share. Unlike in `lab`, each actor steps on its own schedule. */
import type { MatchTime, Roster, SeatId } from '../../../game.ts';
import type { Maze, Rows } from '../maze.ts';
import type { Steering } from '../steering.ts';
import type { Cell, CommonView, ContinuousActor, ContinuousMeeting, Role } from '../view.ts';

export type Body = ContinuousActor &
  Steering & {
    /** The time of the actor's next step. */
    readonly due: MatchTime;
  };

export type ContinuousMatch = {
  /** The original maze, with all its pellets. */
  readonly maze: Maze;
  /** The current rows, without the eaten pellets. */
  readonly rows: Rows;
  readonly pelletsEaten: number;
  readonly bodies: readonly Body[];
  /** The seats that bots play, including those of players who are away. */
  readonly driven: readonly SeatId[];
  readonly turn: number;
  readonly now: MatchTime;
  readonly frightEnds: MatchTime;
  /** Since the last power pellet. */
  readonly ghostsEaten: number;
  readonly meetings: readonly ContinuousMeeting[];
};

export function newContinuousMatch(maze: Maze, roster: Roster): ContinuousMatch {
  return {
    maze,
    rows: maze.rows,
    pelletsEaten: 0,
    bodies: [],
    driven: drivenSeats(roster),
    turn: 1,
    now: 0,
    frightEnds: 0,
    ghostsEaten: 0,
    meetings: [],
  };
}

export function drivenSeats(roster: Roster): SeatId[] {
  return roster.filter(({ kind, away }) => kind === 'bot' || away).map(({ seat }) => seat);
}

/** A new actor on a cell, which first moves at `due`. */
export function placed(seat: SeatId, role: Role, { row, col }: Cell, now: MatchTime, due: MatchTime): Body {
  return {
    seat,
    role,
    row,
    col,
    direction: 'none',
    state: 'normal',
    movedAt: now,
    step: 0,
    due,
    wish: null,
    move: null,
  };
}

/** A Pacman is hidden and cannot be caught before its first step, which gives its player time to find it. */
export function hasMoved(actor: ContinuousActor): boolean {
  return actor.step > 0;
}

export function bodyOf(match: ContinuousMatch, seat: SeatId): Body | undefined {
  return match.bodies.find((body) => body.seat === seat);
}

export function withBody<State extends ContinuousMatch>(match: State, changed: Body): State {
  return { ...match, bodies: match.bodies.map((body) => (body.seat === changed.seat ? changed : body)) };
}

export function inRole<Actor extends ContinuousActor>(actors: readonly Actor[], role: Role): Actor[] {
  return actors.filter((actor) => actor.role === role);
}

export function refilled<State extends ContinuousMatch>(match: State): State {
  return { ...match, rows: match.maze.rows, pelletsEaten: 0 };
}

/** Leaves out pending inputs, which must stay on the server. */
export function commonView(match: ContinuousMatch): CommonView {
  const { turn, now, bodies, rows, frightEnds, meetings } = match;
  const actors = bodies.map(({ due, wish, move, held, ...actor }) =>
    hasMoved(actor) ? actor : { ...actor, startsAt: due },
  );
  return { turn, now, actors, maze: rows, frightEnds, meetings };
}
