import { expect, test } from 'vitest';
import { lantern, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { CORRIDOR, labWith } from '../../support/lab.ts';
import { riddle } from '../../support/riddle.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';
import { SocketClient } from '../../support/socket-client.ts';

async function room(options = {}) {
  const server = await serve(options);
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Ann', token });
  ann.send({ type: 'choose', game: 'pacman', options: { maze: CORRIDOR, ghosts: 1, timeout: 10_000 } });
  await ann.sync();
  return { server, code, token, ann, link: `${server.localLink}r/${code}` };
}

const holder = (client, seat) => client.member(client.seat(seat)?.member);

test('a program plays beside a person, in its own letters, and comes back when the server does', async () => {
  const data = folderWith({})();
  const { server, code, token, ann, link } = await room({ data });
  const lab = labWith({ 'the bot.cjs': `console.log('d')` });
  const args = ['bot', link.toLowerCase(), '--seat', 'pacman', '--letters', 'EDCBN', '--name', 'Eastward', '--'];
  const run = startLantern([...args, process.execPath, 'the bot.cjs'], {}, lab.path());
  await ann.until(() => holder(ann, 'pacman')?.name === 'Eastward');
  expect(ann.seats).toEqual(['ghost1']);

  await server.close();
  const clock = new SkippingClock();
  const back = await SocketClient.join(await serve({ data, clock, port: server.port }), code, { token });
  await back.until(() => !holder(back, 'pacman').away);
  back.send({ type: 'start' });
  clock.skip((await back.until(() => back.room.match)).countdown);
  await back.until(() => back.view?.result);
  expect(back.view).toMatchObject({ result: 'pacman', turn: 5 });
  await back.until(() => run.stdout.includes('0 late and 0 bad'));
  expect([run.stdout.includes('Trying again'), back.room.members.length]).toEqual([true, 2]);

  run.child.kill('SIGINT');
  await run.exit;
  await back.until(() => holder(back, 'pacman')?.away ?? true);
});

test('what keeps it from playing is one line', async () => {
  const { server, ann, link } = await room();
  ann.send({ type: 'sit', seat: 'pacman' });
  await ann.sync();
  const bot = (url, seat) => lantern(['bot', url, '--seat', seat, '--', 'echo R']);
  const runs = [
    await bot(link, 'pacman'),
    await bot(link, 'ghost7'),
    await bot(`${server.localLink}r/AAAA`, 'pacman'),
    await bot('BCDF', 'pacman'),
  ];
  await ann.until(() => ann.room.members.length === 1);
  await server.close();
  runs.push(await bot(link, 'ghost1'));
  expect(runs.map(({ code, stderr }) => `${code} ${stderr}`)).toEqual(
    [
      /^1 .*Someone else/,
      /^1 .*pacman, ghost1/,
      /^1 .*no room with that code/,
      /^2 .*room’s link/,
      /^1 .*ECONNREFUSED/,
    ].map((start) => expect.stringMatching(new RegExp(`${start.source}.*\\n$`))),
  );
});

test('a program that lingers after its answer is on time, and one whose seat is taken waits for the next match', async () => {
  const clock = new SkippingClock();
  const { ann, link } = await room({ clock });
  const lab = labWith({ 'bot.cjs': `console.log('R'); setInterval(() => {}, 99)` });
  const run = startLantern(
    ['bot', link, '--seat', 'pacman', '--name', 'Slow', '--', process.execPath, 'bot.cjs'],
    {},
    lab.path(),
  );
  await ann.until(() => holder(ann, 'pacman')?.name === 'Slow');
  // The match has one turn, and a first turn has five times the timeout.
  const options = { maze: '####\n#Po#\n####', timeout: 2400 };
  for (const message of [
    { type: 'choose', game: 'hangman' },
    { type: 'choose', game: 'pacman', options: { rules: 'arcade' } },
    { type: 'choose', game: 'pacman', options },
    { type: 'start' },
  ])
    ann.send(message);
  await ann.until(() => ann.view && /another game.*only by the lab rules/s.test(run.stdout));
  ann.send({ type: 'stop' });
  await ann.until(() => ann.room.phase === 'lobby' && holder(ann, 'pacman')?.name === 'Slow');
  ann.send({ type: 'start' });
  clock.skip((await ann.until(() => ann.room.match)).countdown);
  await ann.until(() => ann.view.result && run.stdout.includes('Match 2 is over'));
  expect(ann.view.result).toBe('pacman');
  expect(run.stdout).toMatch(/went on running after its answer.*\nMatch 2 is over for pacman, with 0 late and 0 bad/);
});

test('a program plays Hangman in turns with a person, is told of a refusal, and waits through another game', async () => {
  const { ann, link } = await room();
  const hangman = { type: 'choose', game: 'hangman', options: { words: ['ox'], rounds: 1, seconds: 120 } };
  ann.send(hangman);
  await ann.sync();
  const lab = labWith({
    'bot.cjs': `
      const letters = [...'OX'];
      require('readline').createInterface({ input: process.stdin })
        .on('line', () => console.log(JSON.stringify({ type: 'guess', letter: letters.shift() })));`,
  });
  const flags = ['--seat', 'Player2', '--name', 'Guesser', '--persistent', '--timeout', '10000', '--trace', 'turns'];
  const run = startLantern(['bot', link, ...flags, '--', process.execPath, 'bot.cjs'], {}, lab.path());
  await ann.until(() => holder(ann, 'player2')?.name === 'Guesser');
  ann.send({ type: 'choose', game: 'wumpus' });
  await ann.until(() => run.stdout.includes('Waiting for hangman'));
  ann.send(hangman);
  await ann.until(() => ann.room.game === 'hangman' && holder(ann, 'player2')?.name === 'Guesser');
  ann.send({ type: 'start' });
  await ann.until(() => ann.view?.turn === 'player1');
  ann.send({ type: 'input', seat: 'player1', input: { type: 'guess', letter: 'o' } });
  await ann.until(() => run.stdout.includes('is over'));
  expect(ann.view).toMatchObject({ fate: 'solved', last: { seat: 'player2' } });
  expect(run.stdout).toMatch(
    /In turn 1, player2 .* was refused: .*\nMatch 1 is over for player2, with 0 late and 1 bad/,
  );
  expect(JSON.parse(lab.read('turns/match1-player2-0001.in'))).toMatchObject({ masked: 'O*', word: null });
});

test('a program plays an outside game, and does not see another seat’s secret', async () => {
  const server = await serve({ games: [riddle] });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Ann', token });
  const lab = labWith({ 'bot.cjs': `console.log('{"say":5}')` });
  const flags = ['--seat', 'player2', '--name', 'Five', '--timeout', '10000', '--trace', 'turns'];
  const link = `${server.localLink}r/${code}`;
  const run = startLantern(['bot', link, ...flags, '--', process.execPath, 'bot.cjs'], {}, lab.path());
  await ann.until(() => holder(ann, 'player2')?.name === 'Five');
  ann.send({ type: 'start', options: { rounds: 1 } });
  ann.send({ type: 'input', seat: 'player1', input: { say: 42 } });
  await ann.until(() => run.stdout.includes('is over'));
  expect(run.stdout).toContain('0 late and 0 bad');
  expect(JSON.parse(lab.read('turns/match1-player2-0001.in'))).toMatchObject({ silent: ['player2'], mine: [null] });
});
