/** `lantern loadtest`: puts the benchmark's load on a running server. */

import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { RoomError } from '../../../../client/room-error.ts';
import { refusals } from '../../../../shared/refusals.ts';
import { tidyLine } from '../../../../shared/text.ts';
import { Failure } from '../../../failure.ts';
import { COUNTDOWN_MS } from '../../../matches/state/match-time.ts';
import { LoadGenerator, type Measurement, SEATS } from './generator.ts';
import { type LoadTarget, openLanternRoom } from './lantern-room.ts';
import type { Percentiles } from './stats.ts';

const ROOMS_PER_REPORT = 50;
const SECONDS_PER_REPORT = 5;
const WARM_UP_MS = COUNTDOWN_MS + 1000;
/** Above this event loop utilization, the test's own delays distort its measurements. */
const MAX_OWN_LOAD = 0.8;

export interface LoadSummary extends Measurement {
  readonly rooms: number;
  readonly players: number;
  readonly seconds: number;
  /** The share of a core that the server used, or null if `/metrics` cannot be read. */
  readonly serverCpu: number | null;
  /** The event loop utilization of the test itself, from 0 to 1. */
  readonly ownLoad: number;
  /** One line for each problem. Any makes the command exit with status 1. */
  readonly troubles: readonly string[];
}

export async function loadTest(
  plan: LoadTarget & { rooms: number; seconds: number },
  print: (line: string) => void,
): Promise<LoadSummary> {
  const generator = new LoadGenerator((stats, random) => openLanternRoom(plan, stats, random));
  try {
    const troubles = await fill(generator, plan.rooms, print);
    await sleep(WARM_UP_MS);
    const [cpuBefore, loopBefore] = [await cpuSeconds(plan.base), performance.eventLoopUtilization()];
    generator.reset();
    for (let done = 0; done < plan.seconds; ) {
      const step = Math.min(SECONDS_PER_REPORT, plan.seconds - done);
      await sleep(step * 1000);
      done += step;
      print(`${done} of ${plan.seconds} s: ${generator.stats.ticks} ticks received.`);
    }
    const measurement = generator.read();
    const ownLoad = performance.eventLoopUtilization(loopBefore).utilization;
    const serverCpu = ((await cpuSeconds(plan.base)) - cpuBefore) / plan.seconds;
    for (const [cause, count] of generator.stats.faults) troubles.push(`${count} × ${tidyLine(cause)}`);
    if (measurement.ticks === 0) troubles.push('No tick came.');
    else if (troubles.length === 0 && !(await generator.viewsMatch()))
      troubles.push('A player’s view differs from the server’s.');
    const rooms = generator.rooms.length;
    const { seconds } = plan;
    return {
      rooms,
      players: rooms * SEATS.length,
      seconds,
      ...measurement,
      serverCpu: serverCpu || null,
      ownLoad,
      troubles,
    };
  } finally {
    await generator.close();
  }
}

/** Opens the rooms, and returns warnings. If the server refuses some, the test goes on with those that opened. */
async function fill(generator: LoadGenerator, rooms: number, print: (line: string) => void): Promise<string[]> {
  for (let retry = false; generator.rooms.length < rooms; ) {
    const had = generator.rooms.length;
    const failure = await generator.growTo(Math.min(rooms, had + ROOMS_PER_REPORT)).catch((error: Error) => error);
    if (generator.rooms.length > had) print(`${generator.rooms.length} of ${rooms} rooms are open.`);
    if (!failure) continue;
    // Opening rooms raises the load briefly, so `server-busy` is retried after a pause, for as long as that helps.
    retry = failure.message === refusals['server-busy']() && (!retry || generator.rooms.length > had);
    if (retry) {
      await sleep(WARM_UP_MS);
      continue;
    }
    if (!(failure instanceof Failure || failure instanceof RoomError) || generator.rooms.length === 0) throw failure;
    const hint = /This address/.test(failure.message)
      ? ' For a test, start the server with a higher --max-per-address.'
      : '';
    return [`Only ${generator.rooms.length} of ${rooms} rooms opened: ${tidyLine(failure.message)}${hint}`];
  }
  return [];
}

/** Returns NaN if `/metrics` cannot be read. */
async function cpuSeconds(base: URL): Promise<number> {
  const text = await fetch(new URL('metrics', base), { signal: AbortSignal.timeout(5000) }).then(
    (answer) => answer.text(),
    () => '',
  );
  return Number(/^lantern_cpu_seconds_total (\S+)/m.exec(text)?.[1]);
}

export function summaryText({
  rooms,
  players,
  seconds,
  ticks,
  bytes,
  lateness,
  delay,
  serverCpu,
  ownLoad,
  troubles,
}: LoadSummary): string {
  const times = ({ median, p99 }: Percentiles): string => `median ${median.toFixed(1)} ms, 99% ${p99.toFixed(1)} ms`;
  const cpu =
    serverCpu &&
    `${(100 * serverCpu).toFixed(0)}% of a core, ${((1e6 * serverCpu * seconds) / ticks).toFixed(0)} µs for a player and tick`;
  return [
    `${rooms} rooms, ${players} players, ${seconds} s`,
    `  Ticks            ${(ticks / players / seconds).toFixed(1)} a second for each player, of ${bytes.toFixed(1)} bytes`,
    `  Tick lateness    ${times(lateness)}`,
    `  Input to patch   ${times(delay)}`,
    `  Server CPU       ${cpu || 'unknown, as it does not show /metrics'}`,
    ...(ownLoad > MAX_OWN_LOAD
      ? ['This test was itself too busy to keep time. Run several, with fewer rooms each.']
      : []),
    ...troubles,
  ].join('\n');
}
