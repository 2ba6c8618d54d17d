import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

/** A room keeps only this, so a copy of the store lets nobody in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
