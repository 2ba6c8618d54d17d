/** A server's settings, and the one check of them. The command line and `createServer` both use it. */
import { isIP } from 'node:net';
import { z } from 'zod';
import { LIMITS } from '../shared/limits.ts';
import { MOST_ROOMS } from '../shared/room-code.ts';

export interface ServerSettings {
  /** 3000 by default. 0 picks any free port. */
  readonly port?: number;
  /** The address to listen on. By default, every IPv4 address of the machine. */
  readonly host?: string;
  /** Where players reach the server, behind a proxy or in a container. It may have a path. */
  readonly publicUrl?: string;
  /** A public address beside the LAN addresses, such as a tunnel's, for guests who are elsewhere. It may have a path. */
  readonly inviteUrl?: string;
  /** The folder for rooms, replays and high scores. With neither this nor `database`, they are kept in memory. */
  readonly data?: string;
  /** A `postgres://` URL, used instead of `data`. Several nodes can share the database. */
  readonly database?: string;
  /** Where the other nodes reach this one. By default, its first LAN address. */
  readonly nodeUrl?: string;
  /** A folder of word lists, mazes and maps that every host is offered. Links in it are not followed. */
  readonly shelf?: string;
  /** Required to create a room. Joining one needs only its code. */
  readonly password?: string;
  /** The addresses or ranges of proxies whose `X-Forwarded-For` is trusted. */
  readonly trustProxy?: readonly string[];
  readonly maxRooms?: number;
  /** The limit on sockets, and on rooms, from one address. */
  readonly maxPerAddress?: number;
  /** The event loop utilization, in percent, above which new rooms are refused. */
  readonly maxLoad?: number;
}

export const ALL_INTERFACES = '0.0.0.0';

export const DEFAULT_SETTINGS = {
  port: 3000,
  host: ALL_INTERFACES,
  maxRooms: LIMITS.rooms,
  maxPerAddress: LIMITS.perAddress,
  maxLoad: LIMITS.load,
} satisfies ServerSettings;

export function integerSchema(min: number, max?: number): z.ZodType<number> {
  const error = `Give a whole number from ${min} ${max === undefined ? 'up' : `to ${max}`}.`;
  return z
    .int(error)
    .min(min, error)
    .max(max ?? Number.MAX_SAFE_INTEGER, error);
}

/** An empty value is refused because it usually comes from a shell variable that was never set. */
export const textSchema: z.ZodType<string> = z.string().regex(/\S/, 'It is empty.');

/** The output ends in `/`, and has no credentials, query or fragment. */
export const baseUrlSchema: z.ZodType<string> = z
  .string()
  .refine(
    (text) => /^https?:\/\//i.test(text) && URL.canParse(text),
    'Give a URL such as http://192.168.1.20:3000/ or https://example.org/games/.',
  )
  .transform((text) => {
    const { origin, pathname } = new URL(text);
    return origin + pathname.replace(/\/?$/, '/');
  });

/** The server takes a base URL's path off every request, so one of these would hide its routes on the LAN. */
const OWN_PATH = /^https?:\/\/[^/]+\/(api|assets|clients|me|r|records|replay|season|tv|ws)\//;

const addressList = z
  .string()
  .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
  .refine(
    (ranges) => ranges.length > 0 && ranges.every(isAddressOrRange),
    'Give IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8.',
  );

function isAddressOrRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

/** No message repeats the value, because `database` and `password` hold secrets. */
export const SETTING_SCHEMAS: { readonly [Name in keyof Required<ServerSettings>]: z.ZodType<ServerSettings[Name]> } = {
  port: integerSchema(0, 65_535),
  host: textSchema,
  publicUrl: baseUrlSchema,
  inviteUrl: baseUrlSchema.refine(
    (url) => !OWN_PATH.test(url),
    'Its path starts like one of Lantern’s own. Give the address of the home page, such as https://example.org/games/.',
  ),
  data: textSchema,
  database: z.string().regex(/^postgres(ql)?:\/\//, 'Give a URL such as postgres://user:password@host/lantern.'),
  nodeUrl: baseUrlSchema.refine(
    (url) => url.startsWith('http:'),
    'Nodes reach each other over plain HTTP, so give a URL that starts with http://.',
  ),
  shelf: textSchema,
  password: textSchema,
  trustProxy: z.array(addressList).transform((lists) => lists.flat()),
  maxRooms: integerSchema(1, MOST_ROOMS),
  maxPerAddress: integerSchema(1),
  maxLoad: integerSchema(1, 100),
};

export const settingsSchema: z.ZodType<ServerSettings> = z.strictObject(SETTING_SCHEMAS).partial();
