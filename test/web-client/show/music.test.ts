import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { SAMPLE_RATE } from '../../../web-client/show/music/instruments.ts';
import { readNotes } from '../../../web-client/show/music/notes.ts';
import { renderMusic } from '../../../web-client/show/music/render.ts';

const loudnessOf = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);

test('notes, chords, holds, rests and drums are read', () => {
  expect(readNotes('A4 - . | Bb2+F#5\n kick')).toEqual({
    length: 5,
    notes: [
      { step: 0, steps: 2, sound: 0 },
      { step: 3, steps: 1, sound: -23 },
      { step: 3, steps: 1, sound: 9 },
      { step: 4, steps: 1, sound: 'kick' },
    ],
  });
  expect(() => readNotes('A4 H4')).toThrow('"H4" is not a note.');
});

test.each(['reed', 'flute', 'pluck', 'bell', 'bass', 'pad'])('the A of the %s is at 440 Hz', (instrument) => {
  const samples = renderMusic({ stepMs: 1000, voices: [{ instrument, loudness: 1, notes: 'A4 . . .' }] });
  const strengthAt = (hertz: number) => {
    const sum = (wave) =>
      samples
        .slice(0, 4800)
        .reduce((total, value, at) => total + value * wave((2 * Math.PI * hertz * at) / SAMPLE_RATE), 0);
    return Math.hypot(sum(Math.sin), sum(Math.cos));
  };
  expect(strengthAt(440)).toBeGreaterThan(5 * Math.max(strengthAt(415), strengthAt(466)));
});

test.each(readdirSync(packageFile('web-client', 'games')))('the music of %s is a loop with no gap', async (game) => {
  const { music } = await import(`../../../web-client/games/${game}/music.ts`);
  const lengths = music.voices.map(({ notes }) => readNotes(notes).length);
  expect(
    lengths.filter((length) => Math.max(...lengths) % length !== 0),
    'voices that fall out of step',
  ).toEqual([]);
  const samples = renderMusic(music);
  const seconds = Math.floor(samples.length / SAMPLE_RATE);
  expect(seconds).toBeGreaterThanOrEqual(45);
  const levels = Array.from({ length: seconds }, (_, at) =>
    loudnessOf(samples.subarray(at * SAMPLE_RATE, (at + 1) * SAMPLE_RATE)),
  );
  expect(Math.min(...levels)).toBeGreaterThan(0.06);
  expect(Math.max(...levels)).toBeLessThan(0.35);
});
