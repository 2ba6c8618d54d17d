import type { JSX } from 'preact';
import { PALETTE_ICONS } from '../../../drawings/palette.tsx';
import { BRUSH_ICONS } from './brush-icons.tsx';

/** Stroked paths in a 24 × 24 box. */
const ICONS = {
  zoomIn: 'M5 12h14M12 5v14',
  zoomOut: 'M5 12h14',
  showAll: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  run: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  step: 'M5 5l10 7-10 7zM19 5v14',
  fast: 'M3 6l8 6-8 6zM13 6l8 6-8 6z',
  rewind: 'M21 6l-8 6 8 6zM11 6l-8 6 8 6z',
  restart: 'M5 9a8 8 0 1 1-.5 5M4 3v6h6',
  giveUp: 'M6 21V4h13l-3 4.5 3 4.5H6',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  ping: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  add: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12h8M12 8v8',
  wall: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
  either: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  left: 'M4 12h16M10 6l-6 6 6 6',
  right: 'M4 12h16M14 6l6 6-6 6',
  ...PALETTE_ICONS,
};
type IconName = keyof typeof ICONS | keyof typeof BRUSH_ICONS;

const isLine = (name: IconName): name is keyof typeof ICONS => name in ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="lemmings-icon" viewBox="0 0 24 24" aria-hidden="true">
      {isLine(name) ? <path d={ICONS[name]} /> : <g stroke="none">{BRUSH_ICONS[name]}</g>}
    </svg>
  );
}
