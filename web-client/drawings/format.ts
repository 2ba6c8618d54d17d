import type { JSX } from 'preact';
import type { Legend, Reading } from '../../shared/drawings/reading.ts';
import type { RefusalWords } from '../../shared/refusal.ts';

export type Rows = readonly string[];

/** What the page needs of a game to open its mazes or maps. */
export interface Format<Drawing> {
  /** Where it goes on the shelf. */
  readonly kind: 'maze' | 'map';
  /** What an unknown character may stand for. The first is a wall, and the second is empty. */
  readonly meanings: readonly { readonly tile: string; readonly label: string }[];
  /** The legend that the `dots` notice offers. */
  readonly dotsAsPellets?: Legend;
  readonly refusals: RefusalWords;
  read(text: string, legend: Legend): Reading<Drawing>;
  /** The text that the room and the shelf get. `source` is what was read. */
  write(drawing: Drawing, source: string): string;
  /** For a drawing that has no file's name. */
  nameOf?(drawing: Drawing): string;
  picture(drawing: Drawing): JSX.Element;
}

export const EXTENSIONS = { maze: '.txt,.lay,.csv,.tsv,.json,.xlsx', map: '.txt,.csv,.tsv,.json,.xlsx' } as const;
