/** `lantern loadtest`: the benchmark's load, on any server. */

import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { RoomError } from '../../../../client/room-error.ts';
import { refusals } from '../../../../shared/refusals.ts';
import { tidyLine } from '../../../../shared/text.ts';
import { Failure } from '../../../failure.ts';
import { COUNTDOWN_MS } from '../../../matches/state/match-time.ts';
import { Crowd, type Reading, SEATS } from './crowd.ts';
import { openLanternRoom, type Target } from './lantern-room.ts';
import type { Percentiles } from './tally.ts';

const ROOMS_PER_REPORT = 50;
const SECONDS_PER_REPORT = 5;
const WARM_UP_MS = COUNTDOWN_MS + 1000;
/** Past this share of its time the load is late itself. */
const OWN_LOAD = 0.8;

export interface Summary extends Reading {
  readonly rooms: number;
  readonly players: number;
  readonly seconds: number;
  /** The share of a core that the server used, if it shows its metrics. */
  readonly serverCpu: number | null;
  readonly ownLoad: number;
  readonly troubles: readonly string[];
}

export async function loadTest(
  plan: Target & { rooms: number; seconds: number },
  say: (line: string) => void,
): Promise<Summary> {
  const crowd = new Crowd((tally, random) => openLanternRoom(plan, tally, random));
  try {
    const troubles = await fill(crowd, plan.rooms, say);
    await sleep(WARM_UP_MS);
    const [cpuBefore, loopBefore] = [await cpuSeconds(plan.base), performance.eventLoopUtilization()];
    crowd.reset();
    for (let done = 0; done < plan.seconds; ) {
      const step = Math.min(SECONDS_PER_REPORT, plan.seconds - done);
      await sleep(step * 1000);
      done += step;
      say(`${done} of ${plan.seconds} s: ${crowd.tally.ticks} ticks received.`);
    }
    const reading = crowd.read();
    const ownLoad = performance.eventLoopUtilization(loopBefore).utilization;
    const serverCpu = ((await cpuSeconds(plan.base)) - cpuBefore) / plan.seconds;
    for (const [cause, count] of crowd.tally.faults) troubles.push(`${count} × ${tidyLine(cause)}`);
    if (reading.ticks === 0) troubles.push('No tick came.');
    else if (troubles.length === 0 && !(await crowd.agrees()))
      troubles.push('A player’s view differs from the server’s.');
    const rooms = crowd.rooms.length;
    const { seconds } = plan;
    return {
      rooms,
      players: rooms * SEATS.length,
      seconds,
      ...reading,
      serverCpu: serverCpu || null,
      ownLoad,
      troubles,
    };
  } finally {
    await crowd.close();
  }
}

/** A server that takes only some of the rooms is measured with those. */
async function fill(crowd: Crowd, rooms: number, say: (line: string) => void): Promise<string[]> {
  for (let rested = false; crowd.rooms.length < rooms; ) {
    const had = crowd.rooms.length;
    const failure = await crowd.growTo(Math.min(rooms, had + ROOMS_PER_REPORT)).catch((error: Error) => error);
    if (crowd.rooms.length > had) say(`${crowd.rooms.length} of ${rooms} rooms are open.`);
    if (!failure) continue;
    // Opening rooms is work too, so a server that says it is busy is asked again after a rest.
    rested = failure.message === refusals['server-busy']() && (!rested || crowd.rooms.length > had);
    if (rested) {
      await sleep(WARM_UP_MS);
      continue;
    }
    if (!(failure instanceof Failure || failure instanceof RoomError) || crowd.rooms.length === 0) throw failure;
    const hint = /This address/.test(failure.message)
      ? ' For a test, start the server with a higher --max-per-address.'
      : '';
    return [`Only ${crowd.rooms.length} of ${rooms} rooms opened: ${tidyLine(failure.message)}${hint}`];
  }
  return [];
}

/** Not a number if the server keeps its metrics to itself. */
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
}: Summary): string {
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
    ...(ownLoad > OWN_LOAD ? ['This test was itself too busy to keep time. Run several, with fewer rooms each.'] : []),
    ...troubles,
  ].join('\n');
}
