/** Key bindings and key labels. Keys are identified by `event.code`, which is their physical position. */
import { KEY_SETS, type KeySet } from '../../shared/protocol.ts';

/** For each set, the codes for up, left, down and right. */
export type Bindings = Readonly<Record<KeySet, readonly string[]>>;
/** Maps a code to its label, for the keys that are known to differ from a US keyboard. */
export type KeyboardLayout = Readonly<Record<string, string>>;

export const DEFAULT_BINDINGS: Bindings = {
  arrows: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  wasd: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ijkl: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
};

const ARROWS: KeyboardLayout = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
/** A press of any one of these identifies the layout, and so the other three. */
const AZERTY: KeyboardLayout = { KeyW: 'Z', KeyA: 'Q', KeyQ: 'A', KeyZ: 'W' };

/** Rejects the keys that the page or the browser needs. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|Tab|Escape|Space|.*Enter|.*Lock|ContextMenu|F\d+|(Shift|Control|Alt|Meta).*)$/.test(code);
}

/** Replaces `old` with `code`. If `code` was already bound, the two swap, so that no key is bound twice. */
export function rebind(bindings: Bindings, old: string, code: string): Bindings {
  const swap = (bound: string): string => (bound === old ? code : bound === code ? old : bound);
  return { arrows: bindings.arrows.map(swap), wasd: bindings.wasd.map(swap), ijkl: bindings.ijkl.map(swap) };
}

export function boundCodes(bindings: Bindings): string[] {
  return KEY_SETS.flatMap((set) => bindings[set]);
}

export function keyLabel(code: string, layout: KeyboardLayout): string {
  return layout[code] ?? ARROWS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', '#');
}

/** Updates the known layout from a key press. The Keyboard Map API is not available over plain HTTP. */
export function learnLayout(
  layout: KeyboardLayout,
  { code, key }: Pick<KeyboardEvent, 'code' | 'key'>,
): KeyboardLayout {
  const label = key.toUpperCase();
  if (label.length !== 1 || !canBind(code) || /^(Digit|Numpad)/.test(code) || label === keyLabel(code, layout))
    return layout;
  // A Cyrillic or Greek keyboard has the Latin letters printed on it too.
  if (code.startsWith('Key') && /[^\p{Script=Latin}\P{Letter}]/u.test(label)) return layout;
  // A known key with a new label means that the user switched layout, so discard what was learnt.
  const known = code in layout ? {} : layout;
  if (AZERTY[code] === label) return { ...known, ...AZERTY };
  return label === keyLabel(code, known) ? known : { ...known, [code]: label };
}
