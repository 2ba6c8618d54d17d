/** Sounds are synthesised with Web Audio, so there are no files to fetch. */
import { signal } from '@preact/signals';
import type { Cue } from './game-client.ts';
import { SOUND_EVENT } from './sound-event.ts';
import { readSetting, writeSetting } from './storage.ts';

export type { Cue };

const FULL_GAIN = 0.15;

export const soundOn = signal(readSetting('sound') !== 'off');

let audio: AudioContext | undefined;
/** Every note goes through this, so that muting can cut off those that have begun. */
let output: GainNode | undefined;

// Browsers, especially on iOS, start audio only inside a user gesture.
for (const gesture of ['pointerup', 'keydown']) {
  window.addEventListener(
    gesture,
    () => {
      audio ??= new AudioContext();
      if (audio.state !== 'running') void audio.resume();
    },
    { capture: true },
  );
}

window.addEventListener(SOUND_EVENT, (event) => play((event as CustomEvent<Cue>).detail));

export function toggleSound(): void {
  output?.disconnect();
  output = undefined;
  soundOn.value = !soundOn.value;
  writeSetting('sound', soundOn.value ? 'on' : 'off');
}

export function play({ notes, ms, wave = 'triangle', loudness = 1, buzzMs }: Cue): void {
  if (!soundOn.peek() || audio?.state !== 'running' || document.hidden) return;
  if (buzzMs) navigator.vibrate?.(buzzMs);
  output ??= new GainNode(audio);
  output.connect(audio.destination);
  const hertz = (semitones: number): number => 440 * 2 ** (semitones / 12);
  for (const [index, note] of notes.entries()) {
    const [from, to] = typeof note === 'number' ? [note, note] : note;
    const start = audio.currentTime + (index * ms) / 1000;
    const end = start + ms / 1000;
    const [oscillator, envelope] = [new OscillatorNode(audio, { type: wave }), new GainNode(audio)];
    oscillator.frequency.setValueAtTime(hertz(from), start).exponentialRampToValueAtTime(hertz(to), end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(FULL_GAIN * loudness, start + 0.008)
      .linearRampToValueAtTime(0, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
