import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const FORBIDDEN = [
  ['shared/clock.ts', 'node:fs'],
  ['shared/rooms.ts', '../server/server.ts'],
  ['shared/list.ts', './games/one/game.ts'],
  ['shared/games/one/game.ts', '../two/game.ts'],
  ['shared/games/one/bots/bot.ts', '../../two/game.ts'],
  ['server/server.ts', '../web-client/route.ts'],
  ['server/rooms/room.ts', '../../shared/games/one/view.ts'],
  ['server/net/api.ts', '../games/built-in.ts'],
  ['client/link.ts', '../server/server.ts'],
  ['server/nodes/node.ts', '../../shared/games/one/game.ts'],
  ['server/store/store.ts', '../../shared/games/one/game.ts'],
  ['web-client/main.ts', '../server/server.ts'],
  ['web-client/api.ts', './games/one/client.tsx'],
  ['web-client/games/one/rules.ts', '../../../shared/games/one/game.ts'],
  ['web-client/games/one/bots.ts', '../../../shared/games/one/bots/bot.ts'],
  ['web-client/games/one/other.ts', '../two/client.tsx'],
  ['web-client/games/one/art/other.ts', '../../two/client.tsx'],
];
const ALLOWED = [
  ['shared/games/two/game.ts', '../../game.ts'],
  ['shared/games/two/bots/bot.ts', '../maps/map.ts'],
  ['server/games.ts', '../shared/games/one/game.ts'],
  ['web-client/games/two/client.ts', '../../../shared/games/two/view.ts'],
  ['web-client/games/two/art/draw.ts', '../../../kit/looks.ts'],
];

test('the linter refuses an import across each border, and no other', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lantern-borders-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { overrides } = JSON.parse(readFileSync(new URL('../biome.json', import.meta.url), 'utf8'));
  writeFileSync(join(folder, 'biome.json'), JSON.stringify({ overrides }));
  for (const [file, target] of [...FORBIDDEN, ...ALLOWED]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export { thing } from '${target}';\n`);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=([^,]+)/g)].map(([, file]) =>
    file.replaceAll('\\', '/'),
  );
  const named = [...FORBIDDEN, ...ALLOWED].filter(([file]) => refused.some((path) => path.endsWith(file)));
  expect(named).toEqual(FORBIDDEN);
});
