import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { freePort } from '../../support/ports.ts';
import { serve } from '../../support/site.ts';

test('it plays, shows its progress and a summary, and leaves its rooms empty', async () => {
  const { localLink } = await serve({ password: 'open' });
  const run = await lantern(['loadtest', localLink, '--rooms', '2', '--seconds', '2', '--password', 'open']);
  expect(run).toEqual({
    code: 0,
    stderr: expect.stringMatching(/2 of 2 rooms are open\.\n2 of 2 s: \d+ ticks/),
    stdout: expect.stringMatching(
      /^2 rooms, 10 players, 2 s\n +Ticks +\d.*\n +Tick lateness +median \d.*\n.*\n +Server CPU +\d+%/,
    ),
  });
  await expect.poll(async () => (await fetch(`${localLink}metrics`)).text()).toContain('lantern_members 0\n');
});

test('a server that takes only some rooms is measured with those, and the limit is named', async () => {
  const { localLink } = await serve({ maxRooms: 1 });
  const { code, stdout } = await lantern(['loadtest', localLink, '--rooms', '3', '--seconds', '1', '--json']);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { rooms: 1, troubles: [expect.stringMatching(/Only 1 of 3.*limit of 1 rooms/)] },
  ]);
});

test('a wrong password, an address that is no Lantern and one where nothing listens each get one line', async () => {
  const { localLink } = await serve({ password: 'open' });
  const urls = [localLink, `${localLink}elsewhere/`, `http://127.0.0.1:${await freePort()}/`];
  const runs = await Promise.all(urls.map((url) => lantern(['loadtest', url])));
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(
    [/^error: .*password.*\n$/, /^error: .*not a Lantern server.*404\.\n$/, /^error: .*does not answer.*\n$/].map(
      (line) => [1, expect.stringMatching(line)],
    ),
  );
});
