/** Where a bot walks. Each room is worth what the bot would learn, pick up or be able to do there. */
import { chanceIn } from '../../bots/chances.ts';
import { best } from '../../bots/routes.ts';
import { destinationOf } from '../../bots/situation.ts';
import { stepsFrom, tunnelsOf } from '../../cave.ts';
import type { DangerKind, HunterView, Loot, RoomId } from '../../view.ts';
import { HARM, type Outlook, waysFrom } from './outlook.ts';
import { spareArrows } from './volley.ts';

/** In rounds saved. */
const WORTH = {
  /** For each unit of variance that a sense would settle. */
  sensing: { quarry: 14, pit: 3, bats: 1 },
  arrow: 4,
  rescue: 7,
  /** For being within shot of a sleeping wumpus whose room is certain. The last one counts double. */
  post: 3,
};
/** What is a round further off is worth this share. */
const DISCOUNT = 0.72;
/** An errand that a partner can do sooner keeps this share of its worth. */
const TAKEN = 0.2;
/** Sensing a room that a partner might step into blindly is worth this many times as much. */
const ESCORT = 2;
/** This share of a step's risk counts even when there is nothing to lose time on, so that an idle bot does not gamble. */
const CAUTION = 0.1;
/** A longer line of fire is more likely to have a teammate in it, so a post at full reach keeps this share. */
const LONG_LINE = 0.7;

/** A reason to go to a room. `by` says which teammates could see to it instead. */
type Errand = { readonly worth: number; by(teammate: HunterView): boolean };

const ANYONE = (): boolean => true;

/** The room to be in after this round, which may be the bot's own. */
export function chooseRoom(outlook: Outlook): RoomId {
  const { self, partners, risks } = outlook;
  const rivals = partners.map((partner) => ({ partner, costTo: costsFor(outlook, partner) }));
  const posts = postsOf(outlook);
  const worthOf = (room: RoomId, cost: number): number =>
    errandsAt(outlook, room).reduce((sum, { worth, by }) => {
      const isTaken = rivals.some(({ partner, costTo }) => by(partner) && costTo(room) < cost);
      return sum + worth * (isTaken ? TAKEN : 1);
    }, posts[room] ?? 0);

  const steps = [self.room, ...self.tunnels].flatMap((step) => {
    const risk = step === self.room ? 0 : (risks[step] ?? 0);
    if (isDeadly(outlook, step)) return [];
    const prospects = [...waysFrom(outlook, step)].map(
      ([room, { cost }]) => worthOf(room, 1 + risk + cost) * DISCOUNT ** (risk + cost),
    );
    return { step, value: Math.max(...prospects) * (1 - threatTo(outlook, step)) - CAUTION * risk };
  });
  return best(steps, ({ value }) => value)?.step ?? self.room;
}

function isDeadly({ beliefs }: Outlook, room: RoomId): boolean {
  return beliefs.pit[room] === 1 || beliefs.quarry[room] === 1;
}

/** What it costs a partner to reach each room, given their choice. Their step counts as just under a round, so they win a tie. */
function costsFor(outlook: Outlook, partner: HunterView): (room: RoomId) => number {
  const ways = waysFrom(outlook, destinationOf(partner));
  return (room) => {
    const cost = ways.get(room)?.cost ?? Infinity;
    return partner.choice ? cost + 0.99 : Math.max(1, cost);
  };
}

/** The share of a room's worth that is lost because the wumpus may walk into it at the end of this round. */
function threatTo({ view, descent, beliefs, partners }: Outlook, room: RoomId): number {
  const stirs = descent.roamsIn === 1 || partners.some(({ choice }) => choice?.type === 'shoot');
  const chance = stirs ? chanceIn(beliefs.quarry, tunnelsOf(view.cave, room)) / 3 : 0;
  return 1 - DISCOUNT ** (HARM.quarry * chance);
}

function errandsAt(outlook: Outlook, room: RoomId): Errand[] {
  const { view, descent, self } = outlook;
  const scouting = (self.senses ?? []).map((kind) => ({
    worth: scoutingWorth(outlook, room, kind),
    by: ({ senses }: HunterView) => !!senses?.includes(kind),
  }));
  const loot = descent.loot.filter((item) => item.room === room).map((item) => lootWorth(outlook, item));
  const fallen = view.hunters.filter(({ alive, away, tunnels }) => !alive && !away && tunnels.includes(room));
  const rescues = fallen.map(() => WORTH.rescue);
  return [...scouting, ...[...loot, ...rescues].map((worth) => ({ worth, by: ANYONE }))];
}

export function lootWorth(outlook: Outlook, { kind, amount }: Loot): number {
  return kind === 'oil' ? amount : (amount * WORTH.arrow) / (1 + Math.max(0, spareArrows(outlook)) / 2);
}

function scoutingWorth(outlook: Outlook, room: RoomId, kind: DangerKind): number {
  const { view, beliefs, descent, partners } = outlook;
  const note = view.notes.find((other) => other.room === room);
  if (kind === 'lusers' || (note?.warnings && !note.stale.includes(kind))) return 0;
  const tunnels = tunnelsOf(view.cave, room);
  const variance = (chance: number): number => chance * (1 - chance);
  if (kind === 'quarry') {
    // What is learnt of a wumpus that is about to move is soon out of date.
    return WORTH.sensing.quarry * variance(chanceIn(beliefs.quarry, tunnels)) * (descent.roamsIn === 1 ? 0.5 : 1);
  }
  // A room matters more if a partner who cannot sense this danger is next to it.
  const exposed = partners
    .filter(({ senses }) => !senses?.includes(kind))
    .flatMap((partner) => tunnelsOf(view.cave, destinationOf(partner)));
  const doubts = tunnels.map((next) => variance(beliefs[kind][next] ?? 0) * (exposed.includes(next) ? ESCORT : 1));
  return WORTH.sensing[kind] * doubts.reduce((sum, doubt) => sum + doubt, 0);
}

/** By room number, the worth of standing within shot of the wumpus. It counts for more once the wumpus is pinned down. */
function postsOf({ view, beliefs, descent }: Outlook): number[] {
  const posts: number[] = [];
  if (view.arrows < descent.hitsNeeded) return posts;
  const worth = WORTH.post * (descent.roamsIn === null ? 1 : 2) * Math.sqrt(Math.max(...beliefs.quarry));
  for (const { room: lair } of view.cave) {
    const chance = beliefs.quarry[lair] ?? 0;
    if (chance === 0) continue;
    for (const [room, steps] of stepsFrom(view.cave, lair)) {
      if (steps > 0 && steps <= view.reach)
        posts[room] = (posts[room] ?? 0) + worth * chance * (steps === view.reach ? LONG_LINE : 1);
    }
  }
  return posts;
}
