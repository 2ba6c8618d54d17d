// The time from saving a file under `lantern dev` until every frame has drawn the match with it. It edits a copy of the game.
// Run `npm run build`, and then `node bench/dev.js CHROMIUM FOLDER`, for a folder that `lantern new` has written.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { machine } from './support/machine.js';

const EDITS = 10;
const [executablePath, game] = process.argv.slice(2);
if (!game) {
  console.error('Usage: node bench/dev.js CHROMIUM FOLDER');
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'lantern-bench-'));
cpSync(game, folder, { recursive: true, filter: (path) => !path.includes('node_modules') });
const main = join(import.meta.dirname, '../dist/server/cli/main.js');
const server = spawn(process.execPath, [main, 'dev', folder, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] });

/** Runs in the page. Either kind of edit mounts each board again, so a board that was seen before does not count. */
function hasNewBoards() {
  const boards = [...document.querySelectorAll('iframe')].map((frame) =>
    frame.contentDocument?.querySelector('.board'),
  );
  const areNew = boards.length > 0 && boards.every((board) => board?.firstChild && !board.dataset.seen);
  if (areNew) for (const board of boards) board.dataset.seen = 'yes';
  return areNew && boards.length;
}

try {
  const [link] = /http\S+/.exec(await once(server.stdout, 'data'));
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(link);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const frames = await (await page.waitForFunction(hasNewBoards)).jsonValue();
  console.log(`${machine}, Chromium ${browser.version()}, ${frames} frames.`);
  for (const file of ['src/game.ts', 'src/screen/client.ts']) {
    const times = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await delay(500);
      const start = performance.now();
      appendFileSync(join(folder, file), `export const edit${edit} = ${edit};\n`);
      await page.waitForFunction(hasNewBoards);
      times.push(Math.round(performance.now() - start));
    }
    times.sort((one, other) => one - other);
    console.log(`${file}: median ${times[EDITS / 2]} ms, slowest ${times.at(-1)} ms`);
  }
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true });
}
