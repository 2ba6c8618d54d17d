// The Wumpus descent for bench/frames.js, in the form of ../scenes.js.

/** Everyone walks to the safest room next door, and to a new one if they can. A fallen hunter sits the round out. */
async function explore({ page, others, host: { view }, seat }) {
  const cost = (room) => {
    const { quarry, pit } = view.odds?.find((known) => known.room === room) ?? { quarry: 0, pit: 0 };
    const hasOil = view.descent.loot.some((loot) => loot.room === room);
    return quarry + pit + view.notes.filter((note) => note.room === room).length - Number(hasOil) + Math.random() / 2;
  };
  const wayOf = (who) => {
    const { alive, tunnels } = view.hunters.find((hunter) => hunter.seat === who);
    return alive && !view.result && tunnels.toSorted((one, other) => cost(one) - cost(other))[0];
  };
  for (const other of others) if (wayOf(other.seat)) other.input({ type: 'move', room: wayOf(other.seat) });
  if (wayOf(seat)) await page.keyboard.type(`${wayOf(seat)}\n`);
}

export const SCENES = {
  descent: { game: 'wumpus', options: { variant: 'descent' }, others: 3, beat: 800, play: explore },
};
