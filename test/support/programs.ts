import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, test } from 'vitest';

const OLD_FIREFOX = fileURLToPath(new URL('../../.browsers/firefox/bin', import.meta.url));

const PLACES = {
  python: ['python3', 'python.exe'],
  cc: ['cc', 'gcc.exe'],
  cxx: ['c++', 'g++.exe'],
  javac: ['javac', 'javac.exe'],
  bwrap: ['bwrap'],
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
  // The same engine without the browser's own windows, which takes about a quarter off a test.
  shell: ['chromium-headless-shell'],
  chromedriver: ['chromedriver'],
  // `.ci/run` puts the oldest Firefox that the page supports in `.browsers/`.
  firefox: [`${OLD_FIREFOX}/FirefoxApp/firefox`, 'firefox-esr', 'firefox'],
  geckodriver: [`${OLD_FIREFOX}/geckodriver`, 'geckodriver'],
  webkitdriver: ['WebKitWebDriver'],
  // Debian's python3-pyqt5.qtwebengine.
  qtwebengine: ['/usr/lib/python3/dist-packages/PyQt5/QtWebEngineWidgets.abi3.so'],
  hunspell: ['hunspell'],
  xvfb: ['Xvfb'],
};

type Program = keyof typeof PLACES;

/** Where a program is installed. `LANTERN_TEST_CHROMIUM`, and so on, names another place. */
export function findProgram(name: Program) {
  const named = process.env[`LANTERN_TEST_${name.toUpperCase()}`];
  const folders = ['', ...(process.env.PATH ?? '').split(delimiter)];
  const places = named ? [named] : PLACES[name].flatMap((place) => folders.map((folder) => join(folder, place)));
  return places.find(existsSync);
}

/** Tests that need programs. Without one they are skipped with a notice, or fail if `LANTERN_TEST_NO_SKIP` is set. */
export function describeWith(needs: Program | Program[], title: string, body: () => void) {
  const name = [needs].flat().find((program) => !findProgram(program));
  if (!name) return describe(title, body);
  test(title, ({ skip }) => {
    const notice = `"${title}" needs ${name}, which is not installed.`;
    if (process.env.LANTERN_TEST_NO_SKIP && process.env.LANTERN_TEST_MAY_LACK !== name) throw new Error(notice);
    process.stderr.write(`SKIPPED: ${notice}\n`);
    skip(notice);
  });
}
