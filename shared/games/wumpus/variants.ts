/** The rule differences between the variants. The rest of the descent is in descent/, and texts and art are in the clients. */
import { DEPTHS, type Depth } from './descent/depths.ts';
import type { DangerKind, VariantName } from './view.ts';

export interface Variant {
  /** The lowest room number. */
  readonly firstRoom: number;
  /** The offset on the middle ring of the first outer room's tunnel. It reproduces each original game's numbering. */
  readonly twist: number;
  /** The most rooms in a shot's path. At 1 a shot cannot stray, so a room that is not adjacent is refused. */
  readonly reach: number;
  /** In the order of their warnings. */
  readonly kinds: readonly DangerKind[];
  readonly bumpedQuarry: 'wakes' | 'kills';
  readonly announcesQuarry: boolean;
  /** Whether all bats go to new rooms before the hunter that they carry lands. */
  readonly batsMove: boolean;
  readonly landing: 'other-room' | 'any-room';
  /** Whether different kinds may start in one room. */
  readonly kindsShareRooms: boolean;
  /** From `fromRound` on, after each round and with this chance, all hazards of one kind move to empty rooms. */
  readonly shifts: { readonly fromRound: number; readonly chance: number } | null;
  /** The caves of a hunt that has several. */
  readonly depths?: readonly Depth[];
}

const classic: Variant = {
  firstRoom: 1,
  twist: 2,
  reach: 5,
  kinds: ['quarry', 'pit', 'bats'],
  bumpedQuarry: 'wakes',
  announcesQuarry: false,
  batsMove: false,
  landing: 'other-room',
  kindsShareRooms: false,
  shifts: null,
};

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  classic,
  castle: {
    firstRoom: 0,
    twist: 0,
    reach: 1,
    kinds: ['quarry', 'bats', 'pit'],
    bumpedQuarry: 'kills',
    announcesQuarry: true,
    batsMove: true,
    landing: 'any-room',
    kindsShareRooms: true,
    shifts: null,
  },
  superhack: { ...classic, kinds: ['quarry', 'pit', 'bats', 'lusers'], shifts: { fromRound: 10, chance: 1 / 20 } },
  descent: { ...classic, reach: 2, bumpedQuarry: 'kills', depths: DEPTHS },
};

export const VARIANT_NAMES = Object.keys(VARIANTS) as [VariantName, ...VariantName[]];
/** The variants of one cave, whose size is an option. */
export const ONE_CAVE_VARIANTS = VARIANT_NAMES.filter((name) => !VARIANTS[name].depths);
export const CAVE_SIZES = [20, 40, 60] as const;

/** There is one quarry, and each other kind of the variant is in one room of ten, unless its depth says otherwise. */
export function countOf(kind: DangerKind, variant: Variant, rooms: number): number {
  if (!variant.kinds.includes(kind)) return 0;
  if (kind === 'quarry') return 1;
  const depth = variant.depths?.find((other) => other.rooms === rooms);
  return depth && kind !== 'lusers' ? depth[kind] : rooms / 10;
}

export function quiverFor(rooms: number): number {
  return 4 + rooms / 20;
}
