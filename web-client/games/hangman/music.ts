/** Music to think to: a swing in A minor over a walking bass, in eighth notes. */
import type { Music } from '../../kit/game-client.ts';

const QUESTION = `
  . E5 A5 . G5 E5 . . | C5 D5 . E5 - - . . | . F5 A5 . G5 F5 . . | D5 E5 . F5 - - . . |
  . E5 G5 . B5 G5 . E5 | A5 - . F5 . C5 . . | D5 . F5 . A5 . B4 . | G#5 - - E5 . . . . |`;
const GUESS = `
  A5 . . E5 . . C5 . | . B4 C5 E5 A5 - . . | F5 . . D5 . . A4 . | . G4 B4 D5 G5 - . . |
  E5 . G5 . C6 - B5 G5 | A5 . F5 . E5 . C5 . | B4 D5 F5 A5 . F5 . D5 | E5 . . B4 . G#4 . . |`;
const WALK = `
  A2 - C3 - E3 - G3 - | A3 - G3 - E3 - C#3 - | D3 - F3 - A3 - F3 - | G3 - D3 - B2 - G2 - |
  C3 - E3 - G3 - E3 - | F3 - C3 - A2 - C3 - | B2 - D3 - F3 - D3 - | E3 - D3 - B2 - G#2 - |`;
const CHORDS = ['G3+C4+E4', 'G3+C4+E4', 'A3+C4+F4', 'B3+D4+F4', 'G3+B3+E4', 'A3+C4+E4', 'A3+D4+F4', 'G#3+D4+E4'];
const REST = '. '.repeat(64);

export const music: Music = {
  stepMs: 270,
  swing: 0.3,
  voices: [
    { instrument: 'bell', loudness: 0.34, notes: [QUESTION, REST, QUESTION, GUESS].join(' ') },
    { instrument: 'flute', loudness: 0.26, notes: [REST, GUESS, REST, REST].join(' ') },
    { instrument: 'pluck', loudness: 0.2, notes: CHORDS.map((chord) => `${chord} - . ${chord} . . . .`).join(' | ') },
    { instrument: 'bass', loudness: 0.48, notes: WALK },
    { instrument: 'drums', loudness: 0.5, notes: 'hat . hat hat hat . hat hat' },
  ],
};
