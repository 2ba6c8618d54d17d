/** A tournament's replay as others than the teacher may have it. Each function returns null for a damaged one. */
import { LIMITS } from '../../../shared/limits.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { LoggedProgram } from '../../../shared/replay/program-log.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { clip } from '../../../shared/text.ts';
import { type EntrantSide, isOnSide } from '../sides.ts';

type Names = Readonly<Partial<Record<EntrantSide, string>>>;

/** Standard error is left out. An answer is cut to its move, since a program may print anything after that, such as its author's id. */
export function replayForClass(text: string, names: Names): string | null {
  return rewritten(text, names, (program) => [
    {
      ...program,
      turns: program.turns.map(({ stderr: _, ...turn }) => ({ ...turn, output: clip(turn.output.trim(), 1) })),
    },
  ]);
}

/** Keeps the log of the programs on `side` only. */
export function replayForPupil(text: string, names: Names, side: EntrantSide): string | null {
  return rewritten(text, names, (program) => (isOnSide(program.seat, side) ? [program] : []));
}

function rewritten(text: string, names: Names, keep: (program: LoggedProgram) => LoggedProgram[]): string | null {
  const replay = parseReplay(text);
  if (replay instanceof Refusal) return null;
  const programLog = replay.programLog && { ...replay.programLog, programs: replay.programLog.programs.flatMap(keep) };
  // A headless match sets its cast once, so every name is in an object with its seat.
  return JSON.stringify({ ...replay, programLog }, (_key, value) =>
    typeof value?.seat === 'string' && typeof value.name === 'string'
      ? {
          ...value,
          name: clip(
            names.player || (names[value.seat === 'pacman' ? 'pacman' : 'ghost'] ?? ''),
            LIMITS.nameLength,
          ).trimEnd(),
        }
      : value,
  );
}
