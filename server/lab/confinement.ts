/** Sets up a tournament's sandbox, or says that there is none. */
import { resolve } from 'node:path';
import { type Confine, openSandbox } from '../programs/sandbox.ts';
import type { Places } from './intake/submissions.ts';
import { toolHomes } from './intake/tools.ts';
import type { NamedEntrant } from './named-entrant.ts';

/** Throws a `Failure` if a sandbox is wanted and cannot be had. */
export function confinementOf(
  entrants: readonly NamedEntrant[],
  wanted: boolean,
  { home, out, scratch }: Places,
): Confine | undefined {
  const programs = entrants.filter(({ bot }) => !bot);
  if (!wanted) {
    if (programs.length > 0)
      console.error(
        'Builds and programs run with your rights, and can reach your files. On Linux, --sandbox confines them.',
      );
    return undefined;
  }
  const sources = programs.map(({ submissions, folder }) => (submissions ? resolve(home, submissions) : folder));
  return openSandbox({ shown: toolHomes(), hidden: [...sources, out, scratch], scratch });
}
