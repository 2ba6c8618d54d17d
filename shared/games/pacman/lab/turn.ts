/** One turn of the `lab` rules. */

import { cellsWith, ghostStep, isPellet, pacmanStep, sameCell, tileAt, withTile } from '../maze.ts';
import { GHOST_POINTS, PELLET_POINTS, POWER_PELLET_POINTS } from '../points.ts';
import type { Actor, Cell, Meeting, Move } from '../view.ts';
import { POWER_TURNS } from '../view.ts';
import { type Actors, type Board, edited, lostLife, startingActors } from './board.ts';

type Stage = (board: Board) => Board;

const STAGES: readonly Stage[] = [movePacman, eat, meetGhost, moveGhosts];

/** `moves` has one entry per actor. All were chosen simultaneously, on this board. */
export function playTurn(board: Board, moves: readonly Move[]): Board {
  return closeTurn(STAGES.reduce(untilTurnEnds, openTurn(board, moves)));
}

function untilTurnEnds(board: Board, stage: Stage): Board {
  return board.result || lostLife(board) ? board : stage(board);
}

/** Each actor turns to face its move, even if the move is then blocked. */
function openTurn(board: Board, moves: readonly Move[]): Board {
  const actors = changed(board.actors, (actor, index) => {
    const direction = moves[index] ?? 'none';
    return direction === actor.direction ? actor : { seat: actor.seat, row: actor.row, col: actor.col, direction };
  });
  return edited(board, { actors, meetings: board.meetings.length > 0 ? [] : board.meetings });
}

function movePacman(board: Board): Board {
  const [pacman] = board.actors;
  return place(board, pacman, pacmanStep(board.rows, pacman, pacman.direction));
}

function eat(board: Board): Board {
  const [pacman] = board.actors;
  const tile = tileAt(board.rows, pacman);
  if (!isPellet(tile)) return board;
  const pelletsLeft = board.pelletsLeft - 1;
  const rows = withTile(board.rows, pacman, '.');
  const fed = edited(board, { rows, pelletsLeft, result: pelletsLeft === 0 ? 'pacman' : null });
  if (tile === 'o') return edited(fed, { score: board.score + PELLET_POINTS });
  return edited(fed, { score: board.score + POWER_PELLET_POINTS, power: POWER_TURNS + 1, ghostsEaten: 0 });
}

function meetGhost(board: Board): Board {
  const ghost = ghostAt(board, board.actors[0]);
  return ghost ? meet(board, ghost) : board;
}

function moveGhosts(before: Board): Board {
  let board = before;
  for (const ghost of before.actors.slice(1)) {
    if (lostLife(board)) break;
    const wasEaten = board.meetings.some((meeting) => meeting.ghost === ghost.seat);
    if (!wasEaten) board = moveGhost(board, ghost);
  }
  return board;
}

function moveGhost(board: Board, ghost: Actor): Board {
  const to = ghostStep(board.rows, ghost, ghost.direction);
  if (ghostAt(board, to)) return board;
  return sameCell(to, board.actors[0]) ? meet(board, ghost) : place(board, ghost, to);
}

function meet(board: Board, ghost: Actor): Board {
  return board.power > 0 ? eatGhost(board, ghost) : takeLife(board, ghost);
}

function eatGhost(board: Board, ghost: Actor): Board {
  const points = GHOST_POINTS[board.ghostsEaten] ?? 0;
  return edited(place(board, ghost, respawnCell(board, ghost)), {
    score: board.score + points,
    ghostsEaten: board.ghostsEaten + 1,
    meetings: withMeeting(board, ghost, 'ghost', points),
  });
}

/** Where an eaten ghost goes. Pacman can stand on a home only in a `.lay` maze. */
function respawnCell({ actors, homes, rows }: Board, ghost: Actor): Cell {
  const isFree = (cell: Cell): boolean => actors.every((actor) => actor === ghost || !sameCell(actor, cell));
  return homes.find(isFree) ?? cellsWith(rows, '.oOP').find(isFree) ?? ghost;
}

function takeLife(board: Board, ghost: Actor): Board {
  const lives = board.lives - 1;
  return edited(board, {
    actors: startingActors(board.start, board.homes, board.actors.length - 1),
    lives,
    meetings: withMeeting(board, ghost, 'pacman', 0),
    catchers: [...board.catchers, ghost.seat],
    result: lives === 0 ? 'ghosts' : null,
  });
}

function closeTurn(board: Board): Board {
  const result = board.result ?? (board.turn >= board.maxTurns ? 'unfinished' : null);
  const calmTurns = board.power > 0 ? board.calmTurns : board.calmTurns + 1;
  return edited(board, {
    turn: result ? board.turn : board.turn + 1,
    power: Math.max(board.power - 1, 0),
    calmTurns: lostLife(board) ? 0 : calmTurns,
    result,
  });
}

function ghostAt(board: Board, cell: Cell): Actor | undefined {
  return board.actors.find((actor, index) => index > 0 && sameCell(actor, cell));
}

function place(board: Board, moved: Actor, { row, col }: Cell): Board {
  if (moved.row === row && moved.col === col) return board;
  const there = { seat: moved.seat, row, col, direction: moved.direction };
  return edited(board, { actors: changed(board.actors, (actor) => (actor === moved ? there : actor)) });
}

/** `map`, but keeping the non-empty tuple type. */
function changed(actors: Actors, change: (actor: Actor, index: number) => Actor): Actors {
  return actors.map(change) as readonly Actor[] as Actors;
}

function withMeeting(board: Board, ghost: Actor, loser: Meeting['loser'], points: number): Meeting[] {
  const { row, col } = board.actors[0];
  return [...board.meetings, { row, col, ghost: ghost.seat, loser, points }];
}
