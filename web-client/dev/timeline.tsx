import type { JSX } from 'preact';
import type { DevSnapshot } from '../../shared/dev-protocol.ts';
import { focusPhone } from './frames/focus.ts';
import { send } from './link.ts';
import { Slider } from './slider.tsx';
import { seconds } from './steps.tsx';

export function Timeline({ dev: { match, phase } }: { dev: DevSnapshot }): JSX.Element {
  const { first = 0, last = 0, step = 0, now = 0 } = match ?? {};
  const isPaused = phase === 'paused';
  const toggle = (): void => {
    send({ type: isPaused ? 'play' : 'pause' });
    if (isPaused) focusPhone();
  };
  return (
    <footer class="timeline">
      <button type="button" disabled={step === first} onClick={() => send({ type: 'back' })}>
        Step back
      </button>
      <button
        type="button"
        class={isPaused ? 'toggle primary' : 'toggle'}
        disabled={!isPaused && phase !== 'playing'}
        onClick={toggle}
      >
        {isPaused ? 'Play' : 'Pause'}
      </button>
      <button type="button" disabled={!match || phase === 'over'} onClick={() => send({ type: 'forward' })}>
        Step on
      </button>
      <Slider label="Time" min={first} max={last} value={step} set={(to) => send({ type: 'go', step: to })} />
      <span class="position">{match ? `Step ${step} of ${last} · ${seconds(now)}` : 'No match yet'}</span>
      <button
        type="button"
        disabled={!match}
        title="Set the match up again from its seed, and play the same inputs under the present rules"
        onClick={() => send({ type: 'replay' })}
      >
        Replay inputs
      </button>
    </footer>
  );
}
