// Measures every built-in rescue level. Doing nothing and the stored solution are played as whole matches, through the
// game's inputs. The random runs and the timing of steps play the rules' world directly, since there are many thousands.
import { simulate } from '../dist/server/matches/simulation.js';
import { lemmings } from '../dist/shared/games/lemmings/game.js';
import { LEVELS, lookOfLevel } from '../dist/shared/games/lemmings/levels/built-in.js';
import { crewWork } from '../dist/shared/games/lemmings/levels/trials/crew-work.js';
import { leewayOf } from '../dist/shared/games/lemmings/levels/trials/leeway.js';
import { playOut, spareLemmings } from '../dist/shared/games/lemmings/levels/trials/play.js';
import { randomPlayer } from '../dist/shared/games/lemmings/levels/trials/random-player.js';
import { SKILLS, TICKS_PER_SECOND } from '../dist/shared/games/lemmings/view.js';

const RANDOM_RUNS = 200;
const MOST_LEEWAY = 3;
const CREWS = [1, 2, 3, 4, 7, 12];
const HOUR_MS = 3_600_000;

/** Plays the stored solution with the skills dealt out, or with `isIdle` none of it. */
async function playMatch(map, players, isIdle = false) {
  const steps = [];
  const autoplay = (state, now) => {
    const move = lemmings.autoplay(state, now);
    if (move?.input.type !== 'assign') return move;
    if (isIdle) return undefined;
    steps.push({ seat: move.seat, lemming: move.input.lemming, turn: state.play.world.turn });
    return move;
  };
  const options = lemmings.options.parse({ rules: 'rescue', map, crew: true });
  const { state } = await simulate({ ...lemmings, autoplay }, { options, players, seed: 1, until: HOUR_MS });
  const seats = state.roster.map(({ seat }) => seat);
  return { ...state.play, isWon: lemmings.view(state, []).status === 'won', ...crewWork(steps, seats) };
}

async function measure(builtIn) {
  const { id, solution, dealing } = builtIn;
  const matches = {};
  for (const players of CREWS) matches[players] = await playMatch(id, players);
  const { level, world } = matches[1];
  const runs = Array.from({ length: RANDOM_RUNS }, (_, run) => playOut(level, randomPlayer(level, run + 1)));
  const stock = SKILLS.reduce((sum, skill) => sum + level.terms.skills[skill], 0);
  const spent = runs.reduce((sum, { given }) => sum + given.length, 0);
  return {
    level: id,
    rank: lookOfLevel(builtIn),
    idle: (await playMatch(id, 1, true)).isWon ? 'WINS' : 'loses',
    'random wins': runs.filter(({ status }) => status === 'won').length,
    'stock they use': `${Math.round((100 * spent) / RANDOM_RUNS / stock)}%`,
    solution: CREWS.every((players) => matches[players].isWon) ? 'wins' : 'LOSES',
    steps: solution.length,
    seconds: Math.round(world.turn / TICKS_PER_SECOND),
    spare: spareLemmings(level, world),
    'tightest, ticks': Math.min(...leewayOf(level, solution, MOST_LEEWAY).map(({ early, late }) => early + 1 + late)),
    ...(dealing && {
      'fewest of 3, 4': `${matches[3].fewest}, ${matches[4].fewest}`,
      'overlap of 3, 4': `${matches[3].overlap}, ${matches[4].overlap}`,
    }),
  };
}

const rows = {};
for (const [place, level] of LEVELS.entries()) rows[place + 1] = await measure(level);
console.log(`${RANDOM_RUNS} random runs a level. Each solution is played by crews of ${CREWS.join(', ')}.`);
console.table(rows);
