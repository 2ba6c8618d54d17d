import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../../shared/protocol.ts';
import { Party } from '../../support/party.ts';
import { recorded } from '../../support/replays.ts';

const bytesWritten = ({ transactions }) => JSON.stringify(transactions).length;

describe('a real-time match', () => {
  test('loses no tick to joins, drops, returns and chat that wait for the store', async () => {
    const { party, host, guests } = await Party.of('pacman', { ghosts: 1, maxTurns: 1000 }, 'Bo');
    await party.start(host);
    const release = party.store.hold();
    await guests[0].send({ type: 'chat', text: 'back soon' });
    await guests[0].drop();
    const [cy, bo] = [await party.join('Cy'), await party.rejoin(guests[0])];
    await host.play({ type: 'steer', direction: 'left' });
    await party.pass(1000);
    expect([host.tick, host.view.actors[0].direction, host.last('chat'), cy.id]).toEqual([
      8,
      'left',
      undefined,
      undefined,
    ]);
    release();
    await party.pass(0);
    expect([host.last('chat').text, bo.seats, cy.tick]).toEqual(['back soon', ['ghost1'], 8]);
  });

  test('pauses when the store hangs on a chat line', async () => {
    const { party, host } = await Party.of('pacman', { ghosts: 0 });
    await party.start(host);
    party.store.hold();
    await host.send({ type: 'chat', text: 'hello?' });
    await party.pass(60_000);
    expect([host.tick <= 32, host.room.pausedBy]).toEqual([true, 'storage']);
  });
});

test('all that waits behind one write goes into the next, in order', async () => {
  const { party, host, guests } = await Party.of('lemmings', { rules: 'editor' }, 'Bo', 'Cy');
  await party.start(host);
  const release = party.store.hold();
  party.store.transactions = [];
  const heard = host.all('patch').length;
  for (let col = 1; col <= 10; col++) {
    for (const [row, painter] of [host, ...guests].entries()) {
      await painter.play({ type: 'resize', rows: 20 + row, cols: 20 + col });
    }
  }
  release();
  await party.pass(0);
  expect([party.store.transactions.length, host.all('patch').length - heard]).toEqual([2, 30]);
  expect([host.view.rows.length, host.view.rows[0].length]).toEqual([22, 30]);
});

test('a failed write refuses everything that was stepped on top of it', async () => {
  const { party, host, guests } = await Party.of('riddle', {}, 'Bo', 'Cy');
  await party.start(host);
  const release = party.store.hold();
  await host.play({ say: 1 });
  await guests[0].play({ say: 2 });
  await guests[1].send({ type: 'rename', name: 'Cyril' });
  const late = await party.join('Di');
  party.store.failing = true;
  release();
  await party.pass(0);
  expect([host, ...guests].map((guest) => guest.last('error').code)).toEqual(Array(3).fill('not-saved'));
  expect(late.closeCode).toBe(CLOSE.tryLater);
  party.store.failing = false;
  await party.pass(1000);
  expect([host.view.silent.length, host.room.members.map(({ name }) => name)]).toEqual([3, ['Ann', 'Bo', 'Cy']]);
});

test('going away and returning wait for no write, and are stored within a second', async () => {
  const { party, host, guests } = await Party.of('pacman', { ghosts: 1 }, 'Bo');
  await party.pass(900);
  party.store.transactions = [];
  await guests[0].drop();
  expect(host.member(guests[0].id).away).toBe(true);
  const bo = await party.rejoin(guests[0]);
  expect([host.member(bo.id).away, party.store.transactions]).toEqual([false, []]);
  await bo.drop();
  await party.pass(900);
  expect(party.store.rooms[0].members[1].awaySince).not.toBeNull();
});

test('a client may send hello, choose, start and a move without waiting', async () => {
  const party = await Party.open();
  const release = party.store.hold();
  const host = await party.join('Ann', { token: party.hostToken });
  for (const message of [{ type: 'choose', game: 'riddle' }, { type: 'start' }]) await host.send(message);
  await host.play({ say: 3 }, 'player1');
  release();
  await party.pass(0);
  expect([host.all('error'), host.view.round]).toEqual([[], 2]);
});

test('someone who joins in mid-match first sees the match with themselves in it, and none of the last holder’s secrets', async () => {
  const { party, host, guests } = await Party.of('hangman', { mode: 'race', words: ['moth'] }, 'Bo');
  await party.start(host);
  await guests[0].play({ type: 'guess', letter: 'm' });
  const release = party.store.hold();
  await guests[0].send({ type: 'leave' });
  const cy = await party.join('Cy');
  release();
  await party.pass(0);
  expect([cy.seats, cy.all('view').length]).toEqual([['player3'], 1]);
  expect(cy.all('view')[0].view.players.map(({ seat }) => seat)).toEqual(['player1', 'player3']);
});

describe('the end of a match', () => {
  async function aboutToEnd() {
    const { party, host } = await Party.of('riddle', { rounds: 1 });
    await party.start(host);
    await party.pass(9999);
    return { party, host, id: party.match.info.id };
  }

  test('is in one transaction with its points', async () => {
    const { party, host } = await aboutToEnd();
    party.store.transactions = [];
    await party.pass(1);
    const [[write], ...others] = party.store.transactions;
    expect([others, write.chunks[0].ending.summary.length, host.room.phase]).toEqual([[], 10_000, 'over']);
    expect(party.store.rooms[0].members[0].tally.matches).toBe(1);
  });

  test('is undone, and later scored once, if its write is stored but reports failure', async () => {
    const { party, host, id } = await aboutToEnd();
    party.store.losingAnswers = true;
    await party.pass(1);
    await host.send({ type: 'pause' });
    party.store.losingAnswers = false;
    await host.send({ type: 'pause' });
    expect([recorded(party.store, id).summary, party.store.rooms[0].members[0].tally.matches]).toEqual([undefined, 0]);
    await host.send({ type: 'resume' });
    await party.pass(1000);
    expect([host.room.night.scores[0].points, recorded(party.store, id).summary.length]).toEqual([8, 10_000]);
  });

  test('keeps its replay when the rematch is in the same write', async () => {
    const { party, host, id } = await aboutToEnd();
    const bo = await party.join('Bo', { role: 'spectator' });
    const release = party.store.hold();
    await bo.send({ type: 'chat', text: 'this write is slow' });
    await party.pass(1);
    await host.send({ type: 'start' });
    release();
    await party.pass(0);
    expect(bo.all('room').slice(-2)).toMatchObject([{ phase: 'over', replay: id }, { match: { number: 2 } }]);
    expect([recorded(party.store, id).summary.length, bo.view.round]).toEqual([10_000, 1]);
  });
});

test('a stop keeps the strokes that were waiting, and refuses those that come after it', async () => {
  const { party, host, guests } = await Party.of('lemmings', { rules: 'editor' }, 'Bo', 'Cy');
  await party.start(host);
  const release = party.store.hold();
  await guests[0].play({ type: 'resize', rows: 39, cols: 39 });
  await host.send({ type: 'stop' });
  await guests[1].play({ type: 'resize', rows: 37, cols: 37 });
  release();
  await party.pass(0);
  expect([guests[0].last('error'), guests[1].last('error').code]).toEqual([undefined, 'paused']);
  expect(party.store.rooms[0].memories.lemmings.painted.rows).toHaveLength(39);
});

describe('a large value', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const words = letters.flatMap((one) => letters.flatMap((two) => letters.map((three) => `zz${one}${two}${three}`)));

  async function playWith(count) {
    const { party, host } = await Party.of('hangman', { mode: 'race', words: words.slice(0, count), rounds: 50 });
    await party.start(host);
    party.store.transactions = [];
    return { party, host };
  }

  test('costs a guess nothing', async () => {
    const written = [];
    for (const count of [50, 5000]) {
      const { party, host } = await playWith(count);
      await host.play({ type: 'guess', letter: 'z' });
      written.push(bytesWritten(party.store));
    }
    expect(written[1]).toBeLessThan(Math.min(1000, written[0] * 1.05));
  });

  test('is not written again for chat, joins or a whole match, and is still there after a crash', async () => {
    const { party, host } = await playWith(5000);
    for (let round = 0; round < 40; round++) {
      await host.send({ type: 'chat', text: 'word '.repeat(90) });
      await (await party.join('Bo', { role: 'spectator' })).drop();
      await host.play({ type: 'guess', word: party.match.latest.state.word });
      await party.pass(5000);
    }
    expect(JSON.stringify(party.store.transactions)).not.toContain(words.slice(100, 103).join('\\",\\"'));
    const { state } = party.match.latest;
    await party.crash();
    expect([party.match.latest.state, party.live.room.choice.options.words]).toEqual([state, words.slice(0, 5000)]);
    await party.rejoin(host);
    await party.pass(900);
    expect(JSON.stringify(party.store.transactions)).toContain(words.slice(100, 103).join('\\",\\"'));
  });
});
