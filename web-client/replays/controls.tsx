import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import { language } from '../kit/language.ts';
import { minutesAndSeconds } from './format.ts';
import { replayMessages } from './i18n/messages.ts';
import { type Projector, SPEEDS } from './playback.ts';

const ICONS = {
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 4h4v16H6zM14 4h4v16h-4z',
  back: 'M5 5h3v14H5zM19 5v14L9 12z',
  forward: 'M16 5h3v14h-3zM5 5v14l10-7z',
};

type Props = { readonly projector: Projector };

/** The controls under a replay. */
export function Transport({ projector }: Props): JSX.Element {
  const { playing, chosenSpeed, secrets, reel } = projector;
  return (
    <section class="transport" aria-label={replayMessages.controls}>
      <SeekBar projector={projector} />
      <div class="row keys">
        <Key icon="back" label={replayMessages.back} cap="←" press={() => projector.step(-1)} />
        <Key
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? messages.bar.pause : replayMessages.play}
          cap="K"
          primary
          press={() => projector.toggle()}
        />
        <Key icon="forward" label={replayMessages.forward} cap="→" press={() => projector.step(1)} />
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
      {reel.hasSecrets && (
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

interface KeyProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  /** Its shortcut. */
  readonly cap: string;
  readonly primary?: boolean;
  press(): void;
}

function Key({ icon, label, cap, primary, press }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-label={label}
      title={`${label} (${cap})`}
      onClick={press}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

/** The bar leaves out long waits, as watching does. The time beside it is the match's own. */
function SeekBar({ projector }: Props): JSX.Element {
  const { reel } = projector;
  const time = `${minutesAndSeconds(projector.now())} / ${minutesAndSeconds(reel.endsAt)}`;
  return (
    <div class="row seek">
      <input
        type="range"
        aria-label={replayMessages.position}
        aria-valuetext={time}
        max={Math.ceil(reel.length)}
        value={projector.position.value}
        onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
      />
      <span class="display">{time}</span>
    </div>
  );
}
