import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { Random } from '../../../shared/random.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { folderWith } from '../../support/folder.ts';
import { PLAYS } from '../../support/playing.ts';
import { serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';
import { SocketClient } from '../../support/socket-client.ts';

test.each(readdirSync(packageFile('test', 'stored')))(
  'the data folder %s opens whole, and play goes on',
  async (name) => {
    const path = folderWith({});
    cpSync(packageFile('test', 'stored', name), path(), { recursive: true });
    const rooms = JSON.parse(readFileSync(path('told.json'), 'utf8'));
    const [{ code, replay }] = rooms;
    // Back to the night on which it was made, or its replay would be pruned for its age.
    const clock = new SkippingClock();
    clock.skip(Date.parse('2026-12-25T12:00Z') - clock.now());
    const server = await serve({ data: path(), clock });

    const read = (route) => fetch(`${server.localLink}api/${route}`);
    expect(parseReplay(await (await read(`replays/${replay}`)).text())).toMatchObject({ standings: [{ name: 'Zoë' }] });
    expect(await (await read(`rooms/${code}/matches`)).json()).toMatchObject([{ replay }]);
    expect(await (await read('scores')).json()).toMatchObject([{ scores: [{ names: ['Zoë'], score: 1, replay }] }]);

    const random = Random.fromSeed(1);
    const goOn = async ({ name: rules, code: own, token, game, view }) => {
      const zoe = await SocketClient.join(server, own, { token });
      await zoe.until(() => zoe.view);
      expect(zoe.all('view')[0].view).toMatchObject(view);
      expect([zoe.room.host, zoe.member(zoe.id).name, zoe.last('chat').text]).toEqual([zoe.id, 'Zoë', 'see you later']);
      const [seat] = zoe.seats;
      const input = () =>
        rules === 'editor' ? { type: 'try', rules: 'colony' } : PLAYS[game].input(zoe.view, seat, random);
      const moved = () => zoe.last('patch') ?? zoe.send({ type: 'input', seat, input: input() });
      await expect.poll(moved, { interval: 100 }).toBeDefined();
      expect(zoe.all('error').map((error) => error.code)).not.toContain('game-failed');
      return game;
    };
    expect(new Set(await Promise.all(rooms.map(goOn)))).toEqual(new Set(Object.keys(PLAYS)));
  },
);
