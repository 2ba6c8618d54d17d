import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../../shared/room-code.ts';
import { hashToken } from '../tokens.ts';
import type { Room } from './state/room.ts';

/** Runs of consonants that read as an insult or an obscenity in one of Lantern's languages. */
const RUDE =
  /F[CK]{2}|[CDK]CK|S[CK]K|SHT|KKK|WTF|STF|TWT|XXX|SX|SS|PR[CK]K|B[CT]{1,2}H|SLT|MLF|MRD|PTT|HDP|FDP|PD|RTRD|WHR/;

export function isRude(code: string): boolean {
  return RUDE.test(code);
}

export function drawCode(isTaken: (code: string) => boolean): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
    if (!isRude(code) && !isTaken(code)) return code;
  }
}

/** Hashed with a secret, so that one replay's link gives away no other. */
export function replayId({ salt }: Room, match: number): string {
  return hashToken(`${salt} ${match}`).slice(0, 16);
}
