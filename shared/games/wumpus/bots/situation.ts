/** The bots' assessment of the hunt, including the choices already made this round. */
import { VARIANTS } from '../variants.ts';
import type { HunterView, RoomId, WumpusView } from '../view.ts';
import { type Chances, chanceIn, normalized } from './chances.ts';
import { type Beliefs, beliefsOf } from './odds.ts';

export type Situation = {
  readonly view: WumpusView;
  readonly beliefs: Beliefs;
  readonly living: readonly HunterView[];
  /** The living people who are not away. */
  readonly people: readonly HunterView[];
  /** The living hunters that bots play. */
  readonly bots: readonly HunterView[];
  /** The arrows left after the shots already chosen. */
  readonly arrows: number;
  /** The quarry's probabilities, assuming that those shots miss. */
  readonly quarry: Chances;
  /** The fraction of the team's chance of winning that is lost if one hunter dies. */
  readonly stake: number;
  /** By room number, the expected fraction of the chance of winning that is lost by entering the room. */
  readonly risks: Chances;
};

/** The approximate chance of winning with 0, 1, 2... arrows, if the team is not stuck. Tuned with bench/wumpus.js. */
const WIN_CHANCES = [0, 0.8, 0.9, 0.94, 0.96, 0.97, 0.975, 0.98];

export function winChanceWith(arrows: number): number {
  return WIN_CHANCES[arrows] ?? 0;
}

export function situationOf(view: WumpusView, self: HunterView): Situation {
  const beliefs = beliefsOf(view);
  const living = view.hunters.filter(({ alive }) => alive);
  const bots = living.filter((hunter) => hunter === self || hunter.bot);
  const people = living.filter((hunter) => !bots.includes(hunter) && !hunter.away);
  const shots = living.flatMap((hunter) => (hunter !== self && hunter.choice?.type === 'shoot' ? hunter.choice : []));
  const covered = shots.flatMap(({ path }) => path);
  const quarry = normalized(beliefs.quarry.map((chance, room) => (covered.includes(room) ? 0 : chance)));
  const arrows = view.arrows - shots.length;
  const stake = 1 / (bots.length + people.length) ** 2;
  return { view, beliefs, living, people, bots, arrows, quarry, stake, risks: risksOf(view, beliefs, stake) };
}

/** The room that a hunter's choice leads to, ignoring hazards. */
export function destinationOf({ room, choice }: HunterView): RoomId {
  return choice?.type === 'move' ? choice.room : room;
}

function risksOf({ variant, cave, arrows }: WumpusView, beliefs: Beliefs, stake: number): Chances {
  const bumpKills = VARIANTS[variant].bumpedQuarry === 'kills' ? 1 : 1 / 4;
  const arrowWorth = 1 - winChanceWith(arrows - 1) / winChanceWith(arrows);
  const onFoot = beliefs.pit.map(
    (pit, room) =>
      stake * (pit + bumpKills * chanceIn(beliefs.quarry, [room])) + arrowWorth * chanceIn(beliefs.lusers, [room]),
  );
  const landing = onFoot.reduce((sum, risk) => sum + risk, 0) / cave.length;
  // Bats cost more than one landing's risk, because the hunter usually has to take further risks from there.
  return onFoot.map((risk, room) => Math.min(1, risk + 2.5 * landing * chanceIn(beliefs.bats, [room])));
}
