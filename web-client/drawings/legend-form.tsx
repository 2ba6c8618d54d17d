import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Legend, Unknown } from '../../shared/drawings/reading.ts';
import { Refusal } from '../../shared/refusal.ts';
import { nameOf } from '../../shared/text.ts';
import { refusalText } from '../kit/refusals.ts';
import type { Format } from './format.ts';
import { drawingMessages } from './i18n/messages.ts';
import type { Opened } from './use-opening.ts';

interface Props<Drawing> {
  readonly format: Format<Drawing>;
  readonly opened: Opened<Drawing>;
  use(legend: Legend): void;
  cancel(): void;
}

/** A character that occurs less often is not offered as the wall at first. */
const FEWEST_WALLS = 4;

/** Asks what each unknown character stands for, and shows the picture that the answers give. */
export function LegendForm<Drawing>({ format, opened, use, cancel }: Props<Drawing>): JSX.Element {
  const { unknown, source } = opened;
  const [legend, setLegend] = useState(() => firstLegend(unknown, format.meanings));
  const { result } = useMemo(() => format.read(source.text, legend), [source, legend]);
  const element = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: 'center' }), []);
  const words = drawingMessages.legend;
  return (
    <fieldset class="drawing-legend" ref={element}>
      <legend>{words.title}</legend>
      {unknown.map(({ character, count, line }) => (
        <label key={character}>
          <kbd>{nameOf(character, '')}</kbd>
          <span class="muted">{words.where(count, line)}</span>
          <select
            aria-label={words.standsFor(nameOf(character, ''))}
            value={legend[character]}
            onChange={({ currentTarget }) => setLegend({ ...legend, [character]: currentTarget.value })}
          >
            {format.meanings.map(({ tile, label }) => (
              <option key={tile} value={tile}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <div class="drawing-result" aria-live="polite">
        {result instanceof Refusal ? (
          <p>
            {words.stillWrong} {refusalText(result, format.refusals)}
          </p>
        ) : (
          format.picture(result)
        )}
      </div>
      <div class="row">
        <button type="button" class="small" onClick={cancel}>
          {words.discard}
        </button>
        <button type="button" class="small primary" disabled={result instanceof Refusal} onClick={() => use(legend)}>
          {words.use}
        </button>
      </div>
    </fieldset>
  );
}

function firstLegend(unknown: readonly Unknown[], [wall, empty]: Format<unknown>['meanings']): Legend {
  const most = Math.max(FEWEST_WALLS, ...unknown.map(({ count }) => count));
  return Object.fromEntries(
    unknown.map(({ character, count }) => [character, (count === most ? wall : empty)?.tile ?? '']),
  );
}
