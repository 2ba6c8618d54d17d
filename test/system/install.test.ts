import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom } from '../../client/index.ts';
import { packageFile } from '../../server/package-files.ts';
import { button, describeInChromium, hostRoom, linkTo, openPage, PHONE } from '../support/browser.ts';
import { fromGit, fromTarball, run } from '../support/installs.ts';
import { CORRIDOR } from '../support/lab.ts';

const LITTER = ['dist/server/stale.js', 'deploy/.env', 'deploy/nginx/tls/key.pem', 'examples/tournament-results/a.csv'];
const LOOPBACK = ['--port', '0', '--host', '127.0.0.1'];
const VERSION = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
const DEVICE = 'the-phone-of-ann';
const STARTER = ['node', 'node_modules/lantern-arcade/examples/bots/starter.mjs'];

const scratch = mkdtempSync(join(tmpdir(), 'lantern-install-'));
const folders = {};

let gitInstall: Promise<string>;

// The install from git is the slower, and goes on while the library is tested.
beforeAll(async () => {
  gitInstall = fromGit(scratch);
  gitInstall.catch(() => {});
  folders.tarball = await fromTarball(scratch, LITTER);
}, 300_000);

afterAll(async () => {
  await Promise.allSettled([gitInstall]);
  rmSync(scratch, { recursive: true, force: true });
}, 300_000);

/** Starts an installed command, as `npx` would. */
function start(folder, [name, ...args], env = {}) {
  const own = { LANTERN_DATA: mkdtempSync(join(scratch, 'data-')), LANTERN_MAX_LOAD: '100' };
  const child = spawn(join(folder, 'node_modules', '.bin', name), args, {
    cwd: folder,
    env: { ...process.env, ...own, ...env },
  });
  const exit = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  onTestFinished(() => child.kill() && exit);
  return {
    async says(pattern) {
      await vi.waitUntil(() => pattern.test(output) || child.exitCode !== null, { timeout: 40_000 });
      expect(output).toMatch(pattern);
      return pattern.exec(output);
    },
    stop: () => child.kill() && exit,
    async ends(input = '') {
      child.stdin.end(input);
      expect((await exit)[0], output).toBe(0);
      return output;
    },
  };
}

const textAt = async (url) => {
  const response = await fetch(url);
  expect(response.status, String(url)).toBe(200);
  return response.text();
};

const rootOf = (source) => join(folders[source], 'node_modules', 'lantern-arcade');
const filesOf = (source) =>
  readdirSync(rootOf(source), { recursive: true }).filter(
    (path) => !path.startsWith('node_modules') && statSync(join(rootOf(source), path)).isFile(),
  );

/** For each command, something that it must be able to do in this install. */
function trialsIn(source) {
  const lantern = (...args) => start(folders[source], ['lantern', ...args]);
  const file = (name, text) => {
    writeFileSync(join(folders[source], name), text);
    return name;
  };
  const listening = async (...args) => (await lantern(...args, ...LOOPBACK).says(/Listening at ([^"]+)"/))[1];

  async function hosting(game, options) {
    const link = await listening('serve');
    const host = await createRoom(link, { name: 'Ann' });
    onTestFinished(() => host.leave());
    host.send({ type: 'choose', game, options });
    await host.until(() => host.room.game === game);
    return { link, host };
  }

  /** The data folder of a stopped server, with the profile of Ann. */
  async function usedData() {
    const data = mkdtempSync(join(scratch, 'used-'));
    const server = lantern('serve', '--data', data, ...LOOPBACK);
    const [, link] = await server.says(/Listening at ([^"]+)"/);
    const headers = { 'lantern-device': DEVICE, 'content-type': 'application/json' };
    expect((await fetch(`${link}api/profile`, { method: 'PUT', headers, body: '{"name":"Ann"}' })).ok).toBe(true);
    await server.stop();
    return data;
  }

  return {
    async serve() {
      const { link, host } = await hosting('hangman', { words: ['ox'], rounds: 1 });
      host.send({ type: 'start' });
      await host.until(() => host.view);
      for (const letter of 'ox') host.act({ type: 'guess', letter });
      await host.until(() => host.room.standings);
      expect(host.room.standings).toMatchObject([{ member: host.me, rank: 1 }]);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await textAt(host.link));
      const page = new URL(script, link);
      const imports = [...(await textAt(page)).matchAll(/from"(\.[^"]+)"/g)].map(([, path]) => new URL(path, page));
      expect((await Promise.all([page, ...imports].map(textAt))).join()).toContain('api/server');
      for (const { client } of JSON.parse(await textAt(`${link}api/server`)).games) await textAt(link + client);
    },
    async replay() {
      await lantern('pacman', '--headless', '-p', 'expert', '-l', file('maze', CORRIDOR), '--record', 'a.json').ends();
      expect(await textAt(await listening('replay', 'a.json'))).toContain('<script');
    },
    async party() {
      expect(await textAt(await listening('party'))).toContain('<script');
    },
    async bot() {
      const { host } = await hosting('pacman', { maze: CORRIDOR, ghosts: 1, pace: 20, timeout: 10_000 });
      await lantern('bot', host.link, '--seat', 'pacman', '--persistent', '--', ...STARTER).says(/Seated as pacman/);
      host.send({ type: 'start' });
      expect(await host.until(() => host.view?.result)).toBe('pacman');
    },
    async loadtest() {
      const summary = await lantern('loadtest', await listening('serve'), '--rooms', '1', '--seconds', '1').ends();
      expect(summary).toMatch(/1 room/);
    },
    async pacman() {
      const game = await lantern('pacman', '--headless', '--json', '-p', 'expert', '-l', file('maze', CORRIDOR)).ends();
      expect(JSON.parse(game).result).toBe('pacman');
    },
    starter: async () => expect(await lantern('starter', 'pacman', 'java').ends()).toContain('Wrote Bot.java'),
    async tournament() {
      const plan = file('cup.yaml', 'entrants: [{ bot: expert }, { bot: smart-random }]\nmazes: [classic]\nseeds: 1');
      expect(await lantern('tournament', plan, '--jobs', '1').ends()).toMatch(/1 +expert/);
    },
    wumpus: async () => expect(await lantern('wumpus', '--seed', '1').ends()).toMatch(/room \d+/i),
    hangman: async () => expect(await lantern('hangman', '--seed', '1').ends('z\n')).toContain('Used: Z'),
    async simulate() {
      const game = await lantern('simulate', 'hangman', '--options', '{mode: sprint}', '--json').ends();
      expect(JSON.parse(game).view).toMatchObject({ mode: 'sprint', stage: 'over' });
    },
    async lemmings() {
      const map = packageFile('test', 'samples', 'open-edge.txt');
      expect(await lantern('lemmings', map).ends('1\n\nq\n')).toContain('turn 1, in play 1');
    },
    check: async () => expect(await lantern('check', file('maze', CORRIDOR)).ends()).toMatch(/maze.*5/),
    profiles: async () => expect(await lantern('profiles', '--data', await usedData()).ends()).toContain('Ann'),
    export: async () =>
      expect(await lantern('export', 'saved', '--data', await usedData()).ends()).toContain('1 profile'),
    async import() {
      await lantern('export', 'moved', '--data', await usedData()).ends();
      expect(await lantern('import', 'moved').ends()).toContain('1 profile');
    },
    async new() {
      expect(await lantern('new', 'dice').ends()).toContain('cd dice');
      const packed = await run('tar', ['-tzf', `dice/vendor/lantern-arcade-${VERSION}.tgz`], folders[source]);
      expect(packed.stdout.trim().split(/\r?\n/).sort()).toEqual(
        filesOf(source)
          .map((path) => `package/${path}`)
          .sort(),
      );
    },
    async build() {
      cpSync(packageFile('template'), join(folders[source], 'built'), { recursive: true });
      file('built/package.json', '{ "source": "src/game.ts", "exports": "./dist/game.js" }');
      expect(await lantern('build', 'built').ends()).toContain('dist/screen/client.js');
    },
    async dev() {
      const example = join(rootOf(source), 'examples', 'last-light');
      const [, link] = await lantern('dev', example, '--port', '0').says(/Open (http:\S+dev\/)/);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await textAt(link));
      await textAt(new URL(script, link));
    },
    help: async () => expect(await lantern('help', 'serve').ends()).toContain('--port'),
  };
}

describe('the library, from the tarball', () => {
  const resolve = (name) => createRequire(join(folders.tarball, 'package.json')).resolve(name);

  async function serveExample() {
    const [, port] = await start(folders.tarball, ['last-light'], { PORT: '0', HOST: '127.0.0.1' }).says(/:(\d+)\//);
    return { port };
  }

  test('its types hold, with no other types installed', async () => {
    cpSync(packageFile('test', 'samples', 'consumer.ts'), join(folders.tarball, 'consumer.ts'));
    const flags = '--noEmit --strict --module nodenext --target es2023 consumer.ts'.split(' ');
    const { stdout, code = 0 } = await run(packageFile('node_modules', '.bin', 'tsc'), flags, folders.tarball).catch(
      (failure) => failure,
    );
    expect([stdout, code]).toEqual(['', 0]);
  });

  test('its kit can be imported', async () => {
    const script = "console.log((await import('lantern-arcade/kit')).lookOf(0).colour)";
    const { stdout } = await run(process.execPath, ['--input-type=module', '-e', script], folders.tarball);
    expect(stdout.trim()).toBe('#ffc44d');
  });

  test('its schemas can be imported', () => {
    const { title } = JSON.parse(readFileSync(resolve('lantern-arcade/schemas/server-message.json'), 'utf8'));
    expect(title).toBe('server-message');
  });

  test('a script plays the example with the client, and then ends by itself', async () => {
    const script = `
      import { createServer } from 'lantern-arcade';
      import { createRoom } from 'lantern-arcade/client';
      import { lastLight } from 'lantern-last-light';
      const server = await createServer({ games: [lastLight], port: 0, host: '127.0.0.1', maxLoad: 100 });
      const client = await createRoom(server.localLink);
      client.send({ type: 'sit', seat: 'player1' });
      client.send({ type: 'sit', seat: 'player2' });
      client.send({ type: 'start' });
      for (const string of [0, 1, 2]) {
        await client.until(() => client.view?.lit.findIndex(Boolean) === string);
        client.act({ string, leave: 0 }, client.view.turn);
      }
      console.log(await client.until(() => client.view.winner));
      await client.leave();
      await server.close();`;
    writeFileSync(join(folders.tarball, 'play.js'), script);
    expect((await run(process.execPath, ['play.js'], folders.tarball)).stdout).toBe('player1\n');
  });

  describeInChromium('in a browser', () => {
    test('the example is played on its own screen, against its bot', async () => {
      const { page } = await hostRoom(await serveExample());
      await page.getByLabel('Strings').waitFor();
      await page.getByText('Player 2', { exact: true }).waitFor();
      await button(page, 'Start').click();
      const lantern = page.locator('.last-light button:enabled').first();
      await lantern.waitFor();
      expect(await lantern.evaluate((lit) => getComputedStyle(lit).boxShadow)).not.toBe('none');
      const playOn = async () => {
        await lantern.evaluateAll(([first]) => first?.click());
        return page.getByText('The last light is out.').isVisible();
      };
      await expect.poll(playOn, { timeout: 40_000, interval: 200 }).toBe(true);
      expect(await page.locator('.last-light .lit').count()).toBe(0);
    });

    test('a plain page uses the bundled client', async () => {
      const screen = join(resolve('lantern-last-light'), '..', 'screen');
      cpSync(resolve('lantern-arcade/client/browser.js'), join(screen, 'lantern.js'));
      writeFileSync(join(screen, 'plain.html'), '<!doctype html><script type="module" src="plain.js"></script>');
      writeFileSync(
        join(screen, 'plain.js'),
        `import { createRoom } from './lantern.js';
        const client = await createRoom(location.origin);
        client.send({ type: 'start' });
        await client.until(() => client.view);
        client.act({ string: 0, leave: 0 });
        await client.until(() => client.view.lit[0] === 0);
        document.body.textContent = 'The first string is dark.';`,
      );
      const page = await openPage(linkTo(await serveExample(), 'clients/last-light/plain.html'));
      await expect.poll(() => page.textContent('body')).toBe('The first string is dark.');
    });
  });
});

describeInChromium('a game from lantern new', () => {
  test('installs, passes its tests, builds, and is played at a party', async () => {
    await start(folders.tarball, ['lantern', 'new', '../Odd one']).ends();
    const project = join(scratch, 'Odd one');
    await run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund'], project);
    const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
    expect(packages['node_modules/lantern-arcade'].resolved).toMatch(/^file:vendor/);
    expect((await run('npm', ['test'], project, { NO_COLOR: '1' })).stdout).toMatch(/Tests +4 passed/);
    await run('npm', ['run', 'build'], project);
    const dev = start(project, ['lantern', 'dev', '--port', '0']);
    const [, root] = await dev.says(/Open (http:\S+\/)dev\//);
    expect(await textAt(`${root}clients/odd-one/client.js`)).toContain('Pick a number');
    await dev.stop();

    const party = start(folders.tarball, ['lantern', 'party', '--game', project, ...LOOPBACK]);
    const [, port, path] = await party.says(/:(\d+)\/(r\/[A-Z]{4})/);
    const tv = await openPage(linkTo({ port }, `${path}/tv`));
    const ann = await openPage(linkTo({ port }, path), { ...PHONE, name: 'Ann' });
    await ann.getByRole('heading', { name: 'Odd One' }).waitFor();
    for (const [label, value] of Object.entries({ Rounds: '1', 'Seconds to pick': '60' })) {
      await ann.getByLabel(label, { exact: true }).fill(value);
      await ann.keyboard.press('Enter');
    }
    const bo = await openPage(linkTo({ port }, path), { ...PHONE, name: 'Bo' });
    await expect.poll(() => bo.getByLabel('Seconds to pick').inputValue()).toBe('60');
    await button(ann, 'Start').tap();
    for (const phone of [ann, bo])
      await phone.getByRole('heading', { name: 'Pick a number' }).waitFor({ timeout: 40_000 });

    // The bot in the third seat picks one of the best four numbers.
    await button(ann, '2').tap();
    await expect.poll(() => tv.locator('.totals li', { hasText: 'Ann' }).textContent()).toBe('Ann0✓');
    expect([await ann.locator('.numbers .picked').count(), await tv.locator('.numbers .picked').count()]).toEqual([
      1, 0,
    ]);
    await button(bo, '1').tap();
    await expect.poll(() => ann.locator('.totals li').allTextContents()).toEqual(['Ann2', 'Bo1', expect.any(String)]);
    await tv.getByRole('heading', { name: 'Tonight' }).waitFor();
  }, 300_000);
});

describe('installed from the tarball, and from a git URL', () => {
  const commands = Object.keys(trialsIn('tarball'));

  beforeAll(async () => {
    folders.git = await gitInstall;
  }, 300_000);

  test('every command in --help is tried here', async () => {
    const [, list] = /^Commands:\n(.*?)\n\n/ms.exec(await start(folders.tarball, ['lantern', '--help']).ends());
    expect(list.match(/(?<=^ {2})\w+/gm).sort()).toEqual(commands.toSorted());
  });

  test.each(commands)('lantern %s', (name) => trialsIn('tarball')[name]());

  test('the package from git has the same files, and serves', async () => {
    // An asset's hash depends on where the dependencies were.
    const namesIn = (source) =>
      filesOf(source)
        .map((path) => path.replace(/(assets\/.*)-[\w-]{8}\./, '$1.'))
        .sort();
    expect(namesIn('git')).toEqual(namesIn('tarball'));
    await trialsIn('git').serve();
  });

  test('the package holds only what it needs', () => {
    const [root, files] = [rootOf('tarball'), filesOf('tarball')];
    const shapes = [
      /^(LICENSE|(README|CONTRIBUTING|SECURITY)\.md|package\.json)$/,
      /^docs\//,
      /^template\//,
      /^dist\/(client|library|server|shared)\/.+\.js$/,
      /^dist\/(client|library|shared|web-client\/kit)\/.+\.d\.ts$/,
      /^dist\/server\/settings\.d\.ts$/,
      /^dist\/client\/browser-licences\.md$/,
      /^dist\/dev\//,
      /^dist\/schemas\/[a-z-]+\.json$/,
      /^dist\/web\/(index\.html|assets\/|clients\/)/,
      /^words\/\w\w\/\w+\.txt$/,
      /^deploy\//,
      /^examples\//,
    ];
    expect(files.filter((path) => !shapes.some((shape) => shape.test(path)) || LITTER.includes(path))).toEqual([]);
    expect(shapes.filter((shape) => !files.some((path) => shape.test(path)))).toEqual([]);
    expect(readFileSync(join(root, 'LICENSE'), 'utf8')).toContain('The Lantern authors');
    const linked = readFileSync(join(root, 'README.md'), 'utf8').match(/(?<=\]\()[^)#]+/g);
    expect(linked.filter((path) => !existsSync(join(root, path)))).toEqual([]);
  });
});
