/** Tracks the inputs that the server has not answered yet, so that a screen can show a tap at once. */
import { signal } from '@preact/signals';
import type { SeatId } from '../../shared/game.ts';
import type { Live, Table } from './game-client.ts';

/** A `Table` reports neither a refusal nor a lost connection, so an input with no effect is pending for this long. */
export const PENDING_MS = 2000;

/** How an input is tracked. It affects only what is shown: the server alone decides what the input does. */
export interface Expectation<View> {
  /** A slot holds one pending input, the latest. */
  readonly slot: string;
  /** Set if the input is sent again while it is pending. Otherwise the repeat is dropped. */
  readonly repeats?: boolean;
  /** False once `view` shows the effect, or play has moved on. If that is so at once, the input is only sent. */
  awaits(view: View): boolean;
}

export interface PendingTable<View, Input, Signal = never> extends Table<View, Input, Signal> {
  /** Oldest first. It is always empty in a replay. */
  readonly pending: Live<readonly Input[]>;
}

/** Returns `table` with a `send` that tracks its inputs. `before` is the view at the time of sending. */
export function withPending<View, Input, Signal>(
  table: Table<View, Input, Signal>,
  expect: (input: Input, before: View, seat: SeatId) => Expectation<View>,
): PendingTable<View, Input, Signal> {
  const slots = new Map<string, { readonly input: Input; end(): void }>();
  const pending = signal<readonly Input[]>([]);
  const publish = (): void => {
    pending.value = [...slots.values()].map(({ input }) => input);
  };

  const track = (input: Input, { slot, awaits }: Expectation<View>): void => {
    const isAwaited = (): boolean => ['countdown', 'playing'].includes(table.stage.value) && awaits(table.view.value);
    if (!isAwaited()) return;
    const end = (): void => {
      clearTimeout(timer);
      for (const stop of stops) stop();
      slots.delete(slot);
      publish();
    };
    const timer = setTimeout(end, PENDING_MS);
    const stops = [table.view, table.stage].map((live) => live.subscribe(() => isAwaited() || end()));
    slots.set(slot, { input, end });
    publish();
  };

  const send = (seat: SeatId, input: Input): void => {
    const expectation = expect(input, table.view.value, seat);
    const earlier = slots.get(expectation.slot);
    if (earlier && !expectation.repeats && JSON.stringify(earlier.input) === JSON.stringify(input)) return;
    earlier?.end();
    track(input, expectation);
    table.send(seat, input);
  };
  return { ...table, pending, send: table.replay ? table.send : send };
}
