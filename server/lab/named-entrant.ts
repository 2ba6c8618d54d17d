import type { Found } from './intake/find-program.ts';
import type { Pupil } from './intake/layouts.ts';
import type { PlannedEntrant } from './plan-file.ts';

/** An entrant that has a name and a folder, and is not yet built. */
export type NamedEntrant = PlannedEntrant & {
  readonly name: string;
  readonly folder: string;
  /** These three are for a submission. */
  readonly pupil?: Pupil;
  readonly found?: Found;
  readonly failure?: string;
};
