/** The prompt, and the buttons under it. */
import type { JSX } from 'preact';
import { Icon, PICTURES, SIGNS } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { markName, promptOf } from './descriptions.ts';

interface ActionProps {
  readonly name: keyof typeof SIGNS & keyof typeof messages.tools;
  readonly pressed?: boolean;
  readonly pending?: boolean;
  onClick(): void;
}

function Action({ name, pressed, pending, onClick }: ActionProps): JSX.Element {
  return (
    <button type="button" aria-pressed={pressed} aria-busy={pending || undefined} onClick={onClick}>
      <Icon picture={SIGNS[name]} />
      {messages.tools[name]}
      <span aria-hidden="true">
        <kbd>{messages.keyCaps[name]}</kbd>
      </span>
    </button>
  );
}

export function Toolbar({ controls }: { controls: Controls }): JSX.Element {
  const { view, tool, showsOdds } = controls;
  const { text, warns } = promptOf(controls);
  const toggleOdds = (): void => {
    showsOdds.value = !showsOdds.value;
  };
  return (
    <div class="wumpus-toolbar">
      <p class={`prompt display ${warns ? 'warns' : ''}`} id="wumpus-prompt" role="status" data-testid="prompt">
        {text}
        {tool === 'mark' && <span class="unseen"> {markName(view.variant, controls.brush.value)}</span>}
      </p>
      {!view.result && (
        <div class="tools">
          {controls.tools.map((name) => (
            <Action key={name} name={name} pressed={name === tool} onClick={() => controls.selectTool(name)} />
          ))}
          {controls.canWait && (
            <Action name="wait" pending={controls.pendingChoice?.type === 'wait'} onClick={() => controls.wait()} />
          )}
          {view.odds && <Action name="hint" pressed={showsOdds.value} onClick={toggleOdds} />}
        </div>
      )}
      {tool === 'aim' && <ShootButtons controls={controls} />}
      {tool === 'mark' && <Brushes controls={controls} />}
    </div>
  );
}

function ShootButtons({ controls }: { controls: Controls }): JSX.Element {
  const { variant } = controls.view;
  const isEmpty = controls.path.value.length === 0;
  const { shoot } = messages.variants[variant];
  return (
    <div class="trigger">
      <button type="button" disabled={isEmpty} onClick={() => controls.undo()}>
        {messages.tools.undo}{' '}
        <span aria-hidden="true">
          <kbd>{messages.keyCaps.undo}</kbd>
        </span>
      </button>
      <button type="button" class="primary" disabled={isEmpty} onClick={() => controls.shoot()}>
        {shoot}{' '}
        <span aria-hidden="true">
          <kbd>{messages.keyCaps.shoot}</kbd>
        </span>
      </button>
    </div>
  );
}

function Brushes({ controls: { view, brush, brushes } }: { controls: Controls }): JSX.Element {
  return (
    <div class="tools brushes">
      {brushes.map((mark) => (
        <button
          key={String(mark)}
          type="button"
          aria-pressed={mark === brush.value}
          onClick={() => {
            brush.value = mark;
          }}
        >
          <Icon picture={mark ? PICTURES[view.variant][mark] : SIGNS.wipe} />
          {markName(view.variant, mark)}
        </button>
      ))}
    </div>
  );
}
