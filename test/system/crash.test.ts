import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../shared/protocol.ts';
import { Random } from '../../shared/random.ts';
import { serveCommand } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { PLAYS } from '../support/playing.ts';
import { Witness } from '../support/witness.ts';

/** Most of a round is Pacman's countdown, so the twenty kills are shared among servers that run side by side. */
const [LANES, KILLS] = [4, 5];

async function killAgainAndAgain(seed: number) {
  const random = Random.fromSeed(seed);
  const flags = ['--data', folderWith({})()];
  const witnesses = Object.keys(PLAYS).map((game) => new Witness(game, seed));
  const [pacman] = witnesses;
  let server = await serveCommand(flags);
  for (const witness of witnesses) await witness.begin(server);
  for (let kill = 0; kill < KILLS; kill++) {
    const { turn } = pacman.client.view;
    await pacman.client.until(() => pacman.client.view.turn > turn);
    const playing = Promise.all(witnesses.map((witness) => witness.play()));
    const moves = pacman.moves + 2 + random.below(60);
    await pacman.client.until(() => pacman.moves >= moves);
    server.child.kill('SIGKILL');
    await Promise.all([playing, server.exit]);
    server = await serveCommand(flags);
    for (const witness of witnesses) await witness.comeBack(server);
    expect(pacman.client.all('room')[0].match.countdown).toBeGreaterThan(0);
  }
  for (const witness of witnesses) await witness.expectPointsKept();
  expect(Math.min(...witnesses.map(({ moves }) => moves))).toBeGreaterThan(KILLS);
}

describe.skipIf(process.platform === 'win32')('the real process', () => {
  test('is killed twenty times in the middle of each game, and loses nothing that it told', async () => {
    await Promise.all(Array.from({ length: LANES }, (_, lane) => killAgainAndAgain(lane)));
  }, 240_000);

  test('saves every tick and tells its clients on Ctrl-C, SIGTERM and a closed terminal', async () => {
    const stopBy = async (signal) => {
      const data = folderWith({})();
      const server = await serveCommand(['--data', data]);
      const witness = new Witness('pacman', 1);
      await witness.begin(server);
      const told = witness.client;
      await told.until(() => told.view.turn > 3);
      // Twice, as npm passes on a Ctrl-C that has already come.
      server.child.kill(signal);
      server.child.kill(signal);
      // The server exits with 1 if saving takes 2 s.
      expect([await server.exit, await told.until(() => told.closeCode)]).toEqual([0, CLOSE.goingAway]);
      expect(readdirSync(data)).toEqual(['lantern.db']);
      await witness.comeBack(await serveCommand(['--data', data]));
      expect(witness.client.all('view')[0].view).toEqual(told.view);
    };
    await Promise.all(['SIGINT', 'SIGTERM', 'SIGHUP'].map(stopBy));
  });

  test.runIf(process.platform === 'linux')(
    'pauses on a disk that takes no more, and goes on when it does',
    async () => {
      const path = folderWith({});
      const server = await serveCommand(['--data', path()]);
      const limitFilesTo = (bytes) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
      const witness = new Witness('hangman', 1);
      await witness.begin(server);
      const { client } = witness;
      const tried = () => [...client.view.hits, ...client.view.misses];
      const guess = { type: 'input', seat: 'player1', input: { type: 'guess', letter: 'e' } };

      limitFilesTo(statSync(path('lantern.db-wal')).size + 100);
      expect((await client.refusalOf(JSON.stringify(guess))).code).toBe('not-saved');
      await client.until(() => client.room.pausedBy === 'storage');
      await expect.poll(() => server.stdout).toMatch(/cannot be saved.*lantern\.db .*disk.* full/);
      expect(tried()).toEqual([]);

      limitFilesTo('unlimited');
      await client.until(() => client.room.phase === 'playing');
      client.send(guess);
      await client.until(() => tried().length > 0);
      server.child.kill('SIGKILL');
      await server.exit;
      await witness.comeBack(await serveCommand(['--data', path()]));
      await witness.expectPointsKept();
    },
  );
});
