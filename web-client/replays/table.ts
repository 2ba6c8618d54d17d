/** Adapts a replay to the `Table` that a game client expects. */
import { computed } from '@preact/signals';
import type { SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import type { CastMember, NamedStanding } from '../../shared/replay/replay.ts';
import type { GameMessages, Table } from '../kit/game-client.ts';
import { occupantsOf, type Seating } from '../room/occupants.ts';
import type { ReplayPlayback, Segment } from './playback.ts';

/** A replay has no member ids, so names, which differ within a room, are used instead. */
export function seatingOf(players: readonly (CastMember | NamedStanding)[]): Seating {
  return {
    members: players.flatMap((player) =>
      player.name === null
        ? []
        : [{ id: player.name, name: player.name, colour: player.look ?? 0, away: 'away' in player && player.away }],
    ),
    seats: players.map(({ seat, name, bot }) => ({ id: seat, member: name, bot })),
  };
}

export function replayTable(
  playback: ReplayPlayback,
  { entry }: Segment,
  messages: GameMessages,
  featured?: SeatId,
): Table<Json, unknown, Json> {
  const players = computed(() => entry.value.moment.cast);
  const nothing = (): void => undefined;
  return {
    view: computed(() => {
      const { view, open } = entry.value.moment;
      return playback.secrets.value ? view : (open ?? view);
    }),
    occupants: computed(() =>
      occupantsOf(seatingOf(players.value), null, messages).map((one) => ({ ...one, featured: one.seat === featured })),
    ),
    stage: computed(() => (playback.ended.value ? 'over' : playback.playing.value ? 'playing' : 'paused')),
    hasBigScreen: computed(() => false),
    now: () => playback.now(),
    send: nothing,
    signal: nothing,
    onSignal: () => nothing,
    confirm: async () => false,
    replay: playback,
  };
}
