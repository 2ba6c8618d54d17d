/** Plays one piece at a time, and fades from one to the next. */
import { signal } from '@preact/signals';

/** The time constant of a fade, in seconds. */
const FADE = 0.25;

export class MusicPlayer {
  /** A browser may play nothing until a button has been pressed. */
  readonly isAllowed = signal(false);
  readonly #audio = new AudioContext();
  #playing:
    | { readonly music: AudioBuffer; readonly source: AudioBufferSourceNode; readonly volume: GainNode }
    | undefined;

  constructor() {
    this.#audio.onstatechange = (): void => {
      this.isAllowed.value = this.#audio.state === 'running';
    };
    this.isAllowed.value = this.#audio.state === 'running';
  }

  /** Call it in a user's gesture. */
  readonly allow = (): void => void (this.#audio.state === 'running' || this.#audio.resume());

  /** The same piece goes on from where it is. With no piece there is silence. */
  play(music: AudioBuffer | undefined, gain: number): void {
    const audio = this.#audio;
    if (this.#playing && this.#playing.music !== music) {
      this.#playing.volume.gain.setTargetAtTime(0, audio.currentTime, FADE);
      this.#playing.source.stop(audio.currentTime + 6 * FADE);
      this.#playing = undefined;
    }
    if (music && !this.#playing) {
      const source = new AudioBufferSourceNode(audio, { buffer: music, loop: true });
      const volume = new GainNode(audio, { gain: 0 });
      source.connect(volume).connect(audio.destination);
      source.start();
      this.#playing = { music, source, volume };
    }
    this.#playing?.volume.gain.setTargetAtTime(gain, audio.currentTime, FADE);
  }
}
