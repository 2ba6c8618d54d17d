import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from 'vitest';

const PLACES = {
  python: ['python3', 'python.exe'],
  cc: ['cc', 'gcc.exe'],
  // Debian keeps it off the path, in a folder for its version.
  postgres: ['postgres', ...[18, 17, 16, 15, 14].map((version) => `/usr/lib/postgresql/${version}/bin/postgres`)],
  pgbouncer: ['pgbouncer', '/usr/sbin/pgbouncer'],
  nginx: ['nginx', '/usr/sbin/nginx'],
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
};

/** Where a program is installed. `LANTERN_TEST_CHROMIUM`, and so on, names another place. */
export function findProgram(name: keyof typeof PLACES) {
  const named = process.env[`LANTERN_TEST_${name.toUpperCase()}`];
  const folders = ['', ...(process.env.PATH ?? '').split(delimiter)];
  const places = named ? [named] : PLACES[name].flatMap((place) => folders.map((folder) => join(folder, place)));
  return places.find(existsSync);
}

/** Tests that need a program. Without it they are skipped with a notice, or fail if `LANTERN_TEST_NO_SKIP` is set. */
export function describeWith(name: keyof typeof PLACES, title: string, body: () => void) {
  if (findProgram(name)) return describe(title, body);
  test(title, ({ skip }) => {
    const notice = `"${title}" needs ${name}, which is not installed.`;
    if (process.env.LANTERN_TEST_NO_SKIP) throw new Error(notice);
    process.stderr.write(`SKIPPED: ${notice}\n`);
    skip(notice);
  });
}
