/** A replay, as a game's screen meets it. */
import { computed } from '@preact/signals';
import type { Json } from '../../shared/json.ts';
import type { CastMember, NamedStanding } from '../../shared/replay/replay.ts';
import type { GameMessages, Table } from '../kit/game-client.ts';
import { occupantsOf, type Seating } from '../room/table.ts';
import type { Projector, Run } from './playback.ts';

/** A replay has no ids of members, so each goes by their seat's. */
export function seatingOf(cast: readonly (CastMember | NamedStanding)[]): Seating {
  return {
    members: cast.flatMap((held) =>
      held.name === null
        ? []
        : [{ id: held.seat, name: held.name, colour: held.look ?? 0, away: 'away' in held && held.away }],
    ),
    seats: cast.map(({ seat, name, bot }) => ({ id: seat, member: name === null ? null : seat, bot })),
  };
}

export function replayTable(projector: Projector, { frame }: Run, messages: GameMessages): Table<Json, unknown, Json> {
  const cast = computed(() => frame.value.moment.cast);
  const nothing = (): void => undefined;
  return {
    view: computed(() => {
      const { view, open } = frame.value.moment;
      return projector.secrets.value ? view : (open ?? view);
    }),
    occupants: computed(() => occupantsOf(seatingOf(cast.value), null, messages)),
    stage: computed(() => (projector.ended.value ? 'over' : projector.playing.value ? 'playing' : 'paused')),
    now: () => projector.now(),
    send: nothing,
    signal: nothing,
    onSignal: () => nothing,
    replay: projector,
  };
}
