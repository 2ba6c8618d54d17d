/** A slow walk in the dark: D minor, with three beats of two steps to a bar. */
import type { Music } from '../../kit/game-client.ts';

const CALL = `
  D5 - - - F5 E5 | D5 - A4 - - - | Bb4 - - - D5 F5 | E5 - - - - . |
  G5 - - - F5 E5 | F5 - D5 - A4 - | Bb4 - D5 - G4 - | A4 - - - C#5 - |`;
const DRIPS = `
  A5 . . D6 . . | . . F5 . A5 . | F5 . . Bb5 . D6 | . G5 . . E6 . |
  D6 . . Bb5 . . | . . A5 . . F5 | G5 . . D6 . . | E6 . C#6 . A5 . |`;
const ANSWER = `
  A5 - - - G5 F5 | E5 - F5 - D5 - | F5 - - - G5 A5 | G5 - E5 - C5 - |
  D5 - G5 - Bb5 - | A5 - - - F5 - | G5 - F5 - E5 D5 | E5 - - - - . |`;
const CHORDS = `
  D3+A3+F4 - - - - - | - - - - - - | Bb2+F3+D4 - - - - - | C3+G3+E4 - - - - - |
  G3+Bb3+D4 - - - - - | F3+A3+D4 - - - - - | G3+Bb3+D4 - - - - - | A2+E3+C#4 - - - - - |`;
const STEPS = `
  D3 . A3 . F3 . | D3 . A3 . F3 . | Bb2 . F3 . D3 . | C3 . G3 . E3 . |
  G2 . D3 . Bb2 . | D3 . A3 . F3 . | G2 . D3 . Bb2 . | A2 . E3 . C#3 . |`;
const REST = '. '.repeat(48);

export const music: Music = {
  stepMs: 350,
  voices: [
    { instrument: 'flute', loudness: 0.3, notes: [REST, CALL, REST, ANSWER].join(' ') },
    { instrument: 'bell', loudness: 0.24, notes: [DRIPS, REST].join(' ') },
    { instrument: 'pad', loudness: 0.17, notes: CHORDS },
    { instrument: 'pluck', loudness: 0.42, notes: STEPS },
    // A heartbeat.
    { instrument: 'drums', loudness: 0.45, notes: 'kick kick . . . . | . . . . . .' },
  ],
};
