import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatId } from '../../shared/game.ts';
import { inputAt, type LoggedProgram, type ProgramLog } from '../../shared/replay/program-log.ts';
import { replayMessages } from './i18n/messages.ts';
import type { ReplayPlayback } from './playback.ts';

interface Props {
  readonly log: ProgramLog;
  readonly playback: ReplayPlayback;
  seatName(seat: SeatId): string;
}

/** What a program read and wrote in the turn that is being chosen on the board. */
export function TurnPanel({ log, playback, seatName }: Props): JSX.Element {
  const [chosen, choose] = useState(0);
  const text = replayMessages.log;
  const { turns } = log.programs[chosen] as LoggedProgram;
  // The last change is the result, in which nobody is asked. The turn that led to it stays.
  const change = playback.segment.value.entry.value.index - Number(playback.ended.value);
  const index = turns.findIndex((turn) => turn.change === change);
  const turn = turns[index];
  const death = log.deaths.find((one) => one.change === change);
  const number = (turn ?? death)?.turn;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    <aside class="turn-panel" aria-label={text.title} tabIndex={0}>
      <div class="row">
        <h2>{number === undefined ? text.title : text.turn(number)}</h2>
        {log.programs.length > 1 && (
          <select
            aria-label={text.program}
            value={chosen}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {log.programs.map(({ seat }, at) => (
              <option key={seat} value={at}>
                {seatName(seat)}
              </option>
            ))}
          </select>
        )}
      </div>
      {death && <p data-kind="death">{text.caught(seatName(death.ghost), death.row, death.col)}</p>}
      {turn?.fault && <p data-kind="fault">{text.faults[turn.fault]}</p>}
      {turn ? (
        <>
          <Stream title={text.answer} content={turn.output} />
          {turn.stderr && <Stream title={text.stderr} content={turn.stderr} />}
          <Stream title={text.input} content={inputAt(turns, index)} />
        </>
      ) : (
        <p class="muted">{text.notKept}</p>
      )}
    </aside>
  );
}

function Stream({ title, content }: { title: string; content: string }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <pre>{content.trimEnd() || ' '}</pre>
    </>
  );
}
