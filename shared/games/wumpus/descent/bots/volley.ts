/** Whether a bot shoots, and where. */
import { chanceIn } from '../../bots/chances.ts';
import { best } from '../../bots/routes.ts';
import { tunnelsOf } from '../../cave.ts';
import type { HunterView, RoomId } from '../../view.ts';
import { isActive, type Outlook } from './outlook.ts';

type Path = readonly RoomId[];
/** `chance` is what the shot adds to the chance of felling the wumpus in this round. */
export type Aim = { readonly path: Path; readonly chance: number };

/** By the number of arrows to spare, the least chance for which a bot shoots. */
const LEAST_CHANCE = [0.9, 0.6, 0.5, 0.45];
/** With this much oil for each cave to go, or less, a bot is in a hurry. */
const SHORT_OF_OIL = 2;
/** So it is after this many rounds with nothing sniffed. */
const PATIENCE = 3;
/** In a hurry, the least chance is multiplied by this. */
const HURRY = 0.5;

/** Every path from a hunter's room that has no teammate in it, each before its continuations. */
function pathsOf({ view }: Outlook, { room: start }: HunterView): Path[] {
  const occupied = view.hunters.filter(({ alive }) => alive).map(({ room }) => room);
  const paths: Path[] = [[]];
  for (const path of paths) {
    if (path.length === view.reach) continue;
    for (const room of tunnelsOf(view.cave, path.at(-1) ?? start))
      if (!occupied.includes(room) && !path.includes(room)) paths.push([...path, room]);
  }
  return paths.slice(1);
}

function chosenPaths({ partners }: Outlook): Path[] {
  return partners.flatMap(({ choice }) => (choice?.type === 'shoot' ? [choice.path] : []));
}

/** The chance that enough of these shots pass through the wumpus's room. */
function chanceOfFelling({ beliefs, descent }: Outlook, paths: readonly Path[]): number {
  const rooms = [...new Set(paths.flat())];
  const covered = rooms.filter((room) => paths.filter((path) => path.includes(room)).length >= descent.hitsNeeded);
  return chanceIn(beliefs.quarry, covered);
}

/** The chance that the shots which partners have chosen are enough. */
export function chanceSoFar(outlook: Outlook): number {
  return chanceOfFelling(outlook, chosenPaths(outlook));
}

/** A hunter's best shot. The first of two arrows is valued with the best second one that any of `seconds` has. */
export function bestAim(outlook: Outlook, hunter: HunterView, seconds: readonly HunterView[] = []): Aim | undefined {
  const chosen = chosenPaths(outlook);
  const already = chanceOfFelling(outlook, chosen);
  const mayHit = (path: Path): boolean => (outlook.beliefs.quarry[path.at(-1) ?? 0] ?? 0) > 0;
  const replies = [[], ...seconds.flatMap((second) => pathsOf(outlook, second).filter(mayHit))];
  const aims = pathsOf(outlook, hunter)
    .filter(mayHit)
    .map((path) => ({
      path,
      chance: Math.max(...replies.map((reply) => chanceOfFelling(outlook, [...chosen, path, reply]))) - already,
    }));
  return best(aims, ({ chance }) => chance);
}

/** The arrows beyond those that the wumpuses still to come need, counting on one from each deeper cave. */
export function spareArrows({ view, descent }: Outlook): number {
  const forLast = view.hunters.filter(({ away }) => !away).length > 1 ? 2 : 1;
  const lying = descent.loot.filter(({ kind }) => kind === 'arrows').length;
  return descent.depth === descent.depths ? view.arrows + lying - descent.hitsNeeded : view.arrows - forLast;
}

export function chooseShot(outlook: Outlook): Aim | undefined {
  const { view, descent, self, others, partners } = outlook;
  const chosen = chosenPaths(outlook).length;
  const toGo = Math.max(1, descent.hitsNeeded - chosen);
  if (view.arrows - chosen < toGo) return undefined;
  const undecided = others.filter((other) => !(partners.includes(other) && other.choice) && isActive(outlook, other));
  const aim = bestAim(outlook, self, toGo > 1 ? undecided : []);
  if (!aim || aim.chance <= 0) return undefined;
  // The first of two arrows is wasted without the second.
  if (chosen > 0 && chosen < descent.hitsNeeded) return aim;
  if (aim.chance < leastChance(outlook, chosen)) return undefined;
  const isBetter = (other: HunterView): boolean => (bestAim(outlook, other)?.chance ?? 0) > aim.chance;
  return toGo === 1 && partners.some((other) => other.bot && !other.choice && isBetter(other)) ? undefined : aim;
}

function leastChance(outlook: Outlook, chosen: number): number {
  const { oil, depth, depths, hitsNeeded } = outlook.descent;
  if (oil === 1) return 0;
  const spare = Math.floor((spareArrows(outlook) - chosen) / hitsNeeded);
  const isShort = oil <= SHORT_OF_OIL * (depths - depth + 1);
  const { log, round } = outlook.view;
  const sniffed = log.findLast((entry) => entry.type === 'sensed' && entry.senses?.includes('quarry'));
  const isStuck = round - (sniffed?.round ?? 0) > PATIENCE;
  return (LEAST_CHANCE[Math.max(0, spare)] ?? Math.min(...LEAST_CHANCE)) * (isShort || isStuck ? HURRY : 1);
}
