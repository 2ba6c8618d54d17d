import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isAlone, isPending, type LemmingsTable, send } from '../table.ts';
import { Control } from './controls.tsx';

/** A press this soon after someone else has paused was meant for Pause, and not for the Run that replaced it. */
const REACTION_MS = 600;

interface Props {
  readonly table: LemmingsTable;
  readonly running: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
}

export function PauseControl({ table, running, primary, disabled }: Props): JSX.Element {
  const asked = useRef(false);
  const pausedByOtherAt = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!running) return;
    return () => {
      if (!asked.current && !isAlone(table)) pausedByOtherAt.current = performance.now();
      asked.current = false;
    };
  }, [table, running]);
  const press = (): void => {
    asked.current = running;
    if (running) send(table, { type: 'pause' });
    else if (performance.now() - pausedByOtherAt.current > REACTION_MS) send(table, { type: 'run' });
  };
  const name = running ? 'pause' : 'run';
  return (
    <Control
      name={name}
      pending={isPending(table, { type: name })}
      keys={['Space']}
      primary={primary}
      disabled={disabled}
      press={press}
    />
  );
}
