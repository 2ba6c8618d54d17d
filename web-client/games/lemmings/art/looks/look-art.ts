import type { Context2D } from '../../../../kit/canvas.ts';
import type { Size } from '../../../../kit/math.ts';
import type { Area } from '../shapes.ts';

type CellPainter = (context: Context2D, col: number, row: number) => void;

/**
 * How a look draws a map. Units are cells. A painter must give the same picture whichever area it is asked for, and a
 * cell's art may extend less than one cell beyond it.
 */
export interface LookArt {
  /** Flat colours, for the minimap and the level picker. */
  readonly swatch: { readonly earth: string; readonly air: string };
  readonly earth: EarthArt;
  readonly steel: SteelArt;
  /** The colours of the air, from the top of the map to the bottom. */
  readonly sky: readonly string[];
  /** Each shape goes behind those before it, so the nearest comes first. */
  paintScenery(context: Context2D, map: Size, area: Area): void;
}

/** Colours are `#rrggbb`. */
export interface EarthArt {
  readonly colour: string;
  /** The light along open edges, and the shade of undersides and outlines. */
  readonly light: string;
  readonly shade: string;
  /** The radius of an outer corner. */
  readonly corner: number;
  /** This and `paintDetail` are clipped to the earth. */
  paintTexture(context: Context2D, area: Area): void;
  readonly paintDetail: CellPainter;
  /** The surface that lemmings walk on. */
  readonly paintTop: CellPainter;
  /** What stands on a cell or hangs from it. Like `paintDetail`, these are skipped when cells are small. */
  readonly paintOnTop: CellPainter;
  readonly paintBelow: CellPainter;
}

/** Steel is a riveted plate in every look, so that players always know what cannot be dug. */
export interface SteelArt {
  readonly seam: string;
  readonly plates: readonly [string, string];
  readonly rivet: string;
  paintFace(context: Context2D, col: number, row: number, isExposed: boolean): void;
}
