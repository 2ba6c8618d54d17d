import { z } from 'zod';
import { CAVE_SIZES, VARIANT_NAMES } from './variants.ts';

export const options = z.strictObject({
  variant: z.enum(VARIANT_NAMES).default('classic'),
  /** A descent ignores it. */
  rooms: z.literal(CAVE_SIZES).default(20),
  /** Seconds per round, when more than one person plays. */
  deadline: z.int().min(1).max(600).default(30),
  hints: z.boolean().default(true),
  /** Starts as the room's last hunt did, if that had this variant and size. */
  sameCave: z.boolean().default(false).meta({ once: true }),
});

export type Options = z.infer<typeof options>;
