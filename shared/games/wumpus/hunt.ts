/** The full state of a hunt, including hidden information, but without players or timing. */
import type { SeatId } from '../../game.ts';
import { Random, type RandomState } from '../../random.ts';
import { type Cave, caveOf } from './cave.ts';
import { updateNotes } from './notes.ts';
import { countOf, quiverFor, VARIANTS } from './variants.ts';
import type { DangerKind, HuntEvent, LogEntry, Loot, Note, Placement, Result, RoomId, VariantName } from './view.ts';

export type Hunter = {
  readonly seat: SeatId;
  readonly room: RoomId;
  readonly alive: boolean;
  /** In a descent: the sense that was dealt to this hunter for this cave. */
  readonly sense?: DangerKind;
  /** In a descent: how many rounds have ended since this hunter fell. */
  readonly roundsDown?: number;
};

/** The starting positions, which are enough to replay the same cave. */
export type SetUp = {
  readonly variant: VariantName;
  readonly rooms: number;
  readonly start: RoomId;
  readonly placement: Placement;
  readonly loot?: readonly Loot[];
  /** The first cave of a descent holds the others. */
  readonly below?: readonly SetUp[];
};

export type Descent = {
  readonly first: SetUp;
  /** From 1. */
  readonly depth: number;
  /** The round in which the team reached this depth. */
  readonly arrivedIn: number;
  readonly oil: number;
  readonly oilAtStart: number;
  readonly loot: readonly Loot[];
  /** The rounds until the wumpus moves, or `null` if it sleeps. */
  readonly roamsIn: number | null;
  readonly tracks: RoomId | null;
  readonly away: readonly SeatId[];
  readonly idle: readonly SeatId[];
  readonly choices: number;
  readonly waits: number;
};

export type Hunt = {
  /** In a descent, that of the present cave. */
  readonly setUp: SetUp;
  readonly placement: Placement;
  readonly quarryPath: readonly RoomId[];
  /** The number of draws must never depend on hidden state, or the visible draws would leak it. */
  readonly random: RandomState;
  /** In seat order. */
  readonly hunters: readonly Hunter[];
  /** Where a living hunter was when the team last changed. */
  readonly lastRoom?: RoomId;
  readonly arrows: number;
  readonly round: number;
  readonly notes: readonly Note[];
  readonly log: readonly LogEntry[];
  readonly result: Result | null;
  readonly descent?: Descent;
};

export function drawSetUp(name: VariantName, rooms: number, random: Random): SetUp {
  const variant = VARIANTS[name];
  const [start = 0, ...free] = random.shuffled(caveOf(name, rooms).map(({ room }) => room));
  const place = (kind: DangerKind): RoomId[] =>
    (variant.kindsShareRooms ? random.shuffled(free) : free).splice(0, countOf(kind, variant, rooms));
  const placement = { quarry: place('quarry'), pit: place('pit'), bats: place('bats'), lusers: place('lusers') };
  return { variant: name, rooms, start, placement };
}

/** A hunt with nobody in it yet. */
export function emptyHunt(setUp: SetUp, random: Random): Hunt {
  return {
    setUp,
    placement: setUp.placement,
    quarryPath: setUp.placement.quarry,
    random: random.state,
    hunters: [],
    arrows: quiverFor(setUp.rooms),
    round: 0,
    notes: [],
    log: [],
    result: null,
  };
}

export function caveIn({ setUp }: Hunt): Cave {
  return caveOf(setUp.variant, setUp.rooms);
}

export function holds(hunt: Hunt, room: RoomId, kind: DangerKind): boolean {
  return hunt.placement[kind].includes(room);
}

export function living(hunt: Hunt): Hunter[] {
  return hunt.hunters.filter((hunter) => hunter.alive);
}

export function livingHunter(hunt: Hunt, seat: SeatId): Hunter | undefined {
  return hunt.hunters.find((hunter) => hunter.seat === seat && hunter.alive);
}

export function withHunter(hunt: Hunt, seat: SeatId, change: Partial<Hunter>): Hunt {
  return { ...hunt, hunters: hunt.hunters.map((hunter) => (hunter.seat === seat ? { ...hunter, ...change } : hunter)) };
}

/** Runs `take` with the hunt's generator, and returns the hunt with the generator advanced. */
export function draw<Drawn>(hunt: Hunt, take: (random: Random) => Drawn): [Hunt, Drawn] {
  const random = new Random(hunt.random);
  const drawn = take(random);
  return [{ ...hunt, random: random.state }, drawn];
}

/** Appends an event to the log, and updates the shared map. */
export function logEvent(hunt: Hunt, event: HuntEvent): Hunt {
  return { ...hunt, log: [...hunt.log, { round: hunt.round, ...event }], notes: updateNotes(hunt.notes, event) };
}
