import type { MapLook } from '../../../../shared/games/lemmings/view.ts';
import { CAVE } from './looks/cave.ts';
import { DESERT } from './looks/desert.ts';
import { FOREST } from './looks/forest.ts';
import { FOUNDRY } from './looks/foundry.ts';
import { GLACIER } from './looks/glacier.ts';
import type { LookArt } from './looks/look-art.ts';

const LOOKS: Readonly<Record<MapLook, LookArt>> = {
  cave: CAVE,
  forest: FOREST,
  desert: DESERT,
  glacier: GLACIER,
  foundry: FOUNDRY,
};

export function artOf(look: MapLook = 'cave'): LookArt {
  return LOOKS[look];
}
