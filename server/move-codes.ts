/** The codes that move a profile to another device. */
import { randomInt } from 'node:crypto';
import { hashToken } from './tokens.ts';

/** Crockford's base 32, so eight characters are 40 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Such as `7K2M-QX9D`. */
export function drawMoveCode(): string {
  const half = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return `${half()}-${half()}`;
}

/** Case, spaces and dashes do not matter, nor do the letters that look like 0 and 1. */
export function hashMoveCode(typed: string): string {
  const plain = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  return hashToken(plain.replaceAll('O', '0').replace(/[IL]/g, '1'));
}
