/** What the people in a checked match send. */
import type { Match } from '../../../server/matches/state/match.ts';
import { problemOf } from '../../../shared/client-messages.ts';
import type { Game, MatchTime, SeatId, SeatInput } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import type { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Crowd } from './crowd.ts';
import { Fault } from './fault.ts';
import { refusedInput } from './guard.ts';

/** How many of a seat's legal inputs are tried, besides the one that it sends. */
const LEGAL_SAMPLE = 3;

export type InputMaker = (view: unknown, seat: SeatId, random: Random) => unknown;

export interface Move extends SeatInput {
  /** Who is at fault if it is refused, if anyone is. */
  readonly promise?: { readonly kind: 'bot' | 'legal'; readonly by: string };
}

export class People {
  readonly #rules: Game;
  readonly #crowd: Crowd;
  readonly #random: Random;
  readonly #maker: InputMaker | undefined;
  /** By member and seat. */
  readonly #memories = new Map<string, Json | undefined>();

  constructor(rules: Game, crowd: Crowd, random: Random, maker: InputMaker | undefined) {
    this.#rules = rules;
    this.#crowd = crowd;
    this.#random = random;
    this.#maker = maker;
  }

  /** Whether someone who has sent nothing may yet do so when asked again. */
  get mayPass(): boolean {
    return this.#maker !== undefined;
  }

  /** The input of one of these seats, from the settings, `legalInputs`, the seat's bot or `autoplay`: the first that there is. */
  move(match: Match, seats: readonly SeatId[], now: MatchTime): Move | undefined {
    for (const seat of this.#random.shuffled(seats)) {
      const move = this.#moveOf(match, seat, now);
      if (move?.input !== undefined) return move;
    }
    if (this.#maker || this.#rules.legalInputs) return undefined;
    const move = this.#rules.autoplay?.(match.state, now);
    const isHere = move && this.#crowd.present.includes(move.seat);
    return isHere ? { ...move, promise: { kind: 'bot', by: 'autoplay' } } : undefined;
  }

  #moveOf({ state, next, lineup }: Match, seat: SeatId, now: MatchTime): Move | undefined {
    const rules = this.#rules;
    const look = (): unknown => rules.view(state, rules.eyes(state, [seat]));
    const isAwaited = next.waitingFor.includes(seat);
    const legal = rules.legalInputs?.(look(), seat);
    if (legal && !Array.isArray(legal)) throw new Fault('legal', 'legalInputs must return an array.');
    if (legal?.length === 0 && isAwaited && !next.realTime)
      throw new Fault('stall', `next waits for ${seat}, but legalInputs lists nothing for that seat.`);
    // A game need not say whose turn it is twice, so a seat that is not awaited is not held to its list.
    const isHeld = isAwaited || next.waitingFor.length === 0;
    if (legal?.length && isHeld) this.#tryLegal(state, seat, legal, now);

    if (this.#maker) return { seat, input: this.#maker(look(), seat, this.#random) };
    if (legal) {
      const promise = isHeld ? ({ kind: 'legal', by: 'legalInputs' } as const) : undefined;
      return legal.length > 0 ? { seat, input: this.#random.pick(legal), promise } : undefined;
    }
    const name = this.#crowd.botFor(seat);
    const bot = name && rules.bots[name];
    if (!bot || !(isAwaited || next.realTime)) return undefined;
    const key = `${lineup.roster.find((player) => player.seat === seat)?.holder} ${seat}`;
    const { input, memory = this.#memories.get(key) } = bot(look(), seat, this.#memories.get(key), this.#random);
    this.#memories.set(key, memory);
    return { seat, input, promise: isAwaited ? { kind: 'bot', by: `The bot "${name}"` } : undefined };
  }

  #tryLegal(state: unknown, seat: SeatId, legal: readonly unknown[], now: MatchTime): void {
    for (let tried = 0; tried < Math.min(legal.length, LEGAL_SAMPLE); tried++) {
      const input = this.#random.pick(legal);
      const { data, error } = this.#rules.input.safeParse(input);
      const answer = error
        ? new Refusal('bad-input', {}, problemOf(error).problem)
        : this.#rules.act(state, seat, data, now);
      if (answer instanceof Refusal) throw new Fault('legal', refusedInput('legalInputs', seat, input, answer));
    }
  }
}
