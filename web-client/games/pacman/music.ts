/** A chase in E minor, in eighth notes. */
import type { Music } from '../../kit/game-client.ts';

const CHASE = `
  E5 . G5 E5 . B4 D5 . | E5 . G5 A5 G5 . E5 . | E5 . G5 E5 . C5 E5 . | F#5 - D5 . A4 B4 D5 . |
  E5 . G5 E5 . B4 D5 . | E5 G5 A5 B5 - A5 G5 . | G5 E5 C5 E5 G5 . A5 G5 | F#5 - D#5 - B4 - . . |`;
const HIDING = `
  . . B4 . E5 . . . | . G5 F#5 E5 . . B4 . | . . C5 . E5 . . . | . A5 G5 F#5 . . D5 . |
  . . B4 . E5 . G5 . | B5 . . G5 . E5 . . | C5 . E5 . G5 . E5 . | D#5 . F#5 . B5 . . . |`;
const ESCAPE = `
  A5 - - E5 C5 - E5 - | A5 B5 C6 B5 A5 - E5 - | G5 - - E5 B4 - E5 - | G5 A5 B5 A5 G5 - E5 - |
  E5 G5 C6 - B5 - G5 - | F#5 A5 D6 - C6 - A5 - | B5 . B5 . A5 . F#5 . | D#5 . F#5 . B4 . . . |`;
const BASS = `
  E2 . E3 E2 . E2 B2 D3 | E2 . E3 E2 . E2 G2 B2 | C3 . C3 G2 . C3 G2 C3 | D3 . D3 A2 . D3 A2 F#2 |
  E2 . E3 E2 . E2 B2 D3 | E2 . E3 E2 . E2 G2 B2 | C3 . C3 G2 . C3 E3 C3 | B2 . B2 F#2 . B2 A2 F#2 |`;
const ESCAPE_BASS = `
  A2 A3 A2 A3 A2 A3 A2 A3 | A2 A3 A2 A3 A2 A3 G2 F#2 | E2 E3 E2 E3 E2 E3 E2 E3 | E2 E3 E2 E3 E2 E3 G2 B2 |
  C3 . C3 . C3 . G2 . | D3 . D3 . D3 . A2 . | B2 . B2 . B2 . B2 . | B2 . A2 . G2 . F#2 . |`;
const ESCAPE_CHORDS = `
  A3+C4+E4 - - - - - - - | - - - - - - - - | G3+B3+E4 - - - - - - - | - - - - - - - - |
  G3+C4+E4 - - - - - - - | A3+D4+F#4 - - - - - - - | A3+B3+D#4 - - - - - - - | - - - - - - - - |`;
const REST = '. '.repeat(64);

export const music: Music = {
  stepMs: 215,
  voices: [
    { instrument: 'reed', loudness: 0.42, notes: [CHASE, REST, CHASE, ESCAPE].join(' ') },
    { instrument: 'pluck', loudness: 0.55, notes: [REST, HIDING, REST, REST].join(' ') },
    { instrument: 'pad', loudness: 0.13, notes: [REST, REST, REST, ESCAPE_CHORDS].join(' ') },
    { instrument: 'bass', loudness: 0.6, notes: [BASS, BASS, BASS, ESCAPE_BASS].join(' ') },
    {
      instrument: 'drums',
      loudness: 0.55,
      notes: 'kick hat snare hat . kick snare hat | kick hat snare hat kick kick snare hat',
    },
  ],
};
