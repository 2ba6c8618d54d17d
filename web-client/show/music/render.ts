/** A whole piece as samples. It is made once and looped, so playing it takes no time from the frames. */
import type { Music } from '../../kit/game-client.ts';
import { SAMPLE_RATE, samplesOf } from './instruments.ts';
import { readNotes } from './notes.ts';

const ECHO = { steps: 3, loudness: 0.16 };
/** The share of its steps for which a note is held, so that repeated notes are heard apart. */
const HELD = 0.85;

/** Its loudest sample is 1. What rings on past the end is added to the beginning, so the loop has no seam. */
export function renderMusic({ stepMs, swing = 0, voices }: Music): Float32Array<ArrayBuffer> {
  const read = voices.map((voice) => ({ ...voice, ...readNotes(voice.notes) }));
  const steps = Math.max(...read.map(({ length }) => length));
  const sampleAt = (step: number): number => Math.round((step * stepMs * SAMPLE_RATE) / 1000);
  const mix = new Float32Array(sampleAt(steps));
  for (const { instrument, loudness, notes, length } of read) {
    const known = new Map<string, Float32Array>();
    for (const note of notes) {
      const key = `${note.sound} ${note.steps}`;
      const samples = known.get(key) ?? samplesOf(instrument, note.sound, (HELD * note.steps * stepMs) / 1000);
      known.set(key, samples);
      for (let step = note.step; step < steps; step += length)
        addRound(mix, samples, sampleAt(step + swing * (step % 2)), loudness);
    }
  }
  addRound(mix, mix.slice(), sampleAt(ECHO.steps), ECHO.loudness);
  const peak = mix.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return mix.map((value) => value / (peak || 1));
}

function addRound(mix: Float32Array, samples: Float32Array, start: number, loudness: number): void {
  for (let from = 0, to = start % mix.length; from < samples.length; from++) {
    mix[to] = (mix[to] as number) + loudness * (samples[from] as number);
    if (++to === mix.length) to = 0;
  }
}
