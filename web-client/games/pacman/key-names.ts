import { KEY_SETS, type KeySet } from '../../../shared/protocol.ts';
import { language } from '../../kit/language.ts';
import { nameOfSet } from '../../kit/own-keys.ts';
import { words } from './words/words.ts';

export function keySetName(set: KeySet): string {
  return nameOfSet(set, words.arrows);
}

/** Such as "Keys: Arrows, ZQSD or IJKL." */
export function keysLine(): string {
  return words.keys(new Intl.ListFormat(language, { type: 'disjunction' }).format(KEY_SETS.map(keySetName)));
}
