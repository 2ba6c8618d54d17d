// Connect four with no bots of its own, and with a view that is not its state, for measuring the free bots.
import { Refusal, register, z } from 'lantern-arcade';

const [COLUMNS, ROWS] = [7, 6];
const SEATS = ['player1', 'player2'];
const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

function makesFour(columns, column, seat) {
  const row = columns[column].length - 1;
  const run = (across, up, far = 1) =>
    columns[column + across * far]?.[row + up * far] === seat ? 1 + run(across, up, far + 1) : 0;
  return LINES.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

export default register(
  'connect-four',
  { en: 'Connect four' },
  {
    options: z.strictObject({}),
    input: z.int().min(0),
    preview: () => null,
    seats: () => SEATS.map((id) => ({ id, required: true, bots: [], standIn: true })),
    setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []), turn: SEATS[0], winner: null }),
    act(state, seat, column) {
      if (seat !== state.turn || !(state.columns[column]?.length < ROWS)) return new Refusal('no', {}, 'Not there.');
      const columns = state.columns.with(column, [...state.columns[column], seat]);
      const isFull = columns.every(({ length }) => length === ROWS);
      const winner = makesFour(columns, column, seat) ? seat : isFull ? 'draw' : null;
      return { columns, turn: SEATS.find((other) => other !== seat), winner };
    },
    next: ({ turn }) => ({ waitingFor: [turn], realTime: false }),
    tick: (state) => state,
    reseat: (state) => state,
    eyes: () => [],
    view: ({ columns, turn }) => ({ turn, columns: columns.map((discs) => discs.map((seat) => SEATS.indexOf(seat))) }),
    hidesNothing: () => true,
    legalInputs: ({ columns }) => [...columns.keys()].filter((column) => columns[column].length < ROWS),
    outcome({ winner }) {
      const standingOf = (seat) => ({ seat, rank: [seat, 'draw'].includes(winner) ? 1 : 2, score: +(seat === winner) });
      return winner ? { standings: SEATS.map(standingOf) } : undefined;
    },
  },
);
