// Turns what bench/steering.js recorded into figures.
import { percentile } from './figures.js';

const WAYS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
/** A press that a late timer has put further than this from its time is no trial. */
const TOLERANCE_MS = 10;
/** The screen and the server's messages are never further apart than this. */
const WINDOW_MS = 800;
/** A piece that is on its path is at most half a cell from the middle of one, and is drawn on whole pixels. */
const OFF_PATH = 0.58;
/** How many frames a correction along the path is looked for in. */
const SPURT_FRAMES = 12;

const distance = (one, other) => Math.hypot(one.row - other.row, one.col - other.col);

function isTaken({ junction, way, at }, path) {
  const next = { row: junction.row + WAYS[way][0], col: junction.col + WAYS[way][1] };
  return path.some(
    (cell, index) =>
      Math.abs(cell.at - at) < WINDOW_MS &&
      distance(cell, junction) === 0 &&
      distance(path[index + 1] ?? cell, next) === 0,
  );
}

/** How often the piece was over half a cell off the server's path, or gained or lost that much along it. */
function correctionsIn({ frames, path, reversals, stepMs }) {
  const isAround = (index, at) => path[index].at - WINDOW_MS < at && at < (path[index + 1]?.at ?? Infinity) + WINDOW_MS;
  const isOff = (frame) => path.every((cell, index) => !isAround(index, frame.at) || distance(cell, frame) > OFF_PATH);
  const hasSlipped = (index) => {
    const recent = frames.slice(Math.max(0, index - SPURT_FRAMES), index + 1);
    const [first, last] = [recent[0], recent.at(-1)];
    // Only a straight run shows it, since frames cut corners.
    if (recent.some(({ facing }) => facing !== first.facing) || !first.way || !last.way) return false;
    // After a reversal the piece faces one way and still goes the other.
    if (reversals.some(({ at }) => at <= first.at && first.at < at + 2 * stepMs)) return false;
    return Math.abs(distance(first, last) - (last.frameAt - first.frameAt) / stepMs) > 0.5;
  };
  const wrong = frames.filter((frame, index) => isOff(frame) || hasSlipped(index));
  return wrong.filter(({ at }, index) => at - (wrong[index - 1]?.at ?? 0) > WINDOW_MS).length;
}

export function judge(runs, earlyMs) {
  const moving = runs.map((run) => ({ ...run, frames: run.frames.slice(run.frames.findIndex(({ way }) => way)) }));
  const turns = moving.flatMap(({ turns, path }) =>
    turns.filter((turn) => Math.abs(turn.earlyMs - earlyMs) <= TOLERANCE_MS).map((turn) => isTaken(turn, path)),
  );
  const delays = (field) =>
    moving.flatMap(({ reversals, frames }) =>
      reversals
        .filter(({ at }) => at < frames.at(-1).at - WINDOW_MS)
        .map(({ way, at }) => (frames.find((frame) => frame.at >= at && frame[field] === way)?.at ?? Infinity) - at),
    );
  return {
    turns: turns.length,
    taken: turns.filter(Boolean).length / turns.length,
    reversals: delays('facing').length,
    responseMs: Math.round(percentile(delays('facing'), 0.95)),
    moveMs: Math.round(percentile(delays('way'), 0.95)),
    corrections: moving.reduce((sum, run) => sum + correctionsIn(run), 0),
    minutes: moving.reduce((sum, { frames }) => sum + frames.at(-1).at - frames[0].at, 0) / 60_000,
  };
}
