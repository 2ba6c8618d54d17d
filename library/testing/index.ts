/** The entry point of `lantern-arcade/testing`. Everything exported here is public API. */
export { type CheckSettings, checkGame } from './check-game.ts';
export { checkSecret, type SecretSettings } from './check-secret.ts';
export { Party } from './party.ts';
export type { Guest, TestRoom } from './party-types.ts';
