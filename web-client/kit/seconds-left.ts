import type { MatchTime } from '../../shared/game.ts';

export const URGENT_SECONDS = 5;
/** How often a deadline looks at the clock. */
export const CHECK_MS = 200;
/** The page's clock lags slightly behind the server's. Without this, a turn of 20 s would start by showing 21. */
const LAG_MS = 300;

export function secondsLeft(at: MatchTime, now: MatchTime): number {
  return Math.max(0, Math.ceil((at - now - LAG_MS) / 1000));
}
