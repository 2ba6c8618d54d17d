import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Refusal } from '../../shared/refusal.ts';
import { refusalText } from '../kit/refusals.ts';
import type { Format } from './format.ts';
import { drawingMessages } from './i18n/messages.ts';
import { LegendForm } from './legend-form.tsx';
import type { Opening } from './use-opening.ts';
import './drawings.css';

interface Props<Drawing> {
  readonly format: Format<Drawing>;
  readonly opening: Opening<Drawing>;
}

/** What the reader decided about the latest file, and its question about unknown characters. */
export function Report<Drawing>({ format, opening }: Props<Drawing>): JSX.Element {
  const { opened, isReading, open, clear } = opening;
  const key = useMemo(() => ({}), [opened]);
  const isAsking = opened?.result instanceof Refusal && opened.unknown.length > 0;
  return (
    <>
      <div class="drawing-notices" role="status" data-unused={isReading || undefined}>
        {isReading && <p>{drawingMessages.reading}</p>}
        {opened?.notices.map((notice) => (
          <p key={notice.message}>
            {refusalText(notice, drawingMessages.notices)}
            {notice.code === 'dots' && (
              <button
                type="button"
                class="small"
                onClick={() => open(opened.source, { ...opened.legend, ...format.dotsAsPellets })}
              >
                {drawingMessages.readDots}
              </button>
            )}
          </p>
        ))}
      </div>
      {opened && isAsking && (
        <LegendForm
          key={key}
          format={format}
          opened={opened}
          use={(legend) => open(opened.source, legend)}
          cancel={clear}
        />
      )}
    </>
  );
}
