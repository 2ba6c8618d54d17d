import { KEY_SETS, type KeySet } from '../../../../shared/protocol.ts';
import { language } from '../../../kit/language.ts';
import { nameOfSet } from '../../../kit/saved-keys.ts';
import { messages } from '../i18n/messages.ts';

export function keySetName(set: KeySet): string {
  return nameOfSet(set, messages.arrows);
}

/** Such as "Keys: Arrows, ZQSD or IJKL." */
export function keysLine(sets: readonly KeySet[] = KEY_SETS): string {
  return messages.keys(new Intl.ListFormat(language, { type: 'disjunction' }).format(sets.map(keySetName)));
}
