import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DevMatch, DevSnapshot } from '../../shared/dev-protocol.ts';
import { JsonTree } from './json-tree.tsx';
import { Setup } from './setup.tsx';
import { Steps } from './steps.tsx';

const TABS = ['State', 'Views', 'Setup'] as const;

export function Inspector({ dev }: { dev: DevSnapshot }): JSX.Element {
  const [chosen, setTab] = useState<(typeof TABS)[number]>();
  const { match } = dev;
  const tab = chosen ?? (match ? 'State' : 'Setup');
  const none = <p class="muted">Press Start.</p>;
  return (
    <div class="inspector">
      <section class="pane" aria-label={tab}>
        <nav>
          {TABS.map((name) => (
            <button type="button" key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </nav>
        <div class="scroll">
          {tab === 'State' && (match ? <JsonTree value={match.state} before={match.before ?? match.state} /> : none)}
          {tab === 'Views' && (match ? <Views dev={dev} match={match} /> : none)}
          {tab === 'Setup' && <Setup dev={dev} />}
        </div>
      </section>
      <section class="pane" aria-label="Inputs">
        <h2>Inputs</h2>
        <div class="scroll">{match ? <Steps match={match} /> : none}</div>
      </section>
    </div>
  );
}

function Views({ dev, match }: { dev: DevSnapshot; match: DevMatch }): JSX.Element {
  return (
    <>
      {match.views.map(({ seat, view }) => (
        <details class="view" key={seat} open>
          <summary>
            {seat ?? 'Big screen'}{' '}
            {seat && <bdi class="muted">{dev.seats.find(({ id }) => id === seat)?.holder ?? 'bot'}</bdi>}
          </summary>
          <JsonTree value={view} before={view} />
        </details>
      ))}
    </>
  );
}
