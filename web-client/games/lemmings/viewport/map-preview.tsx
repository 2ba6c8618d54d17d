import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitLayer, type Pen, watchBox } from '../../../kit/canvas.ts';
import { paintFixtures, type Scenery } from '../art/fixtures.ts';
import { paintGround } from '../art/ground.ts';
import { messages } from '../i18n/messages.ts';
import { fitted, sizeOf } from './camera.ts';

/** A still of a map. It fills its parent, which must have a size of its own. */
export function MapPicture({ level: { rows, entrance } }: { level: Scenery }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d') as Pen;
    return watchBox(pen.canvas, (box) => {
      const map = sizeOf(rows);
      const { left, top, scale } = fitted({ map, frame: box });
      const area = { left: 0, top: 0, right: map.width, bottom: map.height };
      fitLayer(pen, box);
      pen.scale(scale, scale);
      pen.translate(-left, -top);
      paintGround(pen, rows, area);
      paintFixtures(pen, { rows, entrance }, area, 0);
    });
  }, [rows, entrance]);
  return (
    <div class="lemmings-picture" role="img" aria-label={messages.stage.map}>
      <canvas ref={canvas} />
    </div>
  );
}
