/** What lies behind a map's ground. */
import type { Context2D } from '../../../kit/canvas.ts';
import type { Size } from '../../../kit/math.ts';
import type { LookArt } from './looks/look-art.ts';
import type { Area } from './shapes.ts';

/** Paints behind the canvas's existing content, so the nearest layer is painted first. */
export function paintBackdrop(context: Context2D, map: Size, area: Area, { paintScenery, sky }: LookArt): void {
  context.save();
  context.globalCompositeOperation = 'destination-over';
  context.beginPath();
  context.rect(0, 0, map.width, map.height);
  context.clip();
  paintScenery(context, map, area);
  const air = context.createLinearGradient(0, 0, 0, map.height);
  for (const [place, colour] of sky.entries()) air.addColorStop(place / (sky.length - 1), colour);
  context.fillStyle = air;
  context.fillRect(0, 0, map.width, map.height);
  context.restore();
}
