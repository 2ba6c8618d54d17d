import { expect, test } from 'vitest';
import { HANGMAN_LIMITS } from '../../../shared/games/hangman/limits.ts';
import { optionsOf, sampleOf } from '../../../shared/games/hangman/list-file.ts';
import { Random } from '../../../shared/random.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const wordsOf = (letters, length) =>
  Array.from({ length: HANGMAN_LIMITS.listWords }, (_, index) =>
    String(index)
      .padStart(length, '0')
      .replace(/\d/g, (digit) => letters[digit]),
  );
const russian = (length) => ({ language: 'ru', words: wordsOf('ёйабвгдежз', length) });

/** What the lobby sends of a list in which each word has a clue and a category of this length. */
function withHints(length) {
  const hint = 'ж'.repeat(length);
  const entries = russian(8).words.map((word) => ({ word, fault: null, clue: hint, category: hint.slice(0, 40) }));
  return { language: 'ru', ...optionsOf(sampleOf(entries, Random.fromSeed(1))) };
}

const asIs = (json) => json;
const decomposed = (json) => json.normalize('NFD');
const escaped = (json) =>
  json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** As a word processor saves it. */
const pasted = (rows) => rows.join('\r\n').replaceAll(' ', '\u00a0');
const maze = pasted(['128 128', `Po${' '.repeat(125)}#`, ...Array(127).fill(`#${' '.repeat(126)}#`)]);
const map = pasted([...Array(127).fill(`#${' '.repeat(254)}#`), `O${'#'.repeat(255)}`]);

test.each([
  ['5,000 Russian words of 26 letters', 'hangman', russian(26), asIs],
  ['5,000 of 40 letters, decomposed', 'hangman', russian(40), decomposed],
  ['5,000 of 40 letters, escaped', 'hangman', russian(40), escaped],
  ['5,000 of 40 letters that take three bytes', 'hangman', { words: wordsOf('ạảấầẩẫậắằẳ', 40) }, asIs],
  ['5,000 with short clues and categories', 'hangman', withHints(5), asIs],
  ['a sample with the longest clues and categories', 'hangman', withHints(120), asIs],
  ['the largest maze, with no-break spaces escaped', 'pacman', { maze, ghosts: 0 }, escaped],
  ['the largest map, likewise', 'lemmings', { map }, escaped],
])('%s: it loads, and a match starts', async (_, game, options, encode) => {
  const server = await serve();
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  host.socket.send(encode(JSON.stringify({ type: 'choose', game, options })));
  host.send({ type: 'start' });
  await host.until(() => host.view ?? host.closeCode);
  expect([host.closeCode, host.all('error'), host.room.game]).toEqual([undefined, [], game]);
});
