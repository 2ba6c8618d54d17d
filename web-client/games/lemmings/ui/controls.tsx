import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { onGameKey, shortcutOf } from '../../../kit/keyboard.ts';
import { Icon } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';

/**
 * Calls `press` for any of `keys`. Give a letter as itself, in lower case, and any other key as its `event.code`,
 * so that the number row needs no Shift on any layout.
 */
export function useKeys(keys: readonly string[], press: (() => void) | null, repeats = false): void {
  useLayoutEffect(() =>
    onGameKey((event) => {
      if (!press || !(keys.includes(event.code) || keys.includes(shortcutOf(event)))) return;
      const meantForButton = event.target instanceof HTMLButtonElement && ['Space', 'Enter'].includes(event.code);
      if (meantForButton) return;
      event.preventDefault();
      if (repeats || !event.repeat) press();
    }),
  );
}

interface ControlProps {
  readonly name: keyof typeof messages.controls;
  /** The first is shown on the button. */
  readonly keys?: readonly string[];
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly primary?: boolean;
  readonly pending?: boolean;
  press(): void;
}

export function Control({
  name,
  keys = [],
  pressed,
  disabled = false,
  primary,
  pending,
  press,
}: ControlProps): JSX.Element {
  useKeys(keys, disabled ? null : press, name === 'step');
  const cap = keys[0] === 'Space' ? messages.keyCaps.space : keys[0]?.toUpperCase();
  return (
    <button
      type="button"
      class={`lemmings-control ${primary ? 'primary' : ''}`}
      aria-pressed={pressed}
      aria-busy={pending}
      data-repeatable={name === 'step' || name === 'add' || undefined}
      disabled={disabled}
      onClick={press}
    >
      <Icon name={name} />
      {messages.controls[name]}
      {cap && <KeyCap cap={cap} />}
    </button>
  );
}

export function KeyCap({ cap }: { cap: string }): JSX.Element {
  return (
    <span class="lemmings-cap" aria-hidden="true">
      {cap}
    </span>
  );
}

interface StepperProps<Value> {
  readonly labels: { readonly label: string; readonly less: string; readonly more: string };
  readonly shown: string;
  /** The previous and next values, or `undefined` at the end of the range. */
  readonly less: Value | undefined;
  readonly more: Value | undefined;
  isPending(value: Value): boolean | undefined;
  choose(value: Value): void;
}

export function Stepper<Value>({ labels, shown, less, more, isPending, choose }: StepperProps<Value>): JSX.Element {
  const side = (value: Value | undefined, label: string, sign: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-busy={value === undefined ? undefined : isPending(value)}
      disabled={value === undefined}
      onClick={() => value !== undefined && choose(value)}
    >
      {sign}
    </button>
  );
  return (
    <div class="lemmings-stepper display" data-repeatable>
      {side(less, labels.less, '−')}
      <span>
        <b>{shown}</b>
        {labels.label}
      </span>
      {side(more, labels.more, '+')}
    </div>
  );
}
