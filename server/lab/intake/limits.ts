const MIB = 2 ** 20;

/** docs/tournaments.md lists these. Sizes are unpacked sizes. */
export const INTAKE_LIMITS = {
  /** Past one of these three, the whole export is refused. */
  exportEntries: 100_000,
  exportBytes: 4096 * MIB,
  pupils: 1000,
  /** Past one of the rest, only that pupil's submission is. A zip inside it counts, and so do the zip's contents. */
  entries: 2000,
  bytes: 64 * MIB,
  folderDepth: 16,
  zipDepth: 3,
  /** A larger file is not taken for a program's source. */
  sourceBytes: MIB,
} as const;

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
