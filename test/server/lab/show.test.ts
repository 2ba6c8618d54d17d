import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { showOf } from '../../../server/lab/results/show.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { folderWith } from '../../support/folder.ts';
import { labWith, node } from '../../support/lab.ts';
import { startShow } from '../../support/show.ts';

test('the show has scores and replays, nothing private and no rooms, and a second one plays nothing', async () => {
  const lab = labWith({
    'secret.cjs': `console.error('secret thought'); console.log('R secret');`,
    'class.yaml': `
entrants:
  - command: '${node('secret.cjs')}'
  - { name: Ada, command: echo N }
  - { name: Broken, command: ./secret-absent }
mazes: maze.txt
max-turns: 2
timeout: 10000
seeds: 1`,
  });
  const show = await startShow(lab);
  const read = async (path) => (await fetch(show.link + path)).text();
  const listing = await read('api/tournament');
  const { finalists } = JSON.parse(listing).final;
  expect(finalists).toMatchObject([
    { name: '#1', place: 1, score: 20 },
    { name: 'Ada', place: 2, score: 0 },
  ]);
  const replay = await read(`api/replays/${finalists[0].replay}`);
  expect(parseReplay(replay).standings[0].name).toBe('#1');
  expect(parseReplay(replay).programLog.programs[0].turns[0].output).toBe('R');
  expect(listing + replay + (await read(''))).not.toMatch(/secret|grade|Broken/);
  expect(replay).not.toContain(process.execPath.slice(0, 12));

  for (const path of ['gradebook.csv', 'api/replays/..%2Fmatches.jsonl', 'api/rooms', 'r/BCDF'])
    expect((await fetch(show.link + path)).status).toBe(404);
  expect((await fetch(`${show.link}api/rooms`, { method: 'POST' })).status).toBe(404);
  for (const [host, status] of Object.entries({
    'other.test': 403,
    'localhost.other.test': 403,
    [`localhost:${show.port}`]: 200,
  })) {
    const [response] = await once(get(`${show.link}api/tournament`, { headers: { host } }), 'response');
    expect(response.resume().statusCode).toBe(status);
  }

  const again = await startShow(lab);
  expect(again.stderr).not.toMatch(/Playing|Grading/);
  expect(await (await fetch(`${again.link}api/tournament`)).text()).toBe(listing);
});

/** Each pupil has a name, an id, and a score for each seed. */
function tournamentOf(pupils, lostReplay = '') {
  const entrants = pupils.map(([name, id]) => ({
    name: `${name} (${id})`,
    side: 'pacman',
    pupil: { name, id },
    contender: { command: 'bot' },
  }));
  const played = pupils.flatMap(([, , ...scores], index) =>
    scores.map((score, seed) => ({
      fixture: {
        key: `${index}-${seed}`,
        replay: `${index}-${seed}`,
        maze: 'exams/june.txt',
        pacman: entrants[index].name,
        ghost: null,
      },
      report: { seed, score, programs: [] },
    })),
  );
  const kept = played.filter(({ fixture }) => fixture.replay !== lostReplay);
  const out = folderWith(Object.fromEntries(kept.map(({ fixture }) => [`replays/${fixture.replay}`, ''])))();
  return showOf({ title: 'Class', out, entrants, played }).tournament;
}

const PUPILS = [
  ['Eva', '9005', 99, 0],
  ['Ana', '9001', 10, 900],
  ['Ana', '9002', 50, 800],
  ['Bo', '9003', 50, 700],
  ['Cy', '9004', 60, 600],
];

test('the top four meet on the first seed, where rank breaks a tie, and namesakes are told apart without ids', () => {
  const tournament = tournamentOf(PUPILS);
  expect(tournament.final).toMatchObject({ maze: 'june', seed: 0 });
  expect(tournament.final.finalists.map(({ name, place }) => `${name}: ${place}`)).toEqual([
    'Ana: 4',
    'Ana 2: 2',
    'Bo: 3',
    'Cy: 1',
  ]);
  expect(JSON.stringify(tournament)).not.toMatch(/900\d/);
});

test('a deleted replay moves the final to the next seed', () => {
  expect(tournamentOf(PUPILS, '2-0').final.seed).toBe(1);
  expect(tournamentOf([]).final).toBeNull();
});
