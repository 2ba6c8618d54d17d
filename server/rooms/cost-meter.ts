import { LIMITS } from '../../shared/limits.ts';
import { Alarm, type Clock, type Time } from '../clock.ts';
import { TokenBucket } from '../token-bucket.ts';

/** After this many ms of one room's messages, the event loop gets a turn, so that other rooms' ticks can run. */
const SLICE_MS = 5;
/** A longer time is more likely a stall of the machine than work, and would keep a room waiting for too long. */
const MAX_COST = 1000;

/**
 * A message that waits for the store has most of its cost still to come. So it leaves a deposit, which is what such
 * messages have lately cost in sending. Past `MAX_DEPOSITS`, others wait for the write, or for `DEPOSIT_WAIT_MS` each.
 */
const MIN_DEPOSIT = 0.25;
const MAX_DEPOSITS = 20;
const DEPOSIT_WAIT_MS = 25;
const DEPOSIT_DECAY = 0.95;

type Task = () => void;

/** One socket's budget, and its messages that wait for it. */
export class Account {
  readonly budget = new TokenBucket(LIMITS.socketCostBurst, LIMITS.socketCostPerSecond);
  readonly waiting: Task[] = [];
  /** While this is set, its tasks wait whatever the budget. */
  paused = false;

  /** The budget starts half full, so that reconnecting does not put a noisy client ahead of the quiet ones. */
  constructor(now: Time) {
    this.budget.charge(now, LIMITS.socketCostBurst / 2);
  }
}

/** The cost of one write, which the messages that asked for it share. */
export interface Bill {
  add<Result>(work: () => Result): Result;
  /** Adds the last of the work, which tells the clients, and returns the deposits. */
  settle(work: Task): void;
}

/**
 * Charges each message to its socket and to its room, in ms: the time that it takes, and a price for the bytes that it
 * causes to be sent and stored. While either is in debt, messages wait, and the socket that has spent least goes first.
 * Ticks and deadlines are not charged.
 */
export class CostMeter {
  readonly #clock: Clock;
  readonly #budget = new TokenBucket(LIMITS.roomCostBurst, LIMITS.roomCostPerSecond);
  readonly #waiting = new Set<Account>();
  readonly #alarm: Alarm;
  /** The price of the bytes sent and stored since the work that is being measured began. */
  #byteCost = 0;
  /** Who pays for the work that is being measured. */
  #payers: readonly Account[] | undefined;
  /** An entry for each message that waits for the next write. */
  #owing: Account[] = [];
  #deposit = MIN_DEPOSIT;
  /** How many messages wait for a write, begun or not, and when the latest came. */
  #unsettled = 0;
  #depositedAt: Time = 0;
  #sliceMs = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#alarm = new Alarm({ clock }, () => this.#runDue());
  }

  /** Runs `task` now if it can be afforded, and otherwise later, after the account's earlier tasks. */
  run(account: Account, task: Task): void {
    account.waiting.push(task);
    this.#waiting.add(account);
    this.#runDue();
  }

  /** Runs `task`, without queueing it, if nothing is ahead of it and it can be afforded. Returns whether it ran. */
  runIfIdle(account: Account, now: Time, task: Task): boolean {
    const isBusy = this.#payers || this.#waiting.size > 0 || this.#sliceMs >= SLICE_MS;
    if (isBusy || account.paused || this.#dueAt(account, now) > now) return false;
    this.#measure([account], task, now);
    if (this.#waiting.size > 0) this.#runDue();
    return true;
  }

  /** Ends a pause, with `task` ahead of the account's others. */
  resumeWith(account: Account, task: Task): void {
    account.paused = false;
    account.waiting.unshift(task);
    this.#waiting.add(account);
    this.#runDue();
  }

  mustWait(account: Account): boolean {
    const now = this.#clock.now();
    return account.paused || account.waiting.length > 0 || this.#dueAt(account, now) > now;
  }

  /** Counts a frame for one socket. */
  sent(bytes: number): void {
    this.#byteCost += 1 / LIMITS.framesPerMs + bytes / LIMITS.sentBytesPerMs;
  }

  stored(bytes: number): void {
    this.#byteCost += bytes / LIMITS.storedBytesPerMs;
  }

  /** The message that is being handled, if there is one, will share the cost of the next write. */
  writeRequested(): void {
    const [payer] = this.#payers ?? [];
    if (!payer) return;
    this.#owing.push(payer);
    this.#unsettled++;
    this.#depositedAt = this.#clock.now();
  }

  /** Called as a write begins. */
  openBill(): Bill {
    const payers = this.#owing.splice(0);
    return {
      add: (work) => this.#measure(payers, work),
      settle: (work) => {
        this.#unsettled -= payers.length;
        this.#measure(payers, work);
        if (payers.length > 0) {
          this.#deposit = Math.max(MIN_DEPOSIT, this.#deposit * DEPOSIT_DECAY, this.#byteCost / payers.length);
        }
        this.#runDue();
      },
    };
  }

  #runDue(): void {
    // Whoever is measuring calls this again when the work is done.
    while (!this.#payers && this.#sliceMs < SLICE_MS) {
      const now = this.#clock.now();
      const account = this.#richest(now);
      const dueAt = account ? this.#dueAt(account, now) : Infinity;
      if (!account || dueAt > now) {
        this.#alarm.set(dueAt);
        return;
      }
      const task = account.waiting.shift() as Task;
      if (account.waiting.length === 0) this.#waiting.delete(account);
      this.#measure([account], task);
    }
  }

  #richest(now: Time): Account | undefined {
    let richest: Account | undefined;
    for (const account of this.#waiting) {
      if (account.paused) continue;
      if (!richest || account.budget.left(now) > richest.budget.left(now)) richest = account;
    }
    return richest;
  }

  #dueAt({ budget }: Account, now: Time): Time {
    const depositsFull = this.#unsettled * this.#deposit >= MAX_DEPOSITS;
    const afterWrite = depositsFull ? this.#depositedAt + DEPOSIT_WAIT_MS : now;
    return Math.max(budget.solventAt(now), this.#budget.solventAt(now), afterWrite);
  }

  /** The clock counts whole ms, so a quick message is charged 0 or 1, which is right on average. */
  #measure<Result>(payers: readonly Account[], work: () => Result, start = this.#clock.now()): Result {
    if (this.#payers) return work();
    this.#payers = payers;
    this.#byteCost = 0;
    try {
      return work();
    } finally {
      this.#payers = undefined;
      if (payers.length > 0) this.#pay(payers, start, this.#clock.now());
    }
  }

  #pay(payers: readonly Account[], start: Time, now: Time): void {
    const cost = Math.min(now - start + this.#byteCost, MAX_COST);
    if (cost === 0) return;
    for (const { budget } of payers) budget.charge(now, cost / payers.length);
    this.#budget.charge(now, cost);
    const wasWithinSlice = this.#sliceMs < SLICE_MS;
    this.#sliceMs += cost;
    if (wasWithinSlice && this.#sliceMs >= SLICE_MS) setImmediate(() => this.#beginSlice());
  }

  #beginSlice(): void {
    this.#sliceMs = 0;
    this.#runDue();
  }
}
