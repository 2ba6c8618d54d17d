/** The samples of one note. Times are in seconds. */
import type { Voice } from '../../kit/game-client.ts';
import type { Drum, Note } from './notes.ts';

export const SAMPLE_RATE = 24_000;

interface Timbre {
  /** Each overtone's frequency as a multiple of the note's, its strength, and how quickly it dies away. */
  readonly partials: readonly (readonly [ratio: number, strength: number, decay: number])[];
  readonly attack: number;
  readonly release: number;
}

type Pitched = Exclude<Voice['instrument'], 'drums'>;

// biome-ignore format: a table
const TIMBRES: Readonly<Record<Pitched, Timbre>> = {
  reed: { attack: 0.008, release: 0.06, partials: [[1, 0.7, 1.5], [3, 0.22, 3], [5, 0.1, 5], [7, 0.04, 8]] },
  flute: { attack: 0.04, release: 0.12, partials: [[1, 0.8, 0.5], [2, 0.16, 1], [3, 0.05, 2]] },
  pluck: { attack: 0.003, release: 0.15, partials: [[1, 0.7, 5], [2, 0.3, 9], [3, 0.15, 14], [4, 0.08, 20]] },
  bell: { attack: 0.002, release: 1.1, partials: [[1, 0.75, 2.4], [2, 0.12, 4], [3.98, 0.16, 9]] },
  // A television's speakers carry only the overtones of a low note.
  bass: { attack: 0.006, release: 0.07, partials: [[1, 0.6, 2], [2, 0.4, 3], [3, 0.2, 5], [4, 0.08, 8]] },
  // The two partials near the note beat slowly against each other.
  pad: { attack: 0.45, release: 0.7, partials: [[0.998, 0.4, 0.1], [1.003, 0.4, 0.1], [2, 0.14, 0.3]] },
};

const FULL_TURN = 2 * Math.PI;
const noise = (): number => 2 * Math.random() - 1;

const DRUM_WAVES: Readonly<Record<Drum, (time: number) => number>> = {
  // The pitch falls from 160 to 55 Hz.
  kick: (time) => Math.sin(FULL_TURN * (55 * time + 3.5 * (1 - Math.exp(-30 * time)))) * Math.exp(-18 * time),
  snare: (time) => (0.45 * noise() + 0.3 * Math.sin(FULL_TURN * 190 * time)) * Math.exp(-28 * time),
  hat: (time) => 0.25 * noise() * Math.sin(FULL_TURN * 8000 * time) * Math.exp(-70 * time),
};
const DRUM_LENGTH = 0.3;

export function samplesOf(instrument: Voice['instrument'], sound: Note['sound'], held: number): Float32Array {
  if (typeof sound === 'string') {
    return Float32Array.from({ length: DRUM_LENGTH * SAMPLE_RATE }, (_, at) => DRUM_WAVES[sound](at / SAMPLE_RATE));
  }
  const { partials, attack, release } = TIMBRES[instrument === 'drums' ? 'pluck' : instrument];
  const samples = new Float32Array(Math.round((held + release) * SAMPLE_RATE));
  for (const [ratio, strength, decay] of partials) {
    const turn = (FULL_TURN * ratio * 440 * 2 ** (sound / 12)) / SAMPLE_RATE;
    if (turn < Math.PI) addPartial(samples, turn, strength, Math.exp(-decay / SAMPLE_RATE));
  }
  const [rising, falling] = [attack * SAMPLE_RATE, release * SAMPLE_RATE];
  return samples.map((value, at) => value * Math.min(1, at / rising, (samples.length - at) / falling));
}

/** A decaying sine, by a recurrence that is several times quicker than `Math.sin` and `Math.exp`. */
function addPartial(samples: Float32Array, turn: number, strength: number, kept: number): void {
  const [byLast, byEarlier] = [2 * kept * Math.cos(turn), kept * kept];
  let earlier = 0;
  let last = strength * kept * Math.sin(turn);
  for (let at = 1; at < samples.length; at++) {
    samples[at] = (samples[at] as number) + last;
    const next = byLast * last - byEarlier * earlier;
    earlier = last;
    last = next;
  }
}
