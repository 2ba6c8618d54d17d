import type { SeatId } from '../../../shared/game.ts';
import type { Turn } from '../../../shared/protocol.ts';
import { BOT_PAUSE_MS, type Match } from './match.ts';

/** When an outside program is asked for an input, in a live match and in a headless one. */
export function turnOf({ next, result }: Match, seat: SeatId): Turn {
  const { waitingFor, wakeAt, realTime, botPause = BOT_PAUSE_MS } = next;
  const waitsForAnyone = waitingFor.length === 0 && wakeAt === undefined;
  return {
    open: !result && (realTime || waitsForAnyone || waitingFor.includes(seat)),
    realTime,
    pause: realTime ? 0 : botPause,
  };
}
