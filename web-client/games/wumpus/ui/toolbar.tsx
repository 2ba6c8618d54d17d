/** The prompt, and the buttons under it. */
import type { JSX } from 'preact';
import { ROPE } from '../art/descent-icons.ts';
import { Icon, PICTURES, SIGNS } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { useSelector } from '../state/selectors.ts';
import { markName, promptOf } from './descriptions.ts';

interface ActionProps {
  readonly name: keyof typeof SIGNS & keyof typeof messages.tools;
  readonly pressed?: boolean;
  readonly pending?: boolean;
  onClick(): void;
}

function Action({ name, pressed, pending, onClick }: ActionProps): JSX.Element {
  return (
    <button type="button" data-action={name} aria-pressed={pressed} aria-busy={pending || undefined} onClick={onClick}>
      <Icon picture={SIGNS[name]} />
      {messages.tools[name]}
      <span aria-hidden="true">
        <kbd>{messages.keyCaps[name]}</kbd>
      </span>
    </button>
  );
}

export function Toolbar({ controls }: { controls: Controls }): JSX.Element {
  const { isOver, tools, tool, canWait, isWaitPending, hasHint } = useSelector(() => ({
    isOver: !!controls.view.result,
    tools: controls.tools,
    tool: controls.tool,
    canWait: controls.canWait,
    isWaitPending: controls.pendingChoice?.type === 'wait',
    hasHint: !!controls.view.odds,
  }));
  const { showsOdds } = controls;
  const toggleOdds = (): void => {
    showsOdds.value = !showsOdds.value;
  };
  return (
    <div class="wumpus-toolbar">
      <div class="asked">
        <Prompt controls={controls} />
        <OfferButton controls={controls} />
      </div>
      {!isOver && (
        <div class="tools">
          {tools.map((name) => (
            <Action key={name} name={name} pressed={name === tool} onClick={() => controls.selectTool(name)} />
          ))}
          {canWait && <Action name="wait" pending={isWaitPending} onClick={() => controls.wait()} />}
          {hasHint && <Action name="hint" pressed={showsOdds.value} onClick={toggleOdds} />}
        </div>
      )}
      {tool === 'aim' && <ShootButtons controls={controls} />}
      {tool === 'mark' && <Brushes controls={controls} />}
    </div>
  );
}

function Prompt({ controls }: { controls: Controls }): JSX.Element {
  const { text, warns } = useSelector(() => promptOf(controls));
  const isMarking = useSelector(() => controls.tool === 'mark');
  return (
    <p class={`prompt display ${warns ? 'warns' : ''}`} id="wumpus-prompt" role="status" data-testid="prompt">
      {text}
      {isMarking && <span class="unseen"> {markName(controls.layout.variant, controls.brush.value)}</span>}
    </p>
  );
}

function OfferButton({ controls }: { controls: Controls }): JSX.Element | null {
  const type = useSelector(() => controls.offer?.choice.type);
  const isPending = useSelector(() => !!controls.offer && controls.pendingChoice?.type === controls.offer.choice.type);
  if (!type) return null;
  return (
    <button type="button" class="primary offer" aria-busy={isPending || undefined} onClick={() => controls.takeOffer()}>
      {type === 'haul' && <Icon picture={ROPE} />}
      {messages.descent.offers[type]}
      <span aria-hidden="true">
        <kbd>J</kbd>
      </span>
    </button>
  );
}

function ShootButtons({ controls }: { controls: Controls }): JSX.Element {
  const { variant } = controls.layout;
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

function Brushes({ controls: { layout, brush, brushes } }: { controls: Controls }): JSX.Element {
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
          <Icon picture={mark ? PICTURES[layout.variant][mark] : SIGNS.wipe} />
          {markName(layout.variant, mark)}
        </button>
      ))}
    </div>
  );
}
