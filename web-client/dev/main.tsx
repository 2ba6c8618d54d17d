import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import type { DevSnapshot } from '../../shared/dev-protocol.ts';
import { Logo } from '../components/logo.tsx';
import { BigScreen, Phones } from './devices.tsx';
import { Faults } from './faults.tsx';
import { attachDevice } from './frames/attach.ts';
import { Inspector } from './inspector.tsx';
import { connect, snapshot, status } from './link.ts';
import { Timeline } from './timeline.tsx';
import { Toolbar } from './toolbar.tsx';

function Page(): JSX.Element {
  const dev = snapshot.value;
  if (dev && status.value === 'open') return <Workbench dev={dev} />;
  return (
    <main class="waiting">
      <Logo />
      {status.value === 'connecting' && <h1>Connecting…</h1>}
      {status.value === 'lost' && (
        <>
          <h1>lantern dev has stopped</h1>
          <p class="muted">Start it again, and this page comes back.</p>
        </>
      )}
      {status.value === 'other-tab' && (
        <>
          <h1>The game is open in another tab</h1>
          <button type="button" class="primary" onClick={() => location.reload()}>
            Play it here
          </button>
        </>
      )}
    </main>
  );
}

function Workbench({ dev }: { dev: DevSnapshot }): JSX.Element {
  useEffect(() => {
    document.title = `${dev.title} · lantern dev`;
  }, [dev.title]);
  return (
    <div class="workbench" data-phase={dev.phase}>
      <Toolbar dev={dev} />
      <main>
        <div class="column">
          <BigScreen dev={dev} />
          <Inspector dev={dev} />
        </div>
        <div class="column">
          <Phones dev={dev} />
          <Faults dev={dev} />
        </div>
      </main>
      <Timeline dev={dev} />
    </div>
  );
}

Object.assign(window, { attachDevice });
connect();
render(<Page />, document.getElementById('dev') as HTMLElement);
