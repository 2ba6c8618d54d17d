import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Context2D, fitLayer, observeBox } from '../../../kit/canvas.ts';
import { findFixtures, paintFixtures } from '../art/fixtures.ts';
import { paintGround } from '../art/ground.ts';
import { paintScenery, type Scenery, sceneryKey } from '../art/scenery.ts';
import { Stamps } from '../art/stamps.ts';
import { messages } from '../i18n/messages.ts';
import { fitCamera, sizeOf } from './camera.ts';

/** A static picture of a map. It fills its parent, which must have a size of its own. */
export function MapPreview({ level }: { level: Scenery }): JSX.Element {
  const { rows, look } = level;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d') as Context2D;
    return observeBox(context.canvas, (box) => {
      const map = sizeOf(rows);
      const { left, top, scale } = fitCamera({ map, viewport: box });
      const area = { left: 0, top: 0, right: map.width, bottom: map.height };
      fitLayer(context, box);
      context.scale(scale, scale);
      context.translate(-left, -top);
      paintGround(context, rows, area, look);
      paintScenery(context, level, -1, area);
      const [stamps, pixels] = [new Stamps(context), scale * box.pixelRatio];
      stamps.begin({ left, top }, pixels, pixels);
      paintFixtures(stamps, findFixtures(rows), 0);
    });
  }, [rows, look, sceneryKey(level, -1)]);
  return (
    <div class="lemmings-picture" role="img" aria-label={messages.stage.map}>
      <canvas ref={canvas} />
    </div>
  );
}
