import { TOO_NEW } from './migrate.ts';
import { FOREIGN } from './sqlite.ts';

const LEFT_ALONE =
  'Nothing in it was changed. Put a backup in its place, move it away, or give another folder with --data.';

/** By how an error's code starts. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^SQLITE_(BUSY|LOCKED)/,
    'is in use by another Lantern, or locked by another program. Stop that, or give another folder with --data.',
  ],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'is on a disk that is full. Free some space.'],
  [/^SQLITE_IOERR/, 'cannot be written or read. Its disk may be full, or failing.'],
  [/^SQLITE_(CORRUPT|NOTADB)/, `is damaged. ${LEFT_ALONE}`],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    'may not be written by this user. Give another folder with --data.',
  ],
  [/^(EEXIST|ENOTDIR)/, 'cannot be made, as a file is where its folder should be. Give another folder with --data.'],
  [new RegExp(FOREIGN), `is not Lantern’s. ${LEFT_ALONE}`],
  [new RegExp(TOO_NEW), 'was written by a newer version of Lantern, and is left as it is. Upgrade Lantern.'],
];

/** What went wrong with the database at `place`, and what to do about it, in one line. */
export function explain(error: unknown, place: string): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return `the database ${place} ${cause ?? `failed: ${message}`}`;
}
