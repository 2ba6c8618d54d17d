/** Wumpus at several tables: teams race each other, each in its own cave. Nothing here reads what the team has not sensed. */
import { Random } from '../../random.ts';
import type { Rating, TableRules, TableStatus } from '../../table-rules.ts';
import { DEPTHS } from './descent/depths.ts';
import { engineOf, firstSetUp } from './engines.ts';
import { type Descent, type Hunt, living } from './hunt.ts';
import { inPresentCave } from './log.ts';
import type { Match } from './match.ts';
import { view } from './match-view.ts';
import type { Options } from './options.ts';
import type { WumpusView } from './view.ts';

const TABLE_SIZE = 4;
/** The `least` is more than a cave has rooms, and a `round` is worth more than a quiver's arrows. */
const WIN_SCORE = { most: 1000, round: 10, least: 100 };
/** A descent that is not won scores this for its depth, less the rounds that it took to get there. */
const DEPTH_SCORE = 100;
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
  if (hunt.descent) return rateDescent(hunt, hunt.descent);
  if (result !== 'won') return { score: explored(hunt), order: [0, explored(hunt), result ? 0 : 1, arrows] };
  return { score: winScore(hunt), order: [1, -round, arrows, 0] };
}

function winScore({ round, arrows }: Hunt): number {
  return Math.max(WIN_SCORE.least, WIN_SCORE.most - WIN_SCORE.round * round + arrows);
}

/**
 * A team that has not won counts the rounds that it took to reach its depth, so neither a quick loss nor slow play before a
 * cut-off gains anything. In the first cave there are none to count, and the rooms explored take their place.
 */
function rateDescent(hunt: Hunt, { depth, arrivedIn }: Descent): Rating {
  const { result, round, arrows } = hunt;
  if (result === 'won') return { score: winScore(hunt), order: [1, depth, -round, arrows, 0] };
  const pace = depth === 1 ? explored(hunt) : -arrivedIn;
  return { score: depth === 1 ? pace : DEPTH_SCORE * depth + pace, order: [0, depth, pace, arrows, result ? 0 : 1] };
}

/** The rooms of the present cave, apart from the first, in which a hunter has ended a round alive. */
function explored({ log }: Hunt): number {
  const sensed = inPresentCave(log).flatMap((entry) => (entry.type === 'sensed' ? [entry.room] : []));
  return Math.max(0, new Set(sensed).size - 1);
}

function status({ hunt, choices }: Match): TableStatus {
  if (hunt.result) return { progress: 1, action: 0 };
  const inCave = (MOST_PROGRESS * explored(hunt)) / hunt.setUp.rooms;
  const progress = hunt.descent ? (hunt.descent.depth - 1 + inCave) / DEPTHS.length : inCave;
  const sensesQuarry = living(hunt).some(({ room }) =>
    hunt.notes.some((note) => note.room === room && note.warnings?.includes('quarry')),
  );
  const aims = Object.values(choices).some(({ type }) => type === 'shoot');
  return { progress, action: progress + Number(sensesQuarry) + Number(aims) };
}

/** The hunt as it began, which is the same at every table of a repeated cave. */
function cover(match: Match): WumpusView {
  const seats = match.roster.map(({ seat }) => seat);
  const setUp = firstSetUp(match.hunt);
  const hunt = engineOf(setUp.variant).begin(setUp, seats, Random.fromSeed(0));
  return { ...view({ ...match, hunt, choices: {}, marks: [], hints: false }, []), deadline: null };
}
