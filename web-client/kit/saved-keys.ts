/** This browser's key bindings and keyboard layout, kept between visits. */
import { type Signal, signal } from '@preact/signals';
import type { KeySet } from '../../shared/protocol.ts';
import { type Bindings, capOf, type Layout, learnt, USUAL_BINDINGS } from './key-bindings.ts';
import { readSetting, type SettingKey, writeSetting } from './storage.ts';

export const bindings = kept<Bindings>('keys', USUAL_BINDINGS);
export const layout = kept<Layout>('layout', {});

// In the capture phase, so that a key's cap is known before anything shows it.
window.addEventListener(
  'keydown',
  (event) => {
    // A form that the browser fills in sends a `keydown` with no key.
    if (!event.key || event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!event.getModifierState('AltGraph')) layout.value = learnt(layout.value, event);
  },
  { capture: true },
);

export function capsOf(set: KeySet): string[] {
  return bindings.value[set].map((code) => capOf(code, layout.value));
}

/** Such as "ZQSD", or `arrowsWord` for the four arrows. */
export function nameOfSet(set: KeySet, arrowsWord: string): string {
  if (bindings.value[set].join() === USUAL_BINDINGS.arrows.join()) return arrowsWord;
  const caps = capsOf(set);
  return caps.join(caps.every((cap) => cap.length === 1) ? '' : ' ');
}

function kept<Value extends object>(name: SettingKey, usual: Value): Signal<Value> {
  const held = signal(usual);
  try {
    held.value = { ...usual, ...JSON.parse(readSetting(name) ?? '{}') };
  } catch {
    // Storage holds something else.
  }
  held.subscribe((value) => writeSetting(name, JSON.stringify(value)));
  return held;
}
