import { tidyLine } from '../../shared/text.ts';
import { type DatabaseLocation, nameOf } from './location.ts';

/** Error codes of our own, beside those of the databases and the system. */
export const FOREIGN = 'LANTERN_FOREIGN';
export const TOO_NEW = 'LANTERN_TOO_NEW';

const LEFT_ALONE =
  'Nothing in it was changed. Put a backup in its location, move it away, or give another folder with --data.';

/** A pattern for an error's code, and the advice for it. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /^SQLITE_(BUSY|LOCKED)/,
    'is in use by another Lantern, or locked by another program. Stop that, or give another folder with --data.',
  ],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|53100)/, 'is on a disk that is full. Free some space.'],
  [/^SQLITE_IOERR/, 'cannot be written or read. Its disk may be full, or failing.'],
  [/^SQLITE_(CORRUPT|NOTADB)/, `is damaged. ${LEFT_ALONE}`],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    'may not be written by this user. Give another folder with --data.',
  ],
  [/^(EEXIST|ENOTDIR)/, 'cannot be made, as a file is where its folder should be. Give another folder with --data.'],
  [/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)/, 'cannot be reached. Is PostgreSQL running there?'],
  [/^28(000|P01)/, 'does not know that user, or that password.'],
  [/^3D000/, 'does not exist. Make it first, as with createdb.'],
  [new RegExp(FOREIGN), `is not Lantern’s. ${LEFT_ALONE}`],
  [new RegExp(TOO_NEW), 'was written by a newer version of Lantern, and is left as it is. Upgrade Lantern.'],
];

/** What went wrong with the database at `location`, and what to do about it, in one line. */
export function explain(error: unknown, location: DatabaseLocation): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return tidyLine(`the database ${nameOf(location)} ${cause ?? `failed: ${message}`}`);
}
