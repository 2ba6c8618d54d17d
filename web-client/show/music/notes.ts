/** Reads the notation of a `Voice`. */

/** `sound` is a pitch in semitones from the A above middle C, or the name of a drum. */
export interface Note {
  readonly step: number;
  readonly steps: number;
  readonly sound: number | Drum;
}

const DRUMS = ['kick', 'snare', 'hat'] as const;
export type Drum = (typeof DRUMS)[number];

const SEMITONES: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2, '#': 1, b: -1 };

/** Throws if a word is not a note. */
export function readNotes(text: string): { readonly notes: readonly Note[]; readonly length: number } {
  const words = text.split(/[\s|]+/).filter(Boolean);
  const notes = words.flatMap((word, step): Note[] => {
    if (word === '-' || word === '.') return [];
    let steps = 1;
    while (words[step + steps] === '-') steps++;
    return word.split('+').map((name) => ({ step, steps, sound: soundOf(name) }));
  });
  return { notes, length: words.length };
}

function soundOf(name: string): Note['sound'] {
  const drum = DRUMS.find((one) => one === name);
  if (drum) return drum;
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!octave) throw new Error(`"${name}" is not a note.`);
  return (SEMITONES[letter] ?? 0) + (SEMITONES[accidental] ?? 0) + 12 * (Number(octave) - 4);
}
