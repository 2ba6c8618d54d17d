/** A map, as its file and every view have it. */

/** Rows and columns count from 0. */
export type Cell = { readonly row: number; readonly col: number };

/** 1 is right, and -1 left. */
export type Direction = 1 | -1;

/** The characters of a map's rows. Only builders lay stairs, which rise in the direction of the slash. */
export const TILE = {
  empty: ' ',
  earth: '#',
  exit: 'O',
  steel: 'X',
  water: '~',
  trap: '^',
  stairRight: '/',
  stairLeft: '\\',
} as const;
export type Tile = (typeof TILE)[keyof typeof TILE];

export const SKILLS = ['climber', 'floater', 'bomber', 'blocker', 'builder', 'basher', 'miner', 'digger'] as const;
export type Skill = (typeof SKILLS)[number];
export type SkillCounts = Readonly<Record<Skill, number>>;

/** The styles in which a map can be drawn. The rules are the same in all. */
export const MAP_LOOKS = ['cave', 'forest', 'desert', 'glacier', 'foundry'] as const;
export type MapLook = (typeof MAP_LOOKS)[number];

/** The header of a map file. A colony uses only the name and the goal. */
export type LevelSettings = {
  readonly name: string;
  readonly lemmings: number;
  readonly goal: number;
  /** In seconds. */
  readonly time: number;
  /** Ticks from one lemming's release to the next, at the slowest. */
  readonly interval: number;
  readonly skills: SkillCounts;
};

/** Some of a level's settings. The rest stay as they are. */
export type SettingChanges = Partial<Omit<LevelSettings, 'skills'>> & { readonly skills?: Partial<SkillCounts> };

/** The content of a map file. The rows are of equal length, and the entrance is an empty cell. */
export type Level = {
  readonly terms: LevelSettings;
  readonly rows: readonly string[];
  readonly entrance: Cell;
  /** Only a built-in map has one. The default is `cave`. */
  readonly look?: MapLook;
};
