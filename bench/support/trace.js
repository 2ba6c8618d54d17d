// Cuts a Chromium trace into frames.

/** As few as will do, since tracing is itself work for the main thread. */
export const CATEGORIES = [
  '-*',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];

const cpuMs = (events) => events.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;

/**
 * The CPU time of the page's main thread for each frame, in ms. A frame is charged with every task until the next one
 * begins, so messages, input and garbage collection count too. Without a graphics card, `commit` is where canvases are
 * rasterised. `elsewhere` is the mean time of all other threads and processes, which rasterise the rest and composite.
 */
export function costsIn(events) {
  const begins = events.filter(({ name }) => name === 'BeginMainThreadFrame').sort((one, other) => one.ts - other.ts);
  const { pid, tid } = begins.at(-1);
  const isMain = (event) => event.pid === pid && event.tid === tid;
  const named = (name) => events.filter((event) => event.name === name);
  const [tasks, commits] = [named('RunTask').filter(isMain), named('Commit').filter(isMain)];
  const frames = begins.slice(1).map(({ ts: end }, index) => {
    const within = (list) => list.filter(({ ts, dur }) => ts + dur > begins[index].ts && ts + dur <= end);
    return { whole: cpuMs(within(tasks)), commit: cpuMs(within(commits)) };
  });
  const others = [...named('RunTask'), ...named('RasterTask')].filter((event) => !isMain(event));
  return { frames, elsewhere: cpuMs(others) / frames.length };
}
