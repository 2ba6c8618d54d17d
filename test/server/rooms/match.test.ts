import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOT_PAUSE_MS, DROP_MS } from '../../../server/matches/state/match.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { Party } from '../../support/party.ts';

const steer = (direction) => ({ type: 'steer', direction });

describe('in real time', () => {
  test('a match counts down, takes inputs meanwhile, and then ticks at its pace', async () => {
    const { party, host } = await Party.of('pacman', { ghosts: 0 });
    await host.send({ type: 'start' });
    const { countdown } = host.room.match;
    expect(host.room.phase).toBe('playing');
    expect(countdown).toBeGreaterThanOrEqual(3000);
    await host.play(steer('left'));
    await party.pass(countdown + 124);
    expect(host.view.turn).toBe(1);
    await party.pass(1);
    expect(host.view).toMatchObject({ turn: 2, score: 10 });
  });

  test('late timers do not add up', async () => {
    const { party, host } = await Party.of('pacman', { ghosts: 0 });
    await party.start(host);
    for (let hiccup = 0; hiccup < 100; hiccup++) {
      party.clock.jump(200);
      await party.pass(0);
    }
    expect(host.tick).toBe((100 * 200) / 125);
  });

  test('after the machine has slept, the match goes on where it was', async () => {
    const { party, host } = await Party.of('pacman', { ghosts: 0 });
    await party.start(host);
    party.clock.jump(3_600_000);
    await party.pass(0);
    expect(host.tick).toBe(1);
    await party.pass(1000);
    expect(host.tick).toBeLessThanOrEqual(9);
    expect(host.tick).toBeGreaterThanOrEqual(8);
  });

  test('rooms that start together are spread over five beats', async () => {
    const countdowns = new Set();
    for (let room = 0; room < 120; room++) {
      const { host } = await Party.of('pacman', { ghosts: 0 });
      await host.send({ type: 'start' });
      countdowns.add(host.room.match.countdown);
    }
    expect([...countdowns].sort()).toEqual([3000, 3025, 3050, 3075, 3100]);
  });

  test('a bot stands in for a player who drops, and hands back', async () => {
    const { party, host, guests } = await Party.of('pacman', { ghosts: 0 }, 'Bo');
    const [watcher] = guests;
    await party.start(host);
    await party.pass(1000);
    expect(watcher.view.score).toBe(0);
    await host.drop();
    expect(watcher.seat('pacman')).toMatchObject({ member: host.id, bot: 'expert' });
    await party.pass(2000);
    expect(watcher.view.score).toBeGreaterThan(50);

    const back = await party.join('Ann', { token: host.token });
    expect(back.seat('pacman')).toMatchObject({ member: host.id, bot: null });
    await party.pass(4000);
    const { actors } = back.view;
    await party.pass(2000);
    expect(back.view.actors).toEqual(actors);
  });

  test('a match that nobody can see waits, and counts down when someone is back', async () => {
    const { party, host } = await Party.of('pacman');
    await party.start(host);
    await party.pass(1000);
    await host.drop();
    await party.pass(60_000);
    const back = await party.join('Ann', { token: host.token });
    expect(back.view).toEqual(host.view);
    expect(back.room.match).toMatchObject({ now: 1000, countdown: expect.toSatisfy((ms) => ms >= 3000) });
  });

  test('the host pauses, resumes and stops a match, and cannot change it meanwhile', async () => {
    const { party, host } = await Party.of('pacman');
    await party.start(host);
    expect(await host.send({ type: 'choose', game: 'riddle' })).toBe('match-running');
    expect(await host.send({ type: 'start' })).toBe('match-running');
    await host.send({ type: 'pause' });
    await party.pass(5000);
    expect([host.room.phase, host.tick]).toEqual(['paused', 0]);
    expect(await host.play(steer('left'))).toBe('paused');
    await host.send({ type: 'resume' });
    await party.pass(host.room.match.countdown + 250);
    expect(host.tick).toBe(2);
    await host.send({ type: 'stop' });
    expect(host.room.phase).toBe('lobby');
  });

  test('a turn waits for a program, but no longer than the timeout', async () => {
    const { party, host } = await Party.of('pacman', { ghosts: 0, timeout: 400 });
    const program = await party.join('Code', { role: 'program' });
    await program.send({ type: 'sit', seat: 'pacman' });
    await party.start(host);
    await party.pass(700);
    expect(program.view.turn).toBe(1);
    await program.play({ type: 'move', turn: 1, direction: 'left' });
    expect(program.view.turn).toBe(2);
    await party.pass(399);
    expect(program.view.turn).toBe(2);
    await party.pass(1);
    expect(program.view).toMatchObject({ turn: 3, score: 20 });
    expect(await program.play({ type: 'move', turn: 2, direction: 'up' })).toBe('wrong-turn');
    expect(await program.play({ type: 'jump' })).toBe('bad-input');
  });

  test('a match ends with standings, and in the rematch `tick` goes on counting', async () => {
    const { party, host } = await Party.of('pacman', { maze: '#####\n#Poo#\n#####' });
    await party.start(host);
    await host.play(steer('right'));
    await party.pass(1000);
    expect(host.room).toMatchObject({
      phase: 'over',
      standings: [{ seat: 'pacman', member: host.id, rank: 1, score: 20 }],
    });
    await party.start(host);
    expect(host.last('view')).toMatchObject({ tick: 2, view: { turn: 1, score: 0 } });
  });

  test('every client’s view is the server’s at every tick, whatever it listens in and whenever it came', async () => {
    const move = fc.record({ who: fc.nat(4), direction: fc.constantFrom('left', 'right', 'up', 'down') });
    const property = fc.asyncProperty(fc.array(move, { minLength: 150, maxLength: 150 }), async (moves) => {
      const { party, host } = await Party.of('pacman');
      const clients = [host];
      const hellos = [{ binary: true }, { patches: false }, { binary: true, role: 'spectator' }];
      await party.start(host);
      for (const [index, { who, direction }] of moves.entries()) {
        if (index % 40 === 10 && hellos.length > 0) clients.push(await party.join('Late', hellos.shift()));
        if (clients[who]?.seats.length) await clients[who].play(steer(direction));
        await party.pass(125);
        const view = pacman.view(party.match.latest.state, []);
        for (const client of clients) expect(client.view).toEqual(view);
      }
      expect(clients.map((client) => client.all('view').length === 1)).toEqual([true, true, false, true]);
      expect(clients[2].all('patch')).toEqual([]);
    });
    await fc.assert(property, { seed: 2, numRuns: 12 });
  });

  test('those who see the same are sent the very same bytes', async () => {
    const { party, host } = await Party.of('pacman');
    const twins = [await party.join('Bo', { binary: true }), await party.join('Cy', { binary: true })];
    await party.start(host);
    await party.pass(125);
    expect(twins[0].last('patch').tick).toBe(1);
    expect(twins[0].frames.at(-1)).toBe(twins[1].frames.at(-1));
  });
});

describe('turn by turn', () => {
  test('empty seats stay out, and a match needs somebody', async () => {
    const { party, host } = await Party.of('riddle');
    await host.send({ type: 'stand', seat: 'player1' });
    expect(await host.send({ type: 'start' })).toBe('nobody-seated');
    await host.send({ type: 'sit', seat: 'player2' });
    await party.start(host);
    expect(host.view.silent).toEqual(['player2']);
  });

  test('each sees only their own secrets, and a new seat brings a new view', async () => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    const watcher = await party.join('Cy', { role: 'spectator' });
    await party.start(host);
    await host.play({ say: 4242 });
    expect([host, guests[0], watcher].map(({ view }) => view.mine)).toEqual([[4242], [null], []]);
    expect(guests[0].frames.join() + watcher.frames.join()).not.toContain(':4242');
    await watcher.send({ type: 'sit', seat: 'player3' });
    expect(watcher.view).toMatchObject({ mine: [null], silent: ['player2', 'player3'] });
  });

  test('a round ends when all have acted, or at its deadline, and one who is away is skipped', async () => {
    const { party, host, guests } = await Party.of('riddle', { rounds: 5 }, 'Bo');
    await party.start(host);
    await host.play({ say: 1 });
    await party.pass(9999);
    expect(host.view.round).toBe(1);
    await party.pass(1);
    expect(host.view.round).toBe(2);
    await host.play({ say: 1 });
    await guests[0].play({ say: 1 });
    expect(host.view).toMatchObject({ round: 3, deadline: 20_000 });
    await guests[0].drop();
    await host.play({ say: 1 });
    await party.pass(DROP_MS - 1);
    expect(host.view.round).toBe(3);
    await party.pass(1);
    expect(host.view.round).toBe(4);
  });

  test('a bot answers after a pause that people can follow', async () => {
    const { party, host } = await Party.of('riddle');
    await host.send({ type: 'bot', seat: 'player2', bot: 'seven' });
    await party.start(host);
    await party.pass(BOT_PAUSE_MS - 1);
    expect(host.view.silent).toEqual(['player1', 'player2']);
    await party.pass(1);
    expect(host.view.silent).toEqual(['player1']);
  });

  test('a game’s refusal reaches the sender with its code and details', async () => {
    const { party, host } = await Party.of('riddle');
    await party.start(host);
    await host.play({ say: -2 });
    expect(host.last('error')).toEqual({ type: 'error', code: 'negative', details: { say: -2 }, message: 'Too low.' });
  });

  test('the room keeps a game’s memory while it plays another', async () => {
    const { party, host } = await Party.of('riddle', { rounds: 1 });
    await party.start(host);
    await host.play({ say: 1 });
    await host.send({ type: 'choose', game: 'pacman' });
    await host.send({ type: 'choose', game: 'riddle' });
    expect(host.room.lobby.preview.played).toBe(1);
  });

  test.each(['act', 'tick', 'view', 'reseat'])('a throw in %s ends the match, and the room goes on', async (trap) => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo', 'Cy');
    await party.start(host);
    await host.play({ say: 1, trap });
    await guests[1].drop();
    await party.pass(12_000);
    expect(guests[0].last('error').code).toBe('game-failed');
    expect(guests[0].room.phase).toBe('lobby');
    expect(guests[0].member(guests[1].id).away).toBe(true);
    expect(party.logged.at(-1)[0].err.message).toBe(`A fault in ${trap}.`);
    await party.start(host);
    expect(guests[0].view.round).toBe(1);
  });
});
