/** What Start begins: a round, a cup or an arena. */
import type { JSX } from 'preact';
import { LIMITS } from '../../shared/limits.ts';
import type { Format } from '../../shared/party-protocol.ts';
import type { Settings } from '../../shared/protocol.ts';
import { partyMessages } from './i18n/messages.ts';
import type { RoomProps } from './room-props.ts';

const CUP_ROUNDS = [1, 2, 3, 4, 5, 7, LIMITS.cupRounds];
const ARENA_MINUTES = [5, 10, 15, 20, 30, 45, LIMITS.arenaMinutes];

export function formatOf({ tables, format }: Settings): Format {
  return tables ? format : 'round';
}

/** Such as "Cup: 3 rounds". */
function formatName({ format, rounds, minutes }: Settings): string {
  const text = partyMessages.format;
  return { round: text.round, cup: text.cup(rounds), arena: text.arena(minutes) }[format];
}

export function FormatSelect({ session, room: { settings } }: RoomProps): JSX.Element {
  const choices: Partial<Settings>[] = [
    { format: 'round' },
    ...including(CUP_ROUNDS, settings.rounds).map((rounds) => ({ format: 'cup' as const, rounds })),
    ...including(ARENA_MINUTES, settings.minutes).map((minutes) => ({ format: 'arena' as const, minutes })),
  ];
  return (
    <select
      class="display"
      aria-label={partyMessages.format.label}
      value={formatName(settings)}
      onChange={({ currentTarget }) =>
        session.send({ type: 'settings', settings: choices[currentTarget.selectedIndex] ?? {} })
      }
    >
      {choices
        .map((choice) => formatName({ ...settings, ...choice }))
        .map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
    </select>
  );
}

/** A program may have set a value that the list does not offer. */
function including(offered: readonly number[], current: number): number[] {
  return [...new Set([...offered, current])].sort((one, other) => one - other);
}

/** Tells everybody that Start will begin a cup or an arena, and what that is. */
export function FormatNote({ room: { settings, schedule } }: Pick<RoomProps, 'room'>): JSX.Element | null {
  const format = formatOf(settings);
  if (format === 'round' || schedule) return null;
  return (
    <p class="format-note">
      <span class="display">{formatName(settings)}</span> <span>{partyMessages.format.hints[format]}</span>
    </p>
  );
}
