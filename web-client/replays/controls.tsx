import type { JSX } from 'preact';
import type { ProgramLog } from '../../shared/replay/program-log.ts';
import { messages } from '../i18n/messages.ts';
import { language } from '../kit/language.ts';
import { minutesAndSeconds } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { type ReplayPlayback, SPEEDS } from './playback.ts';
import { SeekMarks } from './seek-marks.tsx';

const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  back: 'M5 5h3v14H5zM19 5v14L9 12z',
  forward: 'M16 5h3v14h-3zM5 5v14l10-7z',
};

type Props = { readonly playback: ReplayPlayback; readonly log?: ProgramLog };

export function PlaybackControls({ playback, log }: Props): JSX.Element {
  const { playing, chosenSpeed, secrets, timeline } = playback;
  return (
    <section class="transport" aria-label={replayMessages.controls}>
      <SeekBar playback={playback} log={log} />
      <div class="row keys">
        <ControlButton icon="back" label={replayMessages.back} shortcut="←" press={() => playback.step(-1)} />
        <ControlButton
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? messages.bar.pause : replayMessages.play}
          shortcut="K"
          primary
          press={() => playback.toggle()}
        />
        <ControlButton icon="forward" label={replayMessages.forward} shortcut="→" press={() => playback.step(1)} />
      </div>
      <select
        aria-label={replayMessages.speed}
        title={`${replayMessages.speed} (− +)`}
        value={chosenSpeed.value}
        onChange={({ currentTarget }) => {
          chosenSpeed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed.toLocaleString(language)}×
          </option>
        ))}
      </select>
      {timeline.hasSecrets && (
        <label class="row secrets hint" title={`${replayMessages.secrets} (S)`}>
          <input
            type="checkbox"
            role="switch"
            aria-checked={secrets.value}
            checked={secrets.value}
            onChange={({ currentTarget }) => {
              secrets.value = currentTarget.checked;
            }}
          />
          {replayMessages.secrets}
        </label>
      )}
    </section>
  );
}

interface ControlButtonProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly shortcut: string;
  readonly primary?: boolean;
  press(): void;
}

function ControlButton({ icon, label, shortcut, primary, press }: ControlButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-label={label}
      title={`${label} (${shortcut})`}
      data-repeatable={!primary || undefined}
      onClick={press}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** The bar uses playback position, in which long gaps are shortened. The time beside it is match time. */
function SeekBar({ playback, log }: Props): JSX.Element {
  const { timeline } = playback;
  const time = `${minutesAndSeconds(playback.now())} / ${minutesAndSeconds(timeline.endsAt)}`;
  return (
    <div class="row seek">
      <div class="seek-track">
        {log && <SeekMarks log={log} playback={playback} />}
        <input
          type="range"
          aria-label={replayMessages.position}
          aria-valuetext={time}
          max={Math.ceil(timeline.length)}
          value={playback.position.value}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <span class="display">{time}</span>
    </div>
  );
}
