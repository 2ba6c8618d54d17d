/** A march in F major, with two beats of three steps to a bar. */
import type { Music } from '../../kit/game-client.ts';

const MARCH = `
  F5 . C5 A4 . C5 | F5 G5 A5 F5 - . | G5 . D5 Bb4 . D5 | E5 F5 G5 C5 - . |
  A5 . F5 C5 . F5 | D5 F5 Bb5 A5 . G5 | A5 . F5 G5 . E5 | F5 - - . . C5 |`;
const DIGGING = `
  D5 . D5 F5 . A5 | E5 . E5 A4 - . | D5 . D5 F5 . Bb5 | A5 G5 F5 C5 - . |
  Bb4 C5 D5 G5 . D5 | C5 D5 E5 A5 . F5 | G5 . D5 B4 D5 F5 | E5 . G5 C5 D5 E5 |`;
const MARCH_BASS = `
  F2 . . C3 . . | F2 . . A2 . . | G2 . . D3 . . | C3 . . E2 . . |
  F2 . . A2 . . | Bb2 . . D3 . . | C3 . . C2 . . | F2 . C3 F3 . . |`;
const DIGGING_BASS = `
  D3 . . A2 . . | A2 . . C#3 . . | Bb2 . . F2 . . | F2 . . A2 . . |
  G2 . . Bb2 . . | A2 . . F2 . . | G2 . . B2 . . | C3 . Bb2 A2 . G2 |`;
const MARCH_CHORDS = ['A3+C4', 'A3+C4', 'Bb3+D4', 'G3+E4', 'A3+C4', 'Bb3+D4', 'G3+C4', 'A3+C4'];
const DIGGING_CHORDS = ['A3+F4', 'A3+E4', 'Bb3+D4', 'A3+C4', 'Bb3+D4', 'A3+C4', 'B3+F4', 'Bb3+E4'];
const REST = '. '.repeat(48);

const offbeats = (chords: readonly string[]): string => chords.map((chord) => `. . ${chord} . . ${chord}`).join(' | ');

export const music: Music = {
  stepMs: 180,
  voices: [
    { instrument: 'flute', loudness: 0.42, notes: [MARCH, MARCH, DIGGING, REST, REST, MARCH].join(' ') },
    { instrument: 'bell', loudness: 0.3, notes: [REST, REST, REST, MARCH, DIGGING, MARCH].join(' ') },
    {
      instrument: 'pluck',
      loudness: 0.27,
      notes: offbeats([MARCH_CHORDS, MARCH_CHORDS, DIGGING_CHORDS, MARCH_CHORDS, DIGGING_CHORDS, MARCH_CHORDS].flat()),
    },
    {
      instrument: 'bass',
      loudness: 0.62,
      notes: [MARCH_BASS, MARCH_BASS, DIGGING_BASS, MARCH_BASS, DIGGING_BASS, MARCH_BASS].join(' '),
    },
    { instrument: 'drums', loudness: 0.36, notes: 'kick . hat snare . hat | kick . hat snare snare snare' },
  ],
};
