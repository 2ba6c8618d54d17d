import type { JsonObject } from '../../../../shared/json.ts';
import type { Fields } from '../../../kit/game-client.ts';
import { levelMessages, rescueLevelMessages } from '../i18n/messages.ts';

// The messages are loaded after this module has run.
const levelIds = (): string[] => Object.keys(rescueLevelMessages);
const colonyIds = (): string[] => Object.keys(levelMessages).filter((id) => !levelIds().includes(id));

/** The server does not send an uploaded map's text to browsers, so `map` is then undefined. */
export function hasOwnMap({ map }: JsonObject): boolean {
  return map === undefined || map === 'painted';
}

export function fields(options: JsonObject): Fields {
  const offer = (...names: string[]): Fields['choices'] => ({
    map: [...new Set(['auto', ...names, ...(typeof options.map === 'string' ? [options.map] : [])])],
  });
  if (options.rules === 'editor')
    return { main: ['map'], more: [], choices: offer('blank', 'painted', ...colonyIds(), ...levelIds()) };
  // The lobby's panel has a battle's maps, and a file cannot be one.
  if (options.rules === 'battle') return { main: [], more: [] };
  if (options.rules === 'rescue')
    return {
      main: ['map', 'crew', ...(hasOwnMap(options) ? ['goal'] : [])],
      more: [],
      choices: offer(...levelIds(), 'painted'),
    };
  return { main: ['map', 'goal'], more: [], choices: offer(...colonyIds(), 'painted') };
}
