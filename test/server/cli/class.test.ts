import { expect, test, vi } from 'vitest';
import { GRACE_MS } from '../../../server/rooms/state/presence.ts';
import { startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { Party } from '../../support/party.ts';
import { SocketClient } from '../../support/socket-client.ts';

async function startClass(data) {
  const run = startLantern(['party', '--class', '--port', '0', '--host', '127.0.0.1'], { LANTERN_DATA: data });
  const printed = () => /For the teacher only.*\n +(\S+\/)r\/([A-Z]{4})#host=(\S+)\n/.exec(run.stderr);
  const [, localLink, code, token] = await vi.waitUntil(printed, { timeout: 20_000 });
  return { run, code, token, join: (hello) => SocketClient.join({ localLink }, code, hello) };
}

test('`lantern party --class` makes the holder of its link the host, also after a crash', async () => {
  const data = folderWith({})();
  const first = await startClass(data);
  const pupil = await first.join({ name: 'Bo' });
  const settings = { hostPlays: false, keepHost: true, chat: false, friendlyNames: true, tables: true };
  expect(pupil.room).toMatchObject({ host: null, settings });
  const teacher = await first.join({ token: first.token });
  expect(teacher.room.host).toBe(teacher.id);
  expect(teacher.room.seats.flatMap(({ member }) => member ?? [])).toEqual([pupil.id]);
  expect(first.run.stderr).toMatch(new RegExp(`Big screen here +\\S+/r/${first.code}/tv\\n`));

  first.run.child.kill('SIGKILL');
  await first.run.exit;
  expect([first.run.stdout, first.run.stderr].map((text) => text.split(first.token).length - 1)).toEqual([0, 1]);
  const second = await startClass(data);
  const pupilAgain = await second.join({ token: pupil.last('welcome').token });
  const teacherAgain = await second.join({ token: second.token });
  expect([second.code, pupilAgain.id, teacherAgain.id]).toEqual([first.code, pupil.id, teacher.id]);
  expect(teacherAgain.room.host).toBe(teacher.id);
});

test('a class waits for its teacher however long that takes', async () => {
  const party = await Party.open();
  const { code, token } = await party.registry.openClass();
  party.code = code;
  const pupil = await party.join('Bo');
  await party.pass(10 * GRACE_MS);
  expect(pupil.room.host).toBe(null);
  const teacher = await party.join('Ann', { token });
  expect(teacher.room.host).toBe(teacher.id);
});

test('a class and a plain party each go on only with their own kind', async () => {
  const { registry } = await Party.open();
  const plain = await registry.openParty();
  const { code } = await registry.openClass();
  expect(code).not.toBe(plain);
  expect([await registry.openParty(), (await registry.openClass()).code]).toEqual([plain, code]);
  expect((await registry.openClass(true)).code).not.toBe(code);
});
