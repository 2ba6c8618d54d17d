import { expect, test } from 'vitest';
import { ReplayPlayback } from '../../../web-client/replays/playback.ts';
import { ReplayTimeline } from '../../../web-client/replays/timeline.ts';

/** A replay whose views count from 0, at these times. */
function timelineAt(times: number[]) {
  return new ReplayTimeline(times.map((at, view) => [at, view === 0 ? [{ view, open: null, cast: [] }] : { view }]));
}

const viewOn = (playback) => playback.segment.value.entry.value.moment.view;

test('a long wait is cut short, and the match’s own time is still shown', () => {
  const playback = new ReplayPlayback(timelineAt([0, 60_000, 60_000, 60_500]));
  expect(playback.timeline.length).toBe(3501);
  playback.seek(3100);
  expect([viewOn(playback), playback.now()]).toEqual([2, 60_099]);
});

test('every moment of a long replay is found from its checkpoint', () => {
  const timeline = timelineAt(Array.from({ length: 1000 }, (_, index) => index * 10));
  for (let index = 0; index < 1000; index++) expect(timeline.entryAt(index * 10 + 9).moment.view).toBe(index);
});

test('at speed the game gets every view, and its clock for animation keeps pace', () => {
  const playback = new ReplayPlayback(timelineAt([0, 100, 200, 300, 900]));
  const heard = [];
  playback.segment.value.entry.subscribe(({ moment }) => heard.push(moment.view));
  playback.chosenSpeed.value = 8;
  for (const pageTime of [1000, 1050]) playback.tick(pageTime);
  expect([heard, playback.timeAt(1060)]).toEqual([[0, 1, 2, 3], 480]);
  playback.tick(1200);
  expect([playback.ended.value, playback.playing.value]).toEqual([true, false]);
});

test('a pause needs no ticks: play goes on from where it was, and the clock for animation does not go back', () => {
  const playback = new ReplayPlayback(timelineAt([0, 900]));
  playback.chosenSpeed.value = 0.5;
  for (const pageTime of [0, 100]) playback.tick(pageTime);
  playback.toggle();
  playback.tick(100);
  const inPause = playback.timeAt(5000);
  playback.toggle();
  for (const pageTime of [5000, 5100]) playback.tick(pageTime);
  expect([playback.position.value, playback.timeAt(5100)]).toEqual([100, inPause + 50]);
});

test('a step forward keeps the screen, and a step back mounts it anew', () => {
  const playback = new ReplayPlayback(timelineAt([0, 0, 0]));
  const after = (direction) => {
    playback.step(direction);
    return [viewOn(playback), playback.segment.value.id];
  };
  expect([-1, 1, 1, 1, -1].map(after)).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 0],
    [1, 1],
  ]);
});
