import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchTime } from '../../shared/game.ts';
import { CHECK_MS, secondsLeft, URGENT_SECONDS } from './seconds-left.ts';

interface Props {
  readonly at: MatchTime;
  now(): MatchTime;
  format(seconds: number): string;
}

/** Counts down in whole seconds. It follows match time, so it stops during a pause. */
export function Deadline({ at, now, format }: Props): JSX.Element {
  const [, redrawFor] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redrawFor(secondsLeft(at, now())), CHECK_MS);
    return () => clearInterval(timer);
  });
  const seconds = secondsLeft(at, now());
  return (
    <span class="deadline display" role="timer" style={{ color: seconds <= URGENT_SECONDS ? 'var(--bad)' : undefined }}>
      {format(seconds)}
    </span>
  );
}
