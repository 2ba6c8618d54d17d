/** This browser's key bindings and keyboard layout, kept between visits. */
import { type Signal, signal } from '@preact/signals';
import type { KeySet } from '../../shared/protocol.ts';
import { type Bindings, DEFAULT_BINDINGS, type KeyboardLayout, keyLabel, learnLayout } from './key-bindings.ts';
import { readSetting, type SettingKey, writeSetting } from './storage.ts';

export const bindings = savedSignal<Bindings>('keys', DEFAULT_BINDINGS);
export const keyboardLayout = savedSignal<KeyboardLayout>('layout', {});

// In the capture phase, so that a key's cap is known before anything shows it.
window.addEventListener(
  'keydown',
  (event) => {
    // A form that the browser fills in sends a `keydown` with no key.
    if (!event.key || event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!event.getModifierState('AltGraph')) keyboardLayout.value = learnLayout(keyboardLayout.value, event);
  },
  { capture: true },
);

export function keyLabels(set: KeySet): string[] {
  return bindings.value[set].map((code) => keyLabel(code, keyboardLayout.value));
}

/** Such as "ZQSD", or `arrowsWord` for the four arrows. */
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
    // Storage holds something else.
  }
  saved.subscribe((value) => writeSetting(name, JSON.stringify(value)));
  return saved;
}
