import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { packageFile } from '../../../server/package-files.ts';
import { OTHER_TAB } from '../../../shared/dev-protocol.ts';
import { lantern, preloading, serveCommand } from '../../support/cli.ts';
import { openTab, SUMS, SUMS_SCREEN, startDev, until } from '../../support/dev.ts';
import { folderWith } from '../../support/folder.ts';

/** A match of Sums that has begun, with the first player's phone. */
async function playSums(options?: object) {
  const dev = startDev(SUMS);
  const root = await dev.listening();
  const tab = await openTab(root);
  const ann = await tab.phone(0);
  if (options) tab.send('configure', { options });
  tab.send('start');
  await ann.until(() => ann.view);
  const add = (amount: number) => ann.act({ type: 'add', amount });
  /** Waits until the phone and the page both have this total. */
  const reaches = async (total: number, phase = 'playing') => {
    await ann.until(() => ann.view?.total === total && ann.room.phase === phase);
    await tab.shows({ phase, match: { state: { total } } });
  };
  return { ...dev, root, tab, ann, add, reaches };
}

test('a match shows its state, views and inputs, and goes on from an earlier step, even after its end', async () => {
  const { tab, ann, add, reaches } = await playSums();
  for (const amount of [1, 0, 2]) add(amount);
  await reaches(3);
  expect(tab.dev.match.views.map(({ seat, view }) => [seat, view.secret])).toEqual([
    ['a', 'for a'],
    ['b', 'for b'],
    [null, null],
  ]);
  expect(tab.dev.match.steps).toMatchObject([
    { kind: 'setup' },
    { acts: [{ seat: 'a', input: { amount: 1 } }], refused: [{ refusal: 'That adds nothing.' }] },
    { acts: [{ seat: 'a', input: { amount: 2 } }] },
  ]);

  tab.send('back');
  await reaches(1, 'paused');
  tab.send('forward');
  await reaches(3, 'paused');
  tab.send('go', { step: 1 });
  tab.send('play');
  await reaches(1);
  add(99);
  await reaches(100, 'over');
  expect(tab.dev.match.steps.map(({ acts }) => acts[0]?.input.amount)).toEqual([undefined, 1, 99]);

  const { night } = ann.room;
  tab.send('back');
  await reaches(1, 'paused');
  tab.send('forward');
  await reaches(100, 'over');
  expect(ann.room.night).toEqual(night);
  tab.send('go', { step: 7 });
  await tab.shows({ notice: { text: 'That step is not in the history.' } });
});

test('players come, drop and leave, and the match waits while no tab shows it', async () => {
  const { root, tab, ann, add, reaches } = await playSums();
  add(4);
  await reaches(4);
  tab.send('add');
  tab.send('drop', { player: 'Bo', dropped: true });
  await expect
    .poll(() => ann.room.members.map(({ name, away }) => [name, away]).join())
    .toBe('Ann,false,Bo,true,Cy,false');
  tab.send('leave', { player: 'Bo' });
  await tab.shows({
    players: [
      { name: 'Ann', isHost: true },
      { name: 'Cy', seats: ['b'] },
    ],
  });
  await expect.poll(() => tab.dev.match.steps.at(-1).seated).toBe('Ann, Cy');
  // The step back is to a time before Cy sat down, and loses no later step.
  const { last } = tab.dev.match;
  tab.send('go', { step: 0 });
  await reaches(0, 'paused');
  expect(tab.dev.match.last).toBe(last);
  tab.send('play');
  await reaches(0);

  const replaced = once(tab.socket, 'close');
  const second = await openTab(root);
  expect((await replaced)[0]).toBe(OTHER_TAB);
  second.socket.close();
  await ann.until(() => ann.room.phase === 'paused');
  await (await openTab(root)).shows({ phase: 'playing', players: tab.dev.players });
});

test('the match goes on through an edit, a syntax error, a new shape of state and an edit that throws', async () => {
  const { tab, ann, add, reaches, edit, path } = await playSums();
  add(1);
  await reaches(1);
  edit('src/sum.ts', '+ amount', '+ * amount');
  await tab.shows({ broken: [{ stack: [{ file: 'src/sum.ts', line: 5 }] }] });
  add(1);
  await reaches(2);
  const { number } = ann.room.match;
  edit('src/sum.ts', '+ * amount', '+ 10 * amount');
  // The page is told of the edit before the match that follows it takes inputs.
  await ann.until(() => ann.room.match?.number > number && ann.room.phase === 'playing' && ann.view);
  await tab.shows({ broken: [], notice: { text: expect.stringContaining('the same state') } });
  add(1);
  await reaches(12);

  edit('src/game.ts', 'total: 0,', 'total: 0, bonus: { points: 7 },');
  await reaches(30);
  edit('src/game.ts', '({ total: state.total,', '({ total: state.total, bonus: state.bonus.points,');
  await ann.until(() => ann.view?.bonus === 7);

  edit('src/game.ts', 'state.bonus.points', 'state.malus.points');
  await tab.shows({ broken: [{ title: 'view threw', stack: [{ file: 'src/game.ts', line: 19 }] }] });
  add(1);
  await reaches(40);

  edit('src/game.ts', 'state.malus.points,', 'late,');
  edit('src/game.ts', 'import { added }', `import { late } from './late.ts'; import { added }`);
  await tab.shows({
    broken: expect.arrayContaining([expect.objectContaining({ message: expect.stringMatching(/late/) })]),
  });
  writeFileSync(path('src/late.ts'), 'export const late = 8;');
  await ann.until(() => ann.view?.bonus === 8);
  await tab.shows({ broken: [], match: { state: { total: 40 } } });
  expect(readdirSync(path()).sort()).toEqual(['package.json', 'src']);
});

test('a throw shows its line and its input, as does a state that cannot be stored, and the match is kept', async () => {
  const { tab, run, add, reaches, edit } = await playSums();
  add(2);
  add(13);
  await reaches(2, 'paused');
  await expect
    .poll(() => tab.dev.fault)
    .toMatchObject({
      title: 'act threw',
      message: 'Error: unlucky',
      cause: expect.stringContaining('a sent {"type":"add","amount":13}'),
      stack: [
        { name: 'added', file: 'src/sum.ts', line: 4 },
        { file: 'src/game.ts', line: 14 },
      ],
      excerpt: expect.arrayContaining([{ line: 4, text: expect.stringContaining('unlucky') }]),
    });
  await until(() => run.stdout.includes('at added src/sum.ts:4:'));

  for (const [before, after, message] of [
    [`throw new Error('unlucky')`, 'return { ...state, seen: new Set() }', /state.seen is a Set/],
    ['return { ...state, seen: new Set() }', 'state.total++', /read only property 'total'/],
    ['state.total++', 'return void Promise.reject(new Error("late"))', /must return a state|late/],
  ] as const) {
    edit('src/sum.ts', before, after);
    await reaches(2);
    add(13);
    await reaches(2, 'paused');
    await tab.shows({ fault: { message: expect.stringMatching(message) } });
  }
});

test('real-time play pauses and steps, and stops before a bot or a tick that throws', async () => {
  const { tab, edit } = await playSums({ live: true });
  tab.send('pause');
  tab.send('go', { step: 0 });
  for (const _ of [1, 2, 3]) tab.send('forward');
  await tab.shows({ phase: 'paused', match: { step: 3, state: { at: 150 } } });
  edit('src/game.ts', '({ ...state, at })', '({ ...state, at: at < 300 ? at : state.no.such })');
  await tab.shows({ phase: 'paused', notice: { text: expect.stringContaining('Loaded') } });
  tab.send('go', { step: 3 });
  tab.send('play');
  await tab.shows({ phase: 'paused', fault: { title: 'tick threw' }, match: { state: { at: 250 } } });

  edit('src/game.ts', `amount: 1 }`, 'amount: (null as any).x }');
  tab.send('configure', { options: { live: false } });
  tab.send('bot', { seat: 'b', bot: 'one' });
  await tab.shows({ phase: 'paused', fault: { title: 'bots.one threw', stack: [{ file: 'src/game.ts', line: 21 }] } });
});

test('it waits for rules that load, serves forms until there is a screen, and answers only its own name', async () => {
  const { run, path, edit, listening } = startDev({
    ...SUMS,
    'src/sum.ts': 'throw new Error("early");\nexport let added;',
  });
  await until(() => run.stdout.includes('Waiting for an edit'));
  expect(run.stdout).toMatch(/early\n +at src\/sum.ts:1:/);
  edit('src/sum.ts', 'throw', '');
  const root = await listening();
  const tab = await openTab(root);
  const text = async (name: string) => (await fetch(`${root}clients/sums/${name}`)).text();
  expect(await text('client.js')).toContain('formsClient');
  mkdirSync(path('src/screen'));
  writeFileSync(path('src/screen/client.ts'), SUMS_SCREEN);
  await expect.poll(() => text('client.js')).toContain('cannot draw it');
  expect(await text('client.ts')).not.toContain('cannot draw it');
  tab.socket.send('{"type":"lag","ms":-1}');
  await tab.shows({ lagMs: 0, notice: { text: 'That is not a command of lantern dev.' } });

  expect(root).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const headers = { host: 'elsewhere.test' };
  for (const page of ['', 'dev/', 'api/server', 'clients/sums/client.js']) {
    const [response] = await once(get(root + page, { headers }), 'response');
    expect(response.resume().statusCode).toBe(403);
  }
  for (const route of ['dev/ws', `ws/${tab.dev.code}`]) {
    for (const options of [{ headers }, { origin: 'http://elsewhere.test' }]) {
      const [error] = await once(new WebSocket(root + route, options), 'error');
      expect(error.message).toContain('403');
    }
  }
});

test('it plays a game in plain JavaScript, whose screen is served as it is', async () => {
  const root = await startDev({}, [packageFile('examples', 'last-light')]).listening();
  const tab = await openTab(root);
  tab.send('start');
  await tab.shows({
    title: 'Last Light',
    showsForms: false,
    phase: 'playing',
    players: [{ isAwaited: true }, { isAwaited: false }],
  });
  expect((await fetch(`${root}clients/last-light/screen.css`)).headers.get('content-type')).toContain('text/css');
});

test('a folder with no game is named', async () => {
  const { code, stderr } = await lantern(['dev'], '', folderWith({})());
  expect([code, stderr]).toEqual([1, expect.stringContaining('has no package.json')]);
  expect((await lantern(['dev', packageFile()])).stderr).toContain('Lantern’s own folder');
});

test('an ordinary server has none of it', async () => {
  const refuseTools = `export const resolve = (name, context, next) =>
    name === 'rolldown' || name.includes('../dev/') ? Promise.reject(new Error(name)) : next(name, context);`;
  const hook = JSON.stringify(`data:text/javascript,${encodeURIComponent(refuseTools)}`);
  const script = `if (require('worker_threads').isMainThread) require('module').register(${hook});`;
  const { localLink } = await serveCommand([], preloading(script));
  for (const path of ['dev/', 'dev/frame.js', 'dev/forms.js', 'dev/ws']) {
    expect((await fetch(localLink + path)).status).toBe(404);
  }
  const page = await fetch(localLink);
  expect(page.headers.get('x-frame-options')).toBe('DENY');
  expect(await page.text()).not.toContain('/dev/');
});
