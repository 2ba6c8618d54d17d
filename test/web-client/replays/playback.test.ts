import { expect, test } from 'vitest';
import { Projector } from '../../../web-client/replays/playback.ts';
import { Reel } from '../../../web-client/replays/timeline.ts';

/** A replay whose views count from 0, at these times. */
function reelAt(times: number[]) {
  return new Reel(times.map((at, view) => [at, view === 0 ? [{ view, open: null, cast: [] }] : { view }]));
}

const viewOn = (projector) => projector.run.value.frame.value.moment.view;

test('a long wait is cut short, and the match’s own time is still told', () => {
  const projector = new Projector(reelAt([0, 60_000, 60_000, 60_500]));
  expect(projector.reel.length).toBe(3501);
  projector.seek(3100);
  expect([viewOn(projector), projector.now()]).toEqual([2, 60_099]);
});

test('every moment of a long replay is found from its checkpoint', () => {
  const reel = reelAt(Array.from({ length: 1000 }, (_, index) => index * 10));
  for (let index = 0; index < 1000; index++) expect(reel.frameAt(index * 10 + 9).moment.view).toBe(index);
});

test('at speed the screen hears of every moment, and its clock for animation keeps pace', () => {
  const projector = new Projector(reelAt([0, 100, 200, 300, 900]));
  const heard = [];
  projector.run.value.frame.subscribe(({ moment }) => heard.push(moment.view));
  projector.chosenSpeed.value = 8;
  for (const pageTime of [1000, 1050]) projector.tick(pageTime);
  expect([heard, projector.timeAt(1060)]).toEqual([[0, 1, 2, 3], 480]);
  projector.tick(1200);
  expect([projector.ended.value, projector.playing.value]).toEqual([true, false]);
});

test('a step forward keeps the screen, and a step back mounts it anew', () => {
  const projector = new Projector(reelAt([0, 0, 0]));
  const after = (way) => {
    projector.step(way);
    return [viewOn(projector), projector.run.value.id];
  };
  expect([-1, 1, 1, 1, -1].map(after)).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 0],
    [1, 1],
  ]);
});
