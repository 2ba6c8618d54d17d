import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/built-in.ts';
import { describeFile } from '../../server/games/describe-file.ts';
import { parseList } from '../../shared/games/hangman/list-file.ts';
import { LANGUAGES } from '../../shared/games/hangman/view.ts';
import { parseMap } from '../../shared/games/lemmings/map-file.ts';
import { parseMaze } from '../../shared/games/pacman/maze-file.ts';
import { Refusal } from '../../shared/refusal.ts';
import { replayText } from '../../shared/replay/replay.ts';
import { parseReplay } from '../../shared/replay/replay-file.ts';
import { Party } from '../support/party.ts';
import { momentsOf } from '../support/replays.ts';
import { checkRoom } from './invariants.ts';
import { anyMessage } from './messages.ts';
import { onSeeds, seedRoom, TIMEOUT } from './seeds.ts';
import { anyText, LISTS, MAPS, MAZES, mutated } from './texts.ts';

/** Gives `read` random texts and spoilt `files`, and `use` whatever it accepts. Both outcomes must be common. */
async function tryTexts(usually: number, files: string[], read, use) {
  const counts = { accepted: 0, refused: 0 };
  await onSeeds(usually, async (random) => {
    const text = random.below(5) ? mutated(random.pick(files), random) : anyText(random);
    const value = read(text, random);
    for (const { message } of [value, describeFile(text, {})].filter((one) => one instanceof Refusal)) {
      expect(message).toMatch(/^\S[^\p{Cc}]{5,500}$/u);
    }
    counts[value instanceof Refusal ? 'refused' : 'accepted']++;
    if (!(value instanceof Refusal)) await use(value, text, random);
  });
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(usually / 20);
}

/** A host's room after a few moves, with a bot beside them if the game has any. */
async function play(game: string, options, random, excuses = []) {
  const party = await Party.open({ games: GAMES.filter(({ id }) => id === game) });
  party.code = seedRoom(party.store, random);
  await party.crash();
  const host = await party.join('Ann', { token: party.hostToken });
  const refused = await host.send({ type: 'choose', game, options });
  if (excuses.includes(refused)) return party;
  expect(refused).toBeUndefined();
  const [seat, [bot = null]] = Object.entries(host.room.lobby.bots).at(-1);
  if (seat !== host.seats[0]) await host.send({ type: 'bot', seat, bot });
  await party.start(host);
  for (let move = 0; move < 8; move++) {
    await host.play(anyMessage('input', host, random).input ?? null);
    await party.pass(game === 'hangman' ? 1000 : 300);
  }
  checkRoom(party);
  return party;
}

test('a maze is refused, or can be played', { timeout: TIMEOUT }, () =>
  tryTexts(120, MAZES, parseMaze, (_value, maze, random) =>
    play('pacman', { maze, rules: random.pick(['lab', 'arcade', 'versus']) }, random, ['no-ghosts']),
  ),
);

test('a map is refused, or can be played', { timeout: TIMEOUT }, () =>
  tryTexts(150, MAPS, parseMap, (_value, map, random) =>
    play('lemmings', { map, rules: random.pick(['colony', 'rescue', 'editor']) }, random),
  ),
);

test('a word list is refused, or can be played', { timeout: TIMEOUT }, () => {
  const read = (text, random) => {
    const language = random.pick(LANGUAGES);
    const words = parseList(text, language);
    return words instanceof Refusal ? words : { words, language };
  };
  return tryTexts(150, LISTS, read, (options, _text, random) => play('hangman', options, random));
});

test('a replay is refused, or can be played back', { timeout: TIMEOUT }, async () => {
  const files = [];
  for (const [game, options] of [
    ['pacman', { maze: MAZES.at(-2), maxTurns: 8 }],
    ['hangman', { words: ['moth'], rounds: 1 }],
  ]) {
    const { party, host } = await Party.of(game, options);
    await party.start(host);
    for (const letter of 'moth') await host.play({ type: 'guess', letter });
    await party.pass(30_000);
    const parts = party.store.chunks.get(host.room.replay);
    files.push(
      replayText(
        parts.at(-1).ending.summary,
        parts.flatMap(({ changes }) => changes || []),
      ),
    );
  }
  await tryTexts(600, files, parseReplay, (replay) => {
    for (const moment of momentsOf(replay)) expect(moment.view !== undefined && Array.isArray(moment.cast)).toBe(true);
  });
});
