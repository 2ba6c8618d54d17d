import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ProgramLog } from '../../shared/replay/program-log.ts';
import { replayMessages } from './i18n/messages.ts';
import { marksOf } from './marks.ts';
import type { ReplayPlayback } from './playback.ts';

/** A mark over the seek bar for each death and fault. Pressing one stops the replay at that turn. */
export function SeekMarks({ log, playback }: { log: ProgramLog; playback: ReplayPlayback }): JSX.Element {
  const { timeline } = playback;
  const marks = useMemo(() => marksOf(log, timeline), [log, timeline]);
  return (
    <div class="seek-marks">
      {marks.map(({ kind, turn, position }) => {
        const label = `${replayMessages.log.turn(turn)}: ${replayMessages.log.marks[kind]}`;
        return (
          <button
            key={`${kind}${turn}`}
            type="button"
            data-kind={kind}
            aria-label={label}
            title={label}
            style={{ left: `${(100 * position) / (timeline.length || 1)}%` }}
            onClick={() => {
              playback.playing.value = false;
              playback.seek(position);
            }}
          />
        );
      })}
    </div>
  );
}
