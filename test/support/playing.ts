/** For each game: options for a match that goes on for a while, and a likely input for a seat that sees `view`. */
export const PLAYS = {
  pacman: {
    options: { rules: 'lab', ghosts: 0, maxTurns: 1_000_000 },
    input: (_view, _seat, random) => ({ type: 'steer', direction: random.pick(['left', 'right', 'up', 'down']) }),
  },
  wumpus: {
    options: { rooms: 60 },
    input(view, seat, random) {
      const { tunnels } = view.hunters.find((hunter) => hunter.seat === seat) ?? { tunnels: [1] };
      return random.pick([
        { type: 'move', room: random.pick(tunnels) },
        { type: 'wait' },
        { type: 'mark', room: 1 + random.below(20), mark: random.pick(['safe', 'pit', null]) },
      ]);
    },
  },
  lemmings: {
    options: { rules: 'colony', goal: 10_000 },
    input: (_view, _seat, random) => ({ type: random.pick(['add', 'step', 'step']) }),
  },
  hangman: {
    options: { mode: 'race', rounds: 50 },
    input: (view, _seat, random) => ({ type: 'guess', letter: random.pick(view.alphabet) }),
  },
};
