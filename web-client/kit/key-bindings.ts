/** The keys of each set, and what is printed on them. Keys go by `event.code`: their place, and not their letter. */
import { KEY_SETS, type KeySet } from '../../shared/protocol.ts';

/** Up, left, down and right. */
export type Bindings = Readonly<Record<KeySet, readonly string[]>>;
/** By code, the caps that are known to differ from an American keyboard's. */
export type KeyboardLayout = Readonly<Record<string, string>>;

export const DEFAULT_BINDINGS: Bindings = {
  arrows: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  wasd: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ijkl: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
};

const ARROWS: KeyboardLayout = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };
/** Any one of these gives the others away. */
const AZERTY: KeyboardLayout = { KeyW: 'Z', KeyA: 'Q', KeyQ: 'A', KeyZ: 'W' };

/** The keys that are left out work the page or the browser. */
export function canBind(code: string): boolean {
  return !/^(|Unidentified|Tab|Escape|Space|.*Enter|.*Lock|ContextMenu|F\d+|(Shift|Control|Alt|Meta).*)$/.test(code);
}

/** Puts `code` in the place of `old`. If it was in use, the two swap, so no key does two things. */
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

/** What a press tells of the layout. Pages on plain HTTP have no other way to know it. */
export function learnLayout(
  layout: KeyboardLayout,
  { code, key }: Pick<KeyboardEvent, 'code' | 'key'>,
): KeyboardLayout {
  const label = key.toUpperCase();
  if (label.length !== 1 || !canBind(code) || /^(Digit|Numpad)/.test(code) || label === keyLabel(code, layout))
    return layout;
  // A Cyrillic or Greek keyboard has the Latin letters printed on it too.
  if (code.startsWith('Key') && /[^\p{Script=Latin}\P{Letter}]/u.test(label)) return layout;
  // A key that has changed its letter means another layout, of which nothing else is known.
  const known = code in layout ? {} : layout;
  if (AZERTY[code] === label) return { ...known, ...AZERTY };
  return label === keyLabel(code, known) ? known : { ...known, [code]: label };
}
