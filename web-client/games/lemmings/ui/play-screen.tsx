import type { ComponentChildren, JSX } from 'preact';
import type { ColonyView, RescueView } from '../../../../shared/games/lemmings/view.ts';
import { NameTag } from '../../../kit/badge.tsx';
import { levelMessages, messages } from '../i18n/messages.ts';
import { isPending, type LemmingsTable, myOccupant, send } from '../table.ts';
import { type PointerTool, Viewport } from '../viewport/viewport.tsx';

export const URGENT_SECONDS = 20;

export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export interface Stat {
  readonly label: string;
  readonly value: string | number;
  readonly outOf?: number;
  readonly urgent?: boolean;
}

interface Props {
  readonly table: LemmingsTable;
  readonly view: ColonyView | RescueView;
  readonly tool: PointerTool;
  /** Shown after the saved count. */
  readonly stats: readonly Stat[];
  readonly prompt: string;
  /** A line over the map, which the big screen shows too. */
  readonly news?: string;
  readonly banner: ComponentChildren;
  /** The controls. They are hidden from spectators. */
  readonly children: ComponentChildren;
}

/** The layout that the colony and rescue screens share. */
export function PlayScreen({ table, view, tool, stats, prompt, news, banner, children }: Props): JSX.Element {
  const me = myOccupant(table);
  // The only built-in level that the catalogue does not list is the demo's.
  const { title, idea } =
    view.id === null
      ? { title: view.name || messages.untitled, idea: '' }
      : (levelMessages[view.id] ?? messages.demoLevel);
  return (
    <div class={`lemmings-play ${view.rules}`} onClickCapture={dropFocus}>
      <header>
        <div class={view.trial && me ? 'lemmings-title trial' : 'lemmings-title'}>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {view.trial && me ? <BackToPainting table={table} /> : <p class="muted">{idea}</p>}
        </div>
        <dl class="lemmings-stats display">
          <div class="saved" style={{ '--done': Math.min(1, view.saved / view.goal) }}>
            <dt>{messages.stats.saved}</dt>
            <dd>
              <span data-testid="saved">{view.saved}</span>
              <small>/{view.goal}</small>
            </dd>
          </div>
          {stats.map(({ label, value, outOf, urgent }) => (
            <div key={label} class={urgent ? 'urgent' : undefined}>
              <dt>{label}</dt>
              <dd>
                {value}
                {outOf !== undefined && <small>/{outOf}</small>}
              </dd>
            </div>
          ))}
        </dl>
      </header>
      <div class="lemmings-field">
        <Viewport table={table} tool={me ? tool : {}} />
        {table.stage.value !== 'over' && (
          <div class="lemmings-notes display">
            {!view.running && <span>{messages.paused}</span>}
            <span role="status">{news}</span>
          </div>
        )}
        {banner}
      </div>
      {!table.replay && (
        <p class="lemmings-prompt">
          {me && <NameTag look={me.look} name={me.name} />}
          <span role="status">{me ? prompt : messages.prompts.watching}</span>
        </p>
      )}
      {me && children}
    </div>
  );
}

function BackToPainting({ table }: { table: LemmingsTable }): JSX.Element {
  return (
    <button
      type="button"
      class="small"
      aria-busy={isPending(table, { type: 'edit' })}
      onClick={() => send(table, { type: 'edit' })}
    >
      {messages.backToPainting}
    </button>
  );
}

/** A clicked button would keep the focus, and Space would then press it again instead of pausing. */
export function dropFocus({ detail }: MouseEvent): void {
  if (detail > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
