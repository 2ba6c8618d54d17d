// A Lemmings rescue in each look but the cave's, for bench/frames.js, in the form of ../scenes.js.

/** In each of these the crowd waits in safety. */
const LEVELS = {
  forest: 'the-castle',
  desert: 'caravanserai',
  glacier: 'tip-of-the-iceberg',
  foundry: 'smash-and-grab',
};
const WORK = ['builder', 'basher'];

function assign({ others: [other], host: { view } }, beat) {
  other.input({ type: 'assign', lemming: (beat * 7) % view.lemmings.length, skill: WORK[beat % WORK.length] });
}

export const SCENES = Object.fromEntries(
  Object.entries(LEVELS).map(([look, map]) => [
    look,
    { game: 'lemmings', options: { rules: 'rescue', map }, others: 1, beat: 1000, play: assign },
  ]),
);
