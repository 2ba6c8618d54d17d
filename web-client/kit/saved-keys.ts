/** This browser's key bindings and keyboard layout, saved in local storage. */
import { type Signal, signal } from '@preact/signals';
import type { KeySet } from '../../shared/protocol.ts';
import { type Bindings, DEFAULT_BINDINGS, type KeyboardLayout, keyLabel, learnLayout } from './key-bindings.ts';
import { readSetting, type SettingKey, writeSetting } from './storage.ts';

export const bindings = savedSignal<Bindings>('keys', DEFAULT_BINDINGS);
export const keyboardLayout = savedSignal<KeyboardLayout>('layout', {});

// Listen in the capture phase, so that a key's label is known before another handler shows it.
window.addEventListener(
  'keydown',
  (event) => {
    // Autofill fires a `keydown` with no `key`.
    if (!event.key || event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!event.getModifierState('AltGraph')) keyboardLayout.value = learnLayout(keyboardLayout.value, event);
  },
  { capture: true },
);

export function keyLabels(set: KeySet): string[] {
  return bindings.value[set].map((code) => keyLabel(code, keyboardLayout.value));
}

/** Returns a name such as "ZQSD", or `arrowsName` for the four arrow keys. */
export function nameOfSet(set: KeySet, arrowsName: string): string {
  if (bindings.value[set].join() === DEFAULT_BINDINGS.arrows.join()) return arrowsName;
  const labels = keyLabels(set);
  return labels.join(labels.every((label) => label.length === 1) ? '' : ' ');
}

function savedSignal<Value extends object>(name: SettingKey, defaults: Value): Signal<Value> {
  const saved = signal(defaults);
  try {
    saved.value = { ...defaults, ...JSON.parse(readSetting(name) ?? '{}') };
  } catch {
    // The stored value is not JSON, so keep the defaults.
  }
  saved.subscribe((value) => writeSetting(name, JSON.stringify(value)));
  return saved;
}
