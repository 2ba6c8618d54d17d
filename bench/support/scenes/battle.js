// A scene for bench/frames.js: one of four colonies in a Lemmings battle, whose other three are bots.

/** By then the bots have built, and lemmings are on every part of the map. */
const BUSY_TURN = 40;

export const SCENES = {
  battle: {
    game: 'lemmings',
    options: { rules: 'battle', map: 'commons' },
    prepare: ({ host }) => host.until(() => host.view.turn >= BUSY_TURN),
    beat: 1500,
    // Gives a skill by the keyboard, and then lets the lemming go.
    async play({ page }, beat) {
      for (const key of [`Digit${5 + (beat % 4)}`, 'c', 'Enter', 'Escape']) await page.keyboard.press(key);
    },
  },
};
