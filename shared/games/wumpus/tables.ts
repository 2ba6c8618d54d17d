/** Wumpus at several tables: teams race each other, each in its own cave. Nothing here reads what the team has not sensed. */
import { Random } from '../../random.ts';
import type { Rating, TableRules, TableStatus } from '../../table-rules.ts';
import { type Hunt, living } from './hunt.ts';
import type { Match } from './match.ts';
import { view } from './match-view.ts';
import type { Options } from './options.ts';
import { beginHunt } from './round.ts';
import type { WumpusView } from './view.ts';

const TABLE_SIZE = 4;
/** The `least` is more than a cave has rooms, and a `round` is worth more than a quiver's arrows. */
const WIN_SCORE = { most: 1000, round: 10, least: 100 };
/** The progress of a hunt that has no result stays under this. */
const MOST_PROGRESS = 0.9;

export const tables: TableRules<Options, Match, WumpusView> = {
  plan: ({ sameCave }) => ({
    size: TABLE_SIZE,
    ranking: 'tables',
    samePuzzle: sameCave,
    friendly: { sameCave: false },
  }),
  rate,
  status,
  cover,
};

/** Rounds count only for winners, or a quick death would beat a long hunt. The others are ranked by how much they have explored. */
function rate({ hunt }: Match): Rating {
  const { result, round, arrows } = hunt;
  if (result !== 'won') return { score: explored(hunt), order: [0, explored(hunt), result ? 0 : 1, arrows] };
  const score = Math.max(WIN_SCORE.least, WIN_SCORE.most - WIN_SCORE.round * round + arrows);
  return { score, order: [1, -round, arrows, 0] };
}

/** The rooms, apart from the first, in which a hunter has ended a round alive. */
function explored({ log }: Hunt): number {
  return new Set(log.flatMap((entry) => (entry.type === 'sensed' ? [entry.room] : []))).size - 1;
}

function status({ hunt, choices }: Match): TableStatus {
  if (hunt.result) return { progress: 1, action: 0 };
  const progress = (MOST_PROGRESS * explored(hunt)) / hunt.setUp.rooms;
  const sensesQuarry = living(hunt).some(({ room }) =>
    hunt.notes.some((note) => note.room === room && note.warnings?.includes('quarry')),
  );
  const aims = Object.values(choices).some(({ type }) => type === 'shoot');
  return { progress, action: progress + Number(sensesQuarry) + Number(aims) };
}

/** The hunt as it began, which is the same at every table of a repeated cave. */
function cover(match: Match): WumpusView {
  const seats = match.roster.map(({ seat }) => seat);
  const hunt = beginHunt(match.hunt.setUp, seats, Random.fromSeed(0));
  return { ...view({ ...match, hunt, choices: {}, marks: [], hints: false }, []), deadline: null };
}
