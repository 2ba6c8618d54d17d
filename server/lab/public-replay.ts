import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Replay } from '../../shared/replay/replay.ts';
import { parseReplay } from '../../shared/replay/replay-file.ts';
import { clip } from '../../shared/text.ts';
import { type EntrantSide, sideOfSeat } from '../games/pacman/tournament.ts';

/** A tournament's replay under other names, and without what its programs printed. Returns null if it is damaged. */
export function publicReplay(text: string, names: Readonly<Record<EntrantSide, string>>): string | null {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return null;
  // Only the fields that playback needs are copied, so that one that is added later stays private.
  const { lantern, format, game, gameFormat, endedAt, length, standings, cut, changes } = replay;
  const played: Replay = { lantern, format, game, gameFormat, endedAt, length, standings, cut, changes };
  // A headless match sets its cast once, so every name is in an object with its seat.
  return JSON.stringify(played, (_key, value) =>
    typeof value?.seat === 'string' && typeof value.name === 'string'
      ? { ...value, name: clip(names[sideOfSeat(value.seat)], LIMITS.nameLength) }
      : value,
  );
}
