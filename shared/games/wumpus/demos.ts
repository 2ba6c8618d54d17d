/** For each variant, ten seconds of a seeded hunt that show exploring, a warning and a hit. */
import type { Demo } from '../../game.ts';
import type { Options } from './options.ts';
import type { VariantName } from './view.ts';

const DEMOS: Readonly<Record<VariantName, Omit<Demo<Options>, 'options'>>> = {
  classic: { players: 2, seed: 731, from: 0 },
  castle: { players: 2, seed: 15, from: 0 },
  superhack: { players: 2, seed: 1134, from: 0 },
  descent: { players: 3, seed: 414, from: 900 },
};

export function demo({ variant }: Options): Demo<Options> {
  return { options: { variant }, ...DEMOS[variant] };
}
