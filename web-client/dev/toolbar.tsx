import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEV_LIMITS, type DevSnapshot } from '../../shared/dev-protocol.ts';
import { Logo } from '../components/logo.tsx';
import { focusPhone } from './frames/focus.ts';
import { send } from './link.ts';
import { Slider } from './slider.tsx';

export function Toolbar({ dev }: { dev: DevSnapshot }): JSX.Element {
  const { title, phase, players, lagMs, hasScreen, showsForms, notice } = dev;
  // One from before a reload is old news.
  const [oldNotice] = useState(notice?.id);
  const start = (): void => {
    send({ type: 'start' });
    focusPhone();
  };
  return (
    <header class="toolbar">
      <Logo />
      <h1>{title}</h1>
      <button type="button" class="primary" onClick={start}>
        {phase === 'lobby' ? 'Start' : 'Restart'}
      </button>
      <button type="button" disabled={phase === 'lobby'} onClick={() => send({ type: 'lobby' })}>
        Lobby
      </button>
      <button type="button" disabled={players.length >= DEV_LIMITS.players} onClick={() => send({ type: 'add' })}>
        Add a player
      </button>
      <p class="news" role="status">
        {notice && notice.id !== oldNotice && <span key={notice.id}>{notice.text}</span>}
      </p>
      <button
        type="button"
        aria-pressed={showsForms}
        disabled={!hasScreen}
        title={hasScreen ? 'Play from forms, and not from the screen' : 'The game has no screen yet'}
        onClick={() => send({ type: 'forms', on: !showsForms })}
      >
        Forms
      </button>
      <span class="muted">Lag</span>
      <Slider
        label="Lag"
        min={0}
        max={DEV_LIMITS.lagMs}
        step={10}
        value={lagMs}
        set={(ms) => send({ type: 'lag', ms })}
      />
      <span class="lag">{lagMs} ms</span>
    </header>
  );
}
