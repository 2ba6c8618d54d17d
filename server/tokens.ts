import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

/** Rooms store only the hash, so that a leaked database cannot be used to join as a member. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
