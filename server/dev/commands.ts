import { z } from 'zod';
import { DEV_LIMITS, type DevCommand } from '../../shared/dev-protocol.ts';

const commandSchema: z.ZodType<DevCommand> = z.union([
  z.object({ type: z.enum(['start', 'lobby', 'pause', 'play', 'forward', 'back', 'replay', 'add', 'dismiss']) }),
  z.object({ type: z.literal('go'), step: z.int() }),
  z.object({ type: z.literal('leave'), player: z.string() }),
  z.object({ type: z.literal('drop'), player: z.string(), dropped: z.boolean() }),
  z.object({ type: z.literal('lag'), ms: z.int().min(0).max(DEV_LIMITS.lagMs) }),
  z.object({ type: z.literal('forms'), on: z.boolean() }),
  z.object({ type: z.literal('configure'), options: z.record(z.string(), z.unknown()) }),
  z.object({ type: z.literal('bot'), seat: z.string(), bot: z.string().nullable() }),
  z.object({ type: z.literal('threw'), edition: z.string(), where: z.string(), error: z.string(), stack: z.string() }),
]);

export function readCommand(text: string): DevCommand | undefined {
  try {
    return commandSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
