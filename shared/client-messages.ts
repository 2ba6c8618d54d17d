import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { listSchema } from './list-schema.ts';
import { FORMATS } from './party-protocol.ts';
import { KEY_SETS, LOOKS, PROTOCOL, REACTIONS, ROLES } from './protocol.ts';

const id = z.string().max(64);
export const deviceSecret = z.string().min(16).max(128);
const options = z.record(z.string(), z.unknown());

function message<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields });
}

const hello = message('hello', {
  protocol: z.literal(PROTOCOL),
  name: z.string().default(''),
  token: z.string().max(128).optional(),
  device: deviceSecret.optional(),
  language: z.string().max(35).optional(),
  look: z
    .int()
    .min(0)
    .max(LOOKS - 1)
    .optional(),
  role: z.enum(ROLES).optional(),
  patches: z.boolean().default(true),
  roomPatches: z.boolean().default(false),
  pings: z.boolean().default(false),
  ranking: z.boolean().default(false),
});

const signal = message('signal', { signal: z.unknown() });
const react = message('react', { reaction: z.enum(REACTIONS) });
const axis = z.number().min(-1).max(1);
const walk = message('walk', { x: axis, y: axis, jump: z.boolean().optional() });
const lag = message('lag', {});
const results = message('results', {});
const pong = message('pong', {});
const clock = message('clock', { sent: z.number() });
const visibility = message('visibility', { hidden: z.boolean() });

const settings = z.strictObject({
  locked: z.boolean().exactOptional(),
  listed: z.boolean().exactOptional(),
  party: z.boolean().exactOptional(),
  cards: z.boolean().exactOptional(),
  link: z.int().min(0).max(99).exactOptional(),
  tables: z.boolean().exactOptional(),
  format: z.enum(FORMATS).exactOptional(),
  rounds: z.int().min(1).max(LIMITS.cupRounds).exactOptional(),
  minutes: z.int().min(1).max(LIMITS.arenaMinutes).exactOptional(),
  chat: z.boolean().exactOptional(),
  friendlyNames: z.boolean().exactOptional(),
  hideCode: z.boolean().exactOptional(),
  hostPlays: z.boolean().exactOptional(),
  keepHost: z.boolean().exactOptional(),
});

/** Everything that a client may send. Fields that a message does not list are ignored. */
export const clientMessage = z.discriminatedUnion('type', [
  hello,
  signal,
  react,
  walk,
  lag,
  results,
  pong,
  clock,
  visibility,
  message('input', { seat: id, input: z.unknown() }),
  message('turn', { seat: id }),
  message('sit', { seat: id, keys: z.enum(KEY_SETS).optional() }),
  message('stand', { seat: id }),
  message('chat', { text: z.string() }),
  message('rename', { name: z.string() }),
  message('vote', { game: id }),
  message('ready', {}),
  message('leave', {}),
  message('play', {}),
  message('sit-out', {}),
  message('watch', { table: z.int().nullable() }),
  message('back', { member: id }),
  message('team', { team: z.int(), member: id.optional() }),
  // The host's:
  message('choose', { game: id, options: options.optional() }),
  message('configure', { options }),
  message('bot', { seat: id, bot: id.nullable() }),
  message('reserve', { seat: id, bot: id.optional(), keys: z.enum(KEY_SETS).optional() }),
  message('start', { options: options.optional() }),
  message('pause', {}),
  message('resume', {}),
  message('stop', {}),
  message('finish', {}),
  message('night', {
    minutes: z.int().min(1).max(LIMITS.nightMinutes),
    games: listSchema(z.array(id).min(1).max(64)).optional(),
  }),
  message('cancel', {}),
  message('teams', { names: listSchema(z.array(z.string()).max(LIMITS.teams)), open: z.boolean().default(false) }),
  message('shuffle', {}),
  message('poll', {}),
  message('podium', {}),
  message('reset-scores', {}),
  message('settings', { settings }),
  message('hand-over', { member: id }),
  message('mute', { member: id, muted: z.boolean().default(true) }),
  message('remove', { member: id }),
  message('admit', { member: id }),
]);

export type ClientMessage = z.input<typeof clientMessage>;
export type Hello = z.output<typeof hello>;
export type Signal = z.output<typeof signal | typeof react | typeof walk>;
/** Messages that are about the connection, or only ask for something. */
export type LinkMessage = z.output<typeof lag | typeof results | typeof pong | typeof clock | typeof visibility>;
/** What a member asks of the room once they are in. */
export type Command = Exclude<z.output<typeof clientMessage>, Hello | Signal | LinkMessage>;

/** Whether a message is only relayed. Such messages have a rate limit of their own, and are dropped rather than delayed. */
export function isSignal(message: { readonly type: string }): message is Signal {
  return message.type === 'signal' || message.type === 'react' || message.type === 'walk';
}

/** The first problem with a value, cut to a short line because it may quote the sender's text. */
export function problemOf({ issues: [issue] }: z.ZodError): { problem: string } {
  const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  return { problem: `${where}${issue?.message}`.slice(0, 300) };
}
