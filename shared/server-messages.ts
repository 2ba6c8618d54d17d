/** The schemas of protocol.ts's types. Nothing is parsed with them: the build turns them into JSON Schema. */
import { z } from 'zod';
import type { Json } from './json.ts';
import { FORMATS } from './party-protocol.ts';
import type { Patch } from './patch/patch.ts';
import { KEY_SETS, LOOKS, REACTIONS, ROLES, type WireMessage } from './protocol.ts';
import { RANKINGS } from './table-rules.ts';

const json: z.ZodType<Json> = z.json().meta({ id: 'json' });
const patch: z.ZodType<Patch> = z
  .lazy(() =>
    z.union([
      z.null(),
      z.boolean(),
      z.number(),
      z.string(),
      z.tuple([json]),
      z.tuple([z.int(), z.int(), z.string()]),
      z.record(z.string(), patch),
    ]),
  )
  .meta({ id: 'patch' });

const id = z.string();
const ids = z.array(id);
const colour = z.int().min(0).lt(LOOKS);
const held = { member: id.nullable(), bot: id.nullable() };
const yes = z.literal(true).optional();
const left = z.number();

const award = z.union([
  z.object({ kind: z.literal('best-at'), members: ids, game: id }),
  z.object({ kind: z.enum(['most-wins', 'most-matches']), members: ids }),
]);

const feat = { game: id, kind: z.string(), value: z.number(), member: id };

const round = z.object({
  kind: z.enum(['round', 'arena', 'final']),
  ranking: z.enum(RANKINGS),
  left: left.optional(),
  secret: yes,
  finished: z.array(z.object({ id: z.int(), members: ids })).optional(),
  backing: z.object({ left, backers: z.record(id, id) }).optional(),
  points: z.record(id, z.number()).optional(),
});

const schedule = z.object({
  kind: z.enum(['cup', 'night']),
  round: z.int(),
  rounds: z.int().optional(),
  left: left.optional(),
  next: z.object({ step: z.enum(['poll', 'round', 'final', 'podium']), left }).optional(),
  held: yes,
});

const ranking = z.object({
  type: z.literal('ranking'),
  total: z.int(),
  rows: z.array(
    z.object({ place: z.int(), table: z.int().optional(), member: id.optional(), score: z.number(), done: yes }),
  ),
  own: z.int().optional(),
  progress: z.record(z.int(), z.int()).optional(),
});

const results = z.object({
  type: z.literal('results'),
  rows: z.array(
    z.object({
      member: id,
      name: z.string(),
      typedName: z.string().optional(),
      team: z.string().optional(),
      points: z.number(),
      byGame: z.record(id, z.number()),
      matches: z.int(),
      wins: z.int(),
      report: z.record(z.string(), z.array(z.string())),
    }),
  ),
});

const room = z.object({
  type: z.literal('room'),
  code: z.string(),
  host: id.nullable(),
  phase: z.enum(['lobby', 'playing', 'paused', 'over']),
  members: z.array(
    z.object({
      id,
      name: z.string(),
      colour,
      role: z.enum(ROLES),
      away: z.boolean(),
      muted: z.boolean(),
      team: z.int().optional(),
      sittingOut: yes,
    }),
  ),
  departed: z.array(z.object({ id, name: z.string(), colour, removed: z.boolean() })).optional(),
  succession: z.object({ member: id, left: z.number() }).optional(),
  waiting: z.object({ members: ids, left: z.number() }).optional(),
  tables: z.array(z.object({ id: z.int(), members: ids, over: yes, friendly: yes })).optional(),
  table: z.int().optional(),
  covered: yes,
  redeal: z.object({ left }).optional(),
  round: round.optional(),
  schedule: schedule.optional(),
  teams: z.object({ open: z.boolean(), list: z.array(z.object({ name: z.string(), points: z.number() })) }).optional(),
  seats: z.array(z.object({ id, ...held, keys: z.enum(KEY_SETS).optional(), open: z.boolean() })),
  game: id,
  options: z.record(z.string(), json),
  lobby: z
    .object({
      preview: json,
      bots: z.record(id, ids),
      required: ids,
      adjusted: ids.optional(),
      tables: z.int().optional(),
    })
    .optional(),
  match: z
    .object({ number: z.int(), now: z.number(), countdown: z.number(), origin: z.number().optional() })
    .optional(),
  pausedBy: z.enum(['host', 'absence', 'card', 'restart', 'storage']).optional(),
  standings: z
    .array(
      z.object({
        seat: id,
        rank: z.int(),
        score: z.number(),
        ...held,
        played: z.number().optional(),
        left: yes,
      }),
    )
    .optional(),
  cutShort: yes,
  replay: id.optional(),
  settings: z.object({
    locked: z.boolean(),
    listed: z.boolean(),
    party: z.boolean(),
    cards: z.boolean(),
    link: z.int(),
    tables: z.boolean(),
    format: z.enum(FORMATS),
    rounds: z.int(),
    minutes: z.int(),
    chat: z.boolean(),
    friendlyNames: z.boolean(),
    hideCode: z.boolean(),
    hostPlays: z.boolean(),
    keepHost: z.boolean(),
  }),
  night: z
    .object({
      scores: z.array(z.object({ member: id, points: z.number() })),
      awards: z.array(award).optional(),
    })
    .optional(),
  recap: z
    .object({
      feats: z.array(z.object(feat)).optional(),
      gained: z.record(id, z.number()).optional(),
      highlight: z.object({ ...feat, replay: id, at: z.number(), seat: id }).optional(),
    })
    .optional(),
  card: z.object({ left: z.number(), ready: ids }).optional(),
  poll: z.object({ left: z.number(), votes: z.record(id, id), games: ids.optional() }).optional(),
});

const anyMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), member: id, token: z.string(), build: z.string() }),
  room,
  ranking,
  results,
  z.object({ type: z.literal('room-patch'), patch: z.record(z.string(), patch), removed: ids.optional() }),
  z.object({ type: z.literal('view'), tick: z.int(), view: json }),
  z.object({ type: z.literal('patch'), tick: z.int(), patch }),
  z.object({
    type: z.literal('error'),
    code: z.string(),
    message: z.string(),
    details: z.record(z.string(), z.union([z.string(), z.number()])),
  }),
  z.object({ type: z.literal('chat'), id: z.int(), member: id, name: z.string(), colour, text: z.string() }),
  z.object({ type: z.literal('signal'), member: id, signal: json }),
  z.object({ type: z.literal('walk'), member: id, x: z.number(), y: z.number(), jump: z.boolean().optional() }),
  z.object({ type: z.literal('reaction'), member: id, reaction: z.enum(REACTIONS) }),
  z.object({ type: z.literal('clock'), sent: z.number(), now: z.number() }),
  z.object({ type: z.literal('turn'), seat: id, open: z.boolean(), realTime: z.boolean(), pause: z.number() }),
  z.object({ type: z.literal('lag'), members: z.record(id, z.number()) }),
  z.object({ type: z.literal('heartbeat') }),
  z.object({ type: z.literal('ping') }),
]);

/** A type with `readonly` dropped and every field required, so that an optional field on one side only is a difference. */
type Outline<Type> = Json extends Type
  ? 'json'
  : Patch extends Type
    ? 'patch'
    : Type extends readonly (infer Item)[]
      ? Outline<Item>[]
      : Type extends object
        ? { -readonly [Key in keyof Type]-?: [Outline<Type[Key]>] }
        : Type;
type IfSame<One, Other> = [One, Other] extends [Other, One] ? unknown : never;

/** This line fails to compile when the schema and `WireMessage` differ. */
export const serverMessage = anyMessage satisfies IfSame<Outline<z.output<typeof anyMessage>>, Outline<WireMessage>>;
