import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchTime } from '../../shared/game.ts';

const URGENT_SECONDS = 5;
const CHECK_MS = 200;
/** The page's clock lags slightly behind the server's. Without this, a turn of 20 s would start by showing 21. */
const LAG_MS = 300;

interface Props {
  readonly at: MatchTime;
  now(): MatchTime;
  format(seconds: number): string;
}

/** Counts down in whole seconds. It follows match time, so it stops during a pause. */
export function Deadline({ at, now, format }: Props): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((at - now() - LAG_MS) / 1000));
  const [, redrawFor] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(secondsLeft()), CHECK_MS);
    return () => clearInterval(timer);
  });
  const seconds = secondsLeft();
  return (
    <span class="deadline display" role="timer" style={{ color: seconds <= URGENT_SECONDS ? 'var(--bad)' : undefined }}>
      {format(seconds)}
    </span>
  );
}
