import { z } from 'zod';
import { ALL_ADAPTERS } from '../server/cli/firewall.ts';
import { addressRanges, baseUrl, someText } from '../server/cli/values.ts';
import { MOST_ROOMS } from '../server/rooms/codes.ts';
import type { ServerOptions } from '../server/server.ts';
import { problemOf } from '../shared/client-messages.ts';

/** Text that is read as the command line reads it. */
function flag<Value>(read: (text: string) => Value): z.ZodType<Value, string> {
  return z.string().transform((text, context) => {
    try {
      return read(text);
    } catch (error) {
      context.addIssue((error as Error).message);
      return z.NEVER;
    }
  });
}

const settings = z.strictObject({
  port: z.int().min(0).max(65_535).default(3000),
  host: flag(someText).default(ALL_ADAPTERS),
  publicUrl: flag(baseUrl).optional(),
  data: flag(someText).optional(),
  database: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Give a URL such as postgres://user:password@host/lantern.')
    .optional(),
  nodeUrl: flag(baseUrl)
    .refine(({ protocol }) => protocol === 'http:', 'Nodes reach each other over plain HTTP.')
    .optional(),
  password: flag(someText).optional(),
  trustProxy: z
    .array(flag(addressRanges))
    .transform((ranges) => ranges.flat())
    .optional(),
  maxRooms: z.int().min(1).max(MOST_ROOMS).optional(),
  maxPerAddress: z.int().min(1).optional(),
  maxLoad: z.int().min(1).max(100).optional(),
});

export function readSettings(options: unknown): ServerOptions {
  const { data, error } = settings.safeParse(options);
  if (error) throw new TypeError(`createServer: ${problemOf(error).problem}`);
  return data;
}
