import { z } from 'zod';
import type { Registration } from '../../shared/game.ts';
import { checkRegistration, checkSettings, someOptions } from './arguments.ts';
import type { OpenParty } from './party-types.ts';
import { GameRig } from './room/game-rig.ts';
import { openParty } from './room/open-party.ts';

export interface PartySettings<Options = unknown, Names extends readonly string[] = string[]> {
  readonly options?: Partial<Options>;
  /** Who joins after the host. */
  readonly names?: Names;
  /** The same seed gives the same matches. The default is 1. */
  readonly seed?: number;
}

async function open<Options, Input, View, const Names extends readonly string[] = []>(
  game: Registration<Options, unknown, Input, View>,
  settings: PartySettings<NoInfer<Options>, Names> = {},
): Promise<OpenParty<Input, View, Names>> {
  checkRegistration('Party', game);
  checkSettings('Party', settings, { options: someOptions, names: z.array(z.string()), seed: z.int() });
  const { options = {}, names = [], seed = 1 } = settings;
  return (await openParty(new GameRig([game]), options, names, seed)) as OpenParty<Input, View, Names>;
}

function of<Options, Input, View, Names extends string[]>(
  game: Registration<Options, unknown, Input, View>,
  options: Partial<NoInfer<Options>> = {},
  ...names: Names
): Promise<OpenParty<Input, View, Names>> {
  return open(game, { options, names });
}

/** Opens a room in its lobby, with a host named Ann who has chosen the game, and a guest for each name. */
export const Party = { of, open };
