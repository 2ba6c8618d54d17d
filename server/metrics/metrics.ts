import { monitorEventLoopDelay } from 'node:perf_hooks';
import type { FastifyInstance } from 'fastify';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { ErrorMessage } from '../../shared/protocol.ts';
import type { Meter } from '../rooms/deps.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { LoadMonitor } from './load-monitor.ts';

/** Histogram buckets, in seconds. */
const QUICK = [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];
const SLOW = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5];

/** Updating the histograms on every wake costs 2% of the server's CPU. Batches cost a small fraction of that. */
const WAKES_PER_BATCH = 256;

/** Node includes this interval in each sample of the event loop's delay, so it is subtracted. */
const LOOP_SAMPLE_MS = 100;

/** `GET /metrics`. The route is public, so it holds only counts and times: no room codes or player names. */
export class Metrics implements Meter {
  /** Plain numbers rather than `Counter`s, because they are updated for every frame. */
  readonly bytes = { sent: 0, received: 0 };
  /** Pairs of lateness and duration in ms, flattened, that are not yet in the histograms. */
  readonly #wakes: number[] = [];
  readonly #registry = new Registry();
  readonly #lateness = this.#histogram('tick_lateness', 'How long after its time a room was woken.', SLOW);
  readonly #duration = this.#histogram('tick_duration', 'How long that took: bots, rules, views and sending.', QUICK);
  readonly #store = this.#histogram('store_latency', 'How long a write of one or more rooms took.', SLOW);
  readonly #refusals = new Counter({
    name: 'lantern_refusals_total',
    help: 'Messages, sockets and requests that were refused.',
    labelNames: ['cause'],
    registers: [this.#registry],
  });

  woke(lateMs: number, tookMs: number): void {
    if (this.#wakes.push(lateMs, tookMs) >= 2 * WAKES_PER_BATCH) this.#observeWakes();
  }

  stored(tookMs: number): void {
    this.#store.observe(tookMs / 1000);
  }

  refused(cause: string): void {
    this.#refusals.inc({ cause });
  }

  serve(app: FastifyInstance, registry: RoomRegistry, loadMonitor: LoadMonitor): void {
    this.#gauge('rooms', 'Open rooms.', () => registry.all.length);
    this.#gauge('members', 'Members of all rooms, present or away.', () =>
      registry.all.reduce((sum, { room }) => sum + room.members.length, 0),
    );
    this.#gauge('sockets', 'Open WebSockets.', () => app.websocketServer.clients.size);
    this.#gauge(
      'load_ratio',
      'The share of the last seconds in which the event loop was busy.',
      () => loadMonitor.load,
    );
    this.#total('sent_bytes', 'WebSocket messages sent, without their headers.', () => this.bytes.sent);
    this.#total('received_bytes', 'WebSocket messages received, likewise.', () => this.bytes.received);
    this.#total('cpu_seconds', 'CPU time of the process.', () => {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    });
    this.#gauge('memory_bytes', 'Resident memory of the process.', () => process.memoryUsage.rss());

    const loop = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });
    loop.enable();
    app.addHook('onClose', async () => void loop.disable());
    this.#gauge('event_loop_delay_seconds', 'Its 99th percentile, since this was last read.', () => {
      const delayMs = Math.max(0, loop.percentile(99) / 1e6 - LOOP_SAMPLE_MS);
      loop.reset();
      return delayMs / 1000;
    });

    app.addHook('preSerialization', async (_request, _reply, answer: Partial<ErrorMessage>) => {
      if (answer.type === 'error' && answer.code) this.refused(answer.code);
    });
    app.get('/metrics', async (_request, reply) => {
      this.#observeWakes();
      return reply.type(this.#registry.contentType).send(await this.#registry.metrics());
    });
  }

  #observeWakes(): void {
    for (const [index, ms] of this.#wakes.entries())
      (index % 2 === 0 ? this.#lateness : this.#duration).observe(ms / 1000);
    this.#wakes.length = 0;
  }

  #histogram(name: string, help: string, buckets: number[]): Histogram {
    return new Histogram({ name: `lantern_${name}_seconds`, help, buckets, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, read: () => number): void {
    const collect = (): void => gauge.set(read());
    const gauge = new Gauge({ name: `lantern_${name}`, help, collect, registers: [this.#registry] });
  }

  #total(name: string, help: string, read: () => number): void {
    const collect = (): void => {
      counter.reset();
      counter.inc(read());
    };
    const counter = new Counter({ name: `lantern_${name}_total`, help, collect, registers: [this.#registry] });
  }
}
