/** A player's shape with a face and legs, as paths, for the page and for a canvas. */
import { lookOf } from '../../kit/looks.ts';

export const FIGURE_BOX = { x: -1, y: -3, width: 26, height: 34 };

/** For each look, where its shape has room for a face. */
// biome-ignore format: a table
const FACES = [[12, 10], [12, 14], [12, 10], [12, 11], [12, 11], [12, 10], [12, 11], [12, 10], [12, 11], [8, 12], [12, 13], [12, 6]];
const INK = '#1a1020';
const LIMBS = '#b7a9b8';

/** Its strokes have round ends and corners. */
export interface FigurePath {
  readonly d: string;
  readonly fill?: string;
  readonly stroke: string;
  readonly width: number;
}

/** From the back to the front. A bot has an aerial and a visor. */
export function figurePaths(look: number, bot = false): FigurePath[] {
  const { colour, shape } = lookOf(look);
  const [x = 12, y = 10] = FACES[look % FACES.length] ?? [];
  const eye = (left: number): string => `M${left} ${y}a2.6 3 0 1 0 5.2 0a2.6 3 0 1 0-5.2 0`;
  return [
    { d: `M10 16l-1.5 13h-3M14 16l1.5 13h3${bot ? 'M12 8V-1m-2 0h4' : ''}`, stroke: LIMBS, width: 2 },
    { d: shape, fill: colour, stroke: colour, width: 1.2 },
    bot
      ? { d: `M${x - 5} ${y - 2}h10v4h-10z`, fill: INK, stroke: INK, width: 0.5 }
      : { d: eye(x - 5.4) + eye(x + 0.2), fill: '#fff', stroke: INK, width: 0.5 },
    { d: `M${x - 2.4} ${y + 0.3}v.1M${x + 2.4} ${y + 0.3}v.1`, stroke: bot ? '#7fe08a' : INK, width: 2.4 },
  ];
}
