// What bench/steering.js runs in the page. It knows only what is drawn, so it works the same on any build.

/** Notes the centre and the facing of Pacman's sprite whenever it is drawn. A sprite is known by its key in the page's cache. */
export function watchSprites() {
  const facings = new WeakMap();
  const { set } = Map.prototype;
  Map.prototype.set = function (key, value) {
    // The first release caches the bare canvas, and its keys have the colour before the facing.
    const picture = value?.canvas ?? value;
    const facing = picture instanceof HTMLCanvasElement && /(?:^pacman| pacman \S+) (\w+) /.exec(key)?.[1];
    if (facing) facings.set(picture, facing);
    return set.call(this, key, value);
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...parameters) {
    const [picture, left, top, width, height] = parameters;
    // A board with a camera copies the whole maze first, to where the camera puts it.
    if (this.globalCompositeOperation === 'copy') window.scrolledMaze = { left, top, width };
    if (facings.has(picture)) window.onPacman?.(left + width / 2, top + height / 2, facings.get(picture));
    return drawImage.apply(this, parameters);
  };
}

/**
 * Steers through a grid for `seconds`. It turns at junctions, `earlyMs` before the piece gets there, and now and then turns round.
 * Resolves to every frame, turn and reversal, with times since 1970.
 */
export function drive({ maze, layout, spacing, stepMs, earlyMs, seconds }) {
  const WAYS = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
  const OPPOSITE = { left: 'right', right: 'left', up: 'down', down: 'up' };
  const REVERSE_EVERY = 6;
  const clock = () => performance.timeOrigin + performance.now();
  const isOpen = ({ row, col }, way) => (maze[row + WAYS[way][0]]?.[col + WAYS[way][1]] ?? '#') !== '#';
  const press = (way) => {
    const code = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
    for (const type of ['keydown', 'keyup'])
      document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    return clock();
  };
  const [frames, turns, reversals] = [[], [], []];
  let [handled, restUntil, count] = ['', 0, REVERSE_EVERY - 2];

  /** The next junction, and how long the piece needs to get there. */
  const ahead = (place, way) => {
    const axis = WAYS[way][0] ? 'row' : 'col';
    const round = WAYS[way][0] + WAYS[way][1] > 0 ? Math.ceil : Math.floor;
    const at = 1 + spacing * round((place[axis] - 1) / spacing);
    const junction = { row: Math.round(place.row), col: Math.round(place.col), [axis]: at };
    return { junction, ms: Math.abs(at - place[axis]) * stepMs };
  };

  const act = (frame, way) => {
    const { junction, ms } = ahead(frame, way);
    const sides = Object.keys(WAYS).filter(
      (other) => other !== way && other !== OPPOSITE[way] && isOpen(junction, other),
    );
    const side = sides[Math.floor(Math.random() * sides.length)];
    const key = `${junction.row} ${junction.col} ${way}`;
    if (key === handled || ms > 2 * stepMs || !side) return;
    // At a wall any turn is taken, however late, so it is no trial.
    if (!isOpen(junction, way)) {
      handled = key;
      press(side);
    } else if (frame.at < restUntil) {
      handled = key;
    } else if (count % REVERSE_EVERY === REVERSE_EVERY - 1) {
      [handled, count, restUntil] = [key, count + 1, frame.at + 6 * stepMs];
      setTimeout(() => reversals.push({ way: OPPOSITE[way], at: press(OPPOSITE[way]) }), Math.random() * stepMs);
    } else {
      [handled, count] = [key, count + 1];
      setTimeout(() => {
        const last = frames.at(-1);
        const cells = WAYS[way][0] * (junction.row - last.row) + WAYS[way][1] * (junction.col - last.col);
        const [arrives, at] = [last.at + cells * stepMs, press(side)];
        turns.push({ junction, way: side, at, earlyMs: arrives - at });
      }, ms - earlyMs);
    }
  };

  /** The maze's picture has a margin of a quarter of a cell. */
  const scrolled = ({ left, top, width }, cell = width / (maze[0].length + 0.5)) => ({
    cell,
    left: left + 0.75 * cell,
    top: top + 0.75 * cell,
  });

  window.onPacman = (x, y, facing) => {
    const { cell, left, top } = window.scrolledMaze ? scrolled(window.scrolledMaze) : layout;
    const frame = {
      at: clock(),
      frameAt: document.timeline.currentTime,
      row: (y - top) / cell,
      col: (x - left) / cell,
      facing,
    };
    const last = frames.at(-1) ?? frame;
    const [rows, cols] = [frame.row - last.row, frame.col - last.col];
    frame.way = Object.keys(WAYS).find(
      (way) => WAYS[way][0] * rows + WAYS[way][1] * cols > 0.7 * Math.hypot(rows, cols),
    );
    frames.push(frame);
    // A turn that was missed is still wished for, and would spoil the trial at the next junction.
    const turn = turns.at(-1);
    if (turn && !turn.isJudged && frame.at > turn.at + earlyMs + stepMs) {
      turn.isJudged = true;
      if (frame.way !== turn.way) restUntil = frame.at + spacing * stepMs;
    }
    if (frame.way && frame.way === facing) act(frame, frame.way);
    else if (frames.length > 30 && frames.slice(-30).every(({ way }) => !way) && frames.length % 30 === 0) {
      const place = { row: Math.round(frame.row), col: Math.round(frame.col) };
      press(Object.keys(WAYS).find((way) => isOpen(place, way)));
    }
  };
  return new Promise((resolve) => setTimeout(() => resolve({ frames, turns, reversals }), seconds * 1000));
}
