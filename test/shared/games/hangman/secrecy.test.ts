import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../../../server/package-files.ts';
import { LANGUAGES } from '../../../../shared/games/hangman/view.ts';

test.each(LANGUAGES)('nothing that a browser can fetch holds the built-in words of %s', (language) => {
  const textsIn = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((file) => readFileSync(join(file.parentPath, file.name), 'utf8').toLowerCase());
  const site = textsIn(packageFile('dist', 'web')).join();
  expect(site).toContain('choose for me');
  for (const list of textsIn(packageFile('words', language))) {
    const longest = list
      .split('\n')
      .filter(Boolean)
      .sort((one, other) => other.length - one.length)
      .slice(0, 5);
    // One or two may also occur in the interface's own text, as "keyboard" does.
    expect(longest.filter((word) => !site.includes(word)).length).toBeGreaterThan(2);
  }
});
