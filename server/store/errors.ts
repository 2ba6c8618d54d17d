import { tidyLine } from '../../shared/text.ts';
import { type DatabaseLocation, nameOf } from './location.ts';

/** Error codes of our own, beside those of the databases and the system. */
export const FOREIGN = 'LANTERN_FOREIGN';
export const TOO_NEW = 'LANTERN_TOO_NEW';
/** Its message is the encoding. */
export const NOT_UNICODE = 'LANTERN_NOT_UNICODE';
/** Its message is the system and the processor, as in `win32-arm64`. */
export const NO_DRIVER = 'LANTERN_NO_DRIVER';
/** Of an export or an import. */
export const NO_DATA = 'LANTERN_NO_DATA';
export const UNREADABLE = 'LANTERN_UNREADABLE';
export const TOO_BUSY = 'LANTERN_TOO_BUSY';
export const HOLDS_DATA = 'LANTERN_HOLDS_DATA';
export const HAS_NODES = 'LANTERN_HAS_NODES';
export const IN_DOUBT = 'LANTERN_IN_DOUBT';

export function errorWithCode(code: string, message = code): Error {
  return Object.assign(new Error(message), { code });
}

const LEFT_ALONE =
  'Nothing in it was changed. Put a backup in its location, move it away, or give another folder with --data.';

/** A pattern for an error's code, a space and its message; and the advice, or a function of the message that gives it. */
const CAUSES: readonly (readonly [RegExp, string | ((message: string) => string)])[] = [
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
  [
    /^(\w*(SELF_SIGNED|CERT_|UNABLE_TO_(GET_ISSUER|VERIFY))\w*) /,
    (message) =>
      `has a certificate that is not trusted (${message}). Name its authority’s file with sslrootcert=FILE in the URL, or write sslmode=require to encrypt without checking it.`,
  ],
  [/^ The server does not support SSL/, 'does not offer TLS. Turn that on, or write sslmode=disable in the URL.'],
  [
    /^28000 .*(no encryption|SSL off)$|^08P01 SSL required/,
    'does not admit this user from here without TLS. Write sslmode=require in the URL, or check its pg_hba.conf.',
  ],
  [/^28(000|P01)/, 'does not know that user, or that password.'],
  [/^3D000/, 'does not exist. Make it first, as with createdb.'],
  [
    new RegExp(`^${NOT_UNICODE}`),
    (encoding) =>
      `has the encoding ${encoding}, which cannot hold every name. Make one with "createdb --encoding=UTF8 --locale=C --template=template0", and move any data with pg_dump.`,
  ],
  [
    new RegExp(`^${NO_DRIVER} win32-arm64`),
    'cannot be opened, as SQLite’s driver has no build for Windows on ARM. Install the x64 Node.js, which Windows 11 also runs, and install Lantern again; or use PostgreSQL, with --database.',
  ],
  [
    new RegExp(`^${NO_DRIVER}`),
    (system) =>
      `cannot be opened, as SQLite’s driver for ${system} would not load. Install Lantern again on this machine, with its optional dependencies; or use PostgreSQL, with --database.`,
  ],
  [new RegExp(`^${FOREIGN}`), `is not Lantern’s. ${LEFT_ALONE}`],
  [new RegExp(`^${TOO_NEW}`), 'was written by a newer version of Lantern, and is left as it is. Upgrade Lantern.'],
  [new RegExp(`^${NO_DATA}`), 'has never been used by a server. Give the --data or --database that yours runs with.'],
  [new RegExp(`^${UNREADABLE}`), 'may not be read by this user. Export as the user that runs the server.'],
  [new RegExp(`^${TOO_BUSY}`), 'changes faster than it can be copied. Stop its server, or export when it is quieter.'],
  [
    new RegExp(`^${HOLDS_DATA}`),
    'already holds data, and is left as it is. An import does not merge: add --replace to delete that data, after a "lantern export" if you may want it back.',
  ],
  [
    new RegExp(`^${HAS_NODES}`),
    'is in use by a running Lantern, and is left as it is. Stop every node first. One that was killed counts for 4 s more.',
  ],
  [
    new RegExp(`^${IN_DOUBT}`),
    'was lost at the last step, so it holds either the whole import or none of it. Import again, with --replace.',
  ],
];

/** SQLite's primary result codes, which are the low byte of its extended ones. libsql has names for only some of those. */
const SQLITE_CODES: Partial<Record<number, string>> = {
  5: 'SQLITE_BUSY',
  6: 'SQLITE_LOCKED',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  11: 'SQLITE_CORRUPT',
  14: 'SQLITE_CANTOPEN',
};

function codeOf({ code = '', rawCode = 0 }: { code?: string; rawCode?: number }): string {
  return SQLITE_CODES[rawCode & 0xff] ?? code;
}

/** What went wrong with the database at `location`, and what to do about it, in one line. */
export function explain(error: unknown, location: DatabaseLocation): string {
  const { message } = error as Error;
  const code = codeOf(error as NodeJS.ErrnoException);
  // With PostgreSQL, a file's error is about a certificate or a socket, and not about the data folder.
  const causes = location.url && 'path' in (error as object) ? [] : CAUSES;
  const cause = causes.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? `failed: ${message}`;
  return tidyLine(`the database ${nameOf(location)} ${typeof cause === 'string' ? cause : cause(message)}`);
}
