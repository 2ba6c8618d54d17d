// Each server runs in a process of its own, and the load in the benchmark's.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LoadGenerator } from '../../dist/server/games/pacman/load/generator.js';
import { openLanternRoom } from '../../dist/server/games/pacman/load/lantern-room.js';

export function startProcess(script, ...args) {
  return startWithFlags([], script, args);
}

async function startWithFlags(flags, script, args) {
  const execArgv = ['--expose-gc', ...flags, ...process.execArgv];
  const child = fork(new URL(script, import.meta.url), args, { execArgv });
  const exit = once(child, 'exit');
  const answer = async () => {
    const [reply] = await Promise.race([once(child, 'message'), exit.then(() => [])]);
    if (reply === undefined) throw new Error(`${script} has ended.`);
    return reply;
  };
  const port = await answer();
  return {
    port,
    base: new URL(`http://127.0.0.1:${port}/`),
    /** `memory` collects garbage first. */
    ask: (question) => child.send(question) && answer(),
    stop: () => child.disconnect() ?? exit,
  };
}

/** With storage and replays on, in a folder of its own, unless the options say otherwise. `flags` are Node's. */
export async function startLantern(options = {}, flags = []) {
  const data = mkdtempSync(join(tmpdir(), 'lantern-bench-'));
  const server = await startWithFlags(flags, './lantern-server.js', [JSON.stringify({ data, ...options })]);
  return {
    ...server,
    generator: new LoadGenerator((stats, random) => openLanternRoom(server, stats, random)),
    stop: () => server.stop().then(() => rmSync(data, { recursive: true })),
  };
}

/** What a generator that is already playing costs its servers, and sees of them, over some seconds. */
export async function watch(generator, servers, seconds) {
  const cpu = async () =>
    (await Promise.all(servers.map(({ ask }) => ask('cpu')))).reduce((sum, { micros }) => sum + micros, 0);
  const before = await cpu();
  generator.reset();
  await sleep(seconds * 1000);
  const used = (await cpu()) - before;
  const { ticks, bytes, lateness, delay } = generator.read();
  if (generator.stats.faults.size > 0)
    throw new Error(`The load met faults: ${[...generator.stats.faults].join('; ')}`);
  return {
    cpuMicros: used / ticks,
    bytes,
    late50: lateness.median,
    late99: lateness.p99,
    delay50: delay.median,
    delay99: delay.p99,
    ticks,
  };
}

/** One run on a fresh server. The warm-up covers the countdown, and gives the compiler time. */
export async function measure(start, { rooms, warmUp, seconds }) {
  const server = await start();
  const { generator } = server;
  try {
    const empty = await server.ask('memory');
    await generator.growTo(rooms);
    await sleep(warmUp * 1000);
    const figures = await watch(generator, [server], seconds);
    const full = await server.ask('memory');
    if (!server.sendsFakeViews && !(await generator.viewsMatch()))
      throw new Error('A client’s view differs from the server’s.');
    const kilobytes = (kind) => (full[kind] - empty[kind]) / rooms / 1024;
    return { ...figures, roomKB: kilobytes('live'), roomRssKB: kilobytes('rss') };
  } finally {
    await generator.close();
    await server.stop();
  }
}
