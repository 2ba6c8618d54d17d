import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** While it is dragged, the server is told this often. Each move in time mounts every screen again. */
const SEND_MS = 100;
/** How long it shows where it was put, before it follows the server again. */
const HOLD_MS = 500;

interface Props {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly value: number;
  set(value: number): void;
}

/** A slider for a value that the server keeps. */
export function Slider({ label, min, max, step, value, set }: Props): JSX.Element {
  const [held, setHeld] = useState<number>();
  const unsent = useRef<number>(null);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(undefined), HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);
  const flush = (): void => {
    if (unsent.current !== null) set(unsent.current);
    unsent.current = null;
  };
  const move = (to: number): void => {
    if (unsent.current === null) setTimeout(flush, SEND_MS);
    unsent.current = to;
    setHeld(to);
  };
  return (
    <input
      type="range"
      aria-label={label}
      disabled={min === max}
      min={min}
      max={max}
      step={step}
      value={held ?? value}
      onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
    />
  );
}
