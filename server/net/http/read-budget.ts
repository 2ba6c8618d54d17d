import type { FastifyReply, FastifyRequest } from 'fastify';
import { LIMITS } from '../../../shared/limits.ts';
import type { Clock } from '../../clock.ts';
import { TokenBucket } from '../../token-bucket.ts';

/** What a request takes of memory, whatever its answer. */
export const REQUEST_BYTES = 32 * 1024;

/** The memory that one answer has been granted. */
export interface Reservation {
  /** Returns false, and changes nothing, if the address or the server has not that much left. */
  resize(bytes: number): boolean;
}

/** Bounds the time and the memory that answers from the database take, however many addresses ask for them. */
export class ReadBudget {
  readonly #clock: Clock;
  readonly #time = new TokenBucket(LIMITS.readMsBurst, LIMITS.readMsPerSecond);
  readonly #bytesByAddress = new Map<string, number>();
  #bytes = 0;
  #lastRead: Promise<unknown> = Promise.resolve();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Runs reads one at a time and with rests between, so that a room's write never waits behind more than one. */
  inTurn<Result>(read: () => Promise<Result>): Promise<Result> {
    const result = this.#lastRead.then(async () => {
      const start = this.#clock.now();
      try {
        return await read();
      } finally {
        // The charge is capped, so that a read that hung in an outage is not followed by a long rest.
        this.#time.charge(this.#clock.now(), Math.min(this.#clock.now() - start, LIMITS.readMsPerSecond));
      }
    });
    const rest = (): Promise<void> | undefined => {
      const now = this.#clock.now();
      const until = this.#time.solventAt(now);
      return until > now ? new Promise((resolve) => this.#clock.at(until, resolve)) : undefined;
    };
    this.#lastRead = result.then(rest, rest);
    return result;
  }

  /** It starts empty, and must be resized to 0 in the end. */
  reserve(address: string): Reservation {
    let reserved = 0;
    return {
      resize: (bytes) => {
        const more = bytes - reserved;
        const own = (this.#bytesByAddress.get(address) ?? 0) + more;
        if (own > LIMITS.answerBytesPerAddress || this.#bytes + more > LIMITS.answerBytes) return false;
        reserved = bytes;
        this.#bytes += more;
        if (own > 0) this.#bytesByAddress.set(address, own);
        else this.#bytesByAddress.delete(address);
        return true;
      },
    };
  }
}

/** A pipelined request's response does not close with its socket, so both are watched. `listener` may be called twice. */
export function onEnd({ socket }: FastifyRequest, reply: FastifyReply, listener: () => void): void {
  if (socket.destroyed) queueMicrotask(listener);
  socket.setMaxListeners(0).once('close', listener);
  reply.raw.once('close', () => {
    socket.off('close', listener);
    listener();
  });
}
