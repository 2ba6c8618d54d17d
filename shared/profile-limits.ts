const MIB = 1024 * 1024;

/** The limits of profiles, shelves and seasons, which docs/profiles.md lists. */
export const PROFILE_LIMITS = {
  profiles: 200_000,
  newProfilesPerAddressAndDay: 500,
  /** A profile with no shelf and no season of its own is removed when it has not been used for this long. */
  idleDays: 400,
  /** One of the page's settings, in UTF-16 code units. */
  settingLength: 2000,
  /** The latest are kept. */
  bests: 100,
  moveCodeMs: 10 * 60_000,
  /** Of a file or a season, in grapheme clusters. */
  nameLength: 60,
  /** In UTF-8, which doubles a Russian dictionary of 4 MB from a Windows code page. */
  fileBytes: 8 * MIB,
  shelfFiles: 200,
  shelfBytes: 32 * MIB,
  allShelvesBytes: 512 * MIB,
  uploadBytesPerAddressAndDay: 128 * MIB,
  seasons: 20,
  /** A night that would pass either of these begins a new season. */
  seasonNights: 100,
  seasonBytes: 2 * MIB,
  /** A night's further rounds are left out. A person's line in a round takes about 15 bytes. */
  nightBytes: MIB,
  /** The oldest nights of the server are removed past either of these. */
  allNights: 50_000,
  allNightsBytes: 256 * MIB,
} as const;

export function inMebibytes(bytes: number): number {
  return bytes / MIB;
}
