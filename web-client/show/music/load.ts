import { loadGame } from '../../load-game.ts';
import { SAMPLE_RATE } from './instruments.ts';
import { renderMusic } from './render.ts';

const pieces = new Map<string, AudioBuffer>();

/** A game's music, which is synthesised once. It rejects if the notes cannot be read. */
export async function loadMusic(game: string): Promise<AudioBuffer | undefined> {
  const music = !pieces.has(game) && (await (await loadGame(game)).client.music?.());
  if (music) {
    const samples = renderMusic(music);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    pieces.set(game, buffer);
  }
  return pieces.get(game);
}
