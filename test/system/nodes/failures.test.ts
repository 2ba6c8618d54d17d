import { expect, test, vi } from 'vitest';
import { CLOSE } from '../../../shared/protocol.ts';
import { startCluster } from '../../support/cluster.ts';
import { PLAYS } from '../../support/playing.ts';
import { describeWithPostgres, query } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { Witness } from '../../support/witness.ts';

const PATIENT = { timeout: 40_000, interval: 100 };

/** Plays until it is told to stop, and whenever its socket closes or falls silent, comes back as a page would. */
function keepPlaying(witness: Witness, cluster) {
  const run = { stop: false, returns: 0 };
  const loop = async () => {
    while (!run.stop) {
      await witness.play(() => run.stop);
      if (run.stop) return;
      await witness.comeBack(cluster, cluster.tls);
      run.returns++;
    }
  };
  return Object.assign(run, { done: loop() });
}

describeWith('nginx', 'behind nginx', () => {
  describeWithPostgres('three nodes', (postgres) => {
    test('share new rooms out until all are full, and hide their metrics', async () => {
      const { nodes, ask } = await startCluster(postgres(), 3, ['--max-rooms', '2']);
      for (let room = 0; room < 2; room++) await fetch(`${nodes[0].localLink}api/rooms`, { method: 'POST' });
      const answers = [];
      for (let room = 0; room < 5; room++) answers.push(await ask('api/rooms', 'POST'));
      expect(answers).toMatchObject([...Array(4).fill({ status: 201 }), { status: 503, code: 'server-full' }]);
      for (const path of ['metrics', 'games/metrics']) expect((await ask(path)).status).toBe(404);
    });

    test('keep each table’s match, and hold back its replay, when the room’s node is killed', async () => {
      const cluster = await startCluster(postgres(), 2);
      const { code, token } = await cluster.ask('api/rooms', 'POST');
      const join = (hello) => SocketClient.join(cluster, code, hello, cluster.tls);
      const people = [await join({ token })];
      while (people.length < 26) people.push(await join({}));
      people[0].send({ type: 'settings', settings: { tables: true } });
      people[0].send({ type: 'choose', game: 'hangman', options: { mode: 'race', words: ['moth'], rounds: 1 } });
      people[0].send({ type: 'start' });
      async function guess(person, input) {
        const { masked } = await person.until(() => person.view);
        person.send({ type: 'input', seat: person.seats[0], input: { type: 'guess', ...input } });
        await person.until(() => person.view.masked !== masked);
      }
      await Promise.all(people.map((person) => person.until(() => person.view)));
      for (const person of people)
        await guess(person, person.room.table === 1 ? { word: 'moth' } : { letter: 'mo'[person.room.table - 2] });
      await Promise.all(people.map((person) => person.sync()));
      const where = ({ room, seats, view }) => [room.table, room.phase, seats, view.masked];
      const before = people.map(where);
      const history = async () =>
        Object.values(await cluster.ask(`api/rooms/${code}/matches`)).filter(({ replay }) => replay);

      const owner = await cluster.ownerOf(code);
      owner.child.kill('SIGKILL');
      await vi.waitUntil(async () => ![owner, undefined].includes(await cluster.ownerOf(code)), PATIENT);
      const back = await Promise.all(people.map(({ token }) => join({ token })));
      await Promise.all(back.map((person) => person.until(() => person.view && !person.room.pausedBy)));
      expect([back.map(where), await history()]).toEqual([before, []]);
      for (const person of back.filter(({ room }) => room.table > 1)) await guess(person, { word: 'moth' });
      await back[0].until(() => back[0].room.night);
      const replays = await Promise.all((await history()).map(({ replay }) => cluster.ask(`api/replays/${replay}`)));
      expect([back[0].room.night.scores.length, replays.map(({ standings }) => standings.length).sort()]).toEqual([
        26,
        [8, 9, 9],
      ]);
    });

    test('lose no move of any game as one is killed, one is frozen and woken, and PostgreSQL is restarted', async () => {
      const cluster = await startCluster(postgres(), 3);
      const { nodes, tls, database, ownerOf } = cluster;
      const [killed, frozen, survivor] = nodes;
      // Each game on each node. Their first sockets go straight there, and all later ones through nginx.
      const witnesses = [];
      for (const node of nodes) {
        for (const game of Object.keys(PLAYS)) {
          const witness = new Witness(game, witnesses.length);
          await witness.begin(node, {}, await cluster.ask('api/rooms', 'POST'));
          witnesses.push(witness);
        }
      }
      for (const witness of witnesses) await witness.comeBack(cluster, tls);
      const owners = () => Promise.all(witnesses.map(({ code }) => ownerOf(code)));
      expect((await owners()).map((owner) => nodes.indexOf(owner))).toEqual([0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);

      const runs = witnesses.map((witness) => keepPlaying(witness, cluster));
      const failed = Promise.race(runs.map(({ done }) => done));
      const until = (condition) => Promise.race([vi.waitUntil(condition, PATIENT), failed]);
      const allPlayOn = async () => {
        const before = witnesses.map((witness) => witness.progress);
        await until(() => witnesses.every((witness, place) => witness.progress > before[place] + 8));
      };
      await allPlayOn();

      killed.child.kill('SIGKILL');
      await allPlayOn();
      expect(await owners()).not.toContain(killed);

      // This one stays on the frozen node, and has a line waiting there when it wakes.
      const { code } = witnesses[5];
      const straggler = await SocketClient.join(frozen, code, { role: 'spectator' });
      frozen.child.kill('SIGSTOP');
      straggler.send({ type: 'chat', text: 'from a former owner' });
      await allPlayOn();
      expect(new Set(await owners())).toEqual(new Set([survivor]));
      frozen.child.kill('SIGCONT');
      expect(await straggler.until(() => straggler.closeCode)).toBe(CLOSE.goingAway);
      await until(async () => /^lantern_rooms 0$/m.test(await (await fetch(`${frozen.localLink}metrics`)).text()));
      const documents = 'select json from snapshots union all select json from deltas';
      const stored = JSON.stringify(await query(database, documents));
      expect([stored.includes('line '), stored.includes('former owner')]).toEqual([true, false]);
      expect(straggler.all('chat').map(({ text }) => text)).not.toContain('from a former owner');
      expect(new Set(await owners())).toEqual(new Set([survivor]));

      const idler = new Witness('hangman', 0);
      await idler.begin(survivor);
      // This line's write stores everything before it, so the room has nothing left to write.
      idler.client.send({ type: 'chat', text: 'idle' });
      await until(() => idler.client.last('chat').text === 'idle');
      await postgres().stop();
      // It sends nothing, so only the failure to renew the lease can pause it.
      await until(() => idler.client.room.pausedBy === 'storage');
      const states = () => witnesses.map(({ client: { room, closeCode } }) => closeCode ?? room.pausedBy ?? room.phase);
      await expect.poll(states).toEqual(witnesses.map(() => expect.stringMatching(/storage|over/)));
      expect((await fetch(`${survivor.localLink}healthz`)).status).toBe(503);
      await postgres().start();
      await allPlayOn();
      await until(() => idler.client.room.phase === 'playing');

      // What is in the database now, and not just in the survivor's memory, is what they were told.
      for (const run of runs) run.stop = true;
      await Promise.all(runs.map(({ done }) => done));
      survivor.child.kill('SIGTERM');
      expect(await survivor.exit).toBe(0);
      await Promise.all(witnesses.map((witness) => witness.comeBack(cluster, tls)));
      expect(new Set(await owners())).toEqual(new Set([frozen]));
      await Promise.all(witnesses.map((witness) => witness.expectPointsKept()));
      expect(runs.slice(0, 8).map(({ returns }) => returns)).not.toContain(0);
    }, 240_000);
  });
});
