import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../../server/matches/state/match.ts';
import { BOT_PAUSE_MS, SHOWN_MS } from '../../../../shared/games/hangman/rounds.ts';
import { Party } from '../../../support/party.ts';

const letter = (tried) => ({ type: 'guess', letter: tried });
const word = (tried) => ({ type: 'guess', word: tried });
const scores = ({ view }) => view.players.map(({ score }) => score);

async function begin(options, ...names) {
  const { party, host, guests } = await Party.of('hangman', { language: 'es', words: ['casa'], ...options }, ...names);
  await party.start(host);
  return { party, ann: host, bo: guests[0], cy: guests[1] };
}

describe('together', () => {
  test('players guess in turn at one figure, and score for the letters that they find', async () => {
    const { ann, bo } = await begin({ rounds: 1 }, 'Bo');
    expect(await bo.play(letter('a'))).toBe('not-your-turn');
    await ann.play(letter('a'));
    expect(await bo.play(letter('A'))).toBe('letter-tried');
    await bo.play(letter('x'));
    expect(ann.view).toMatchObject({ masked: '*A*A', misses: ['X'], turn: 'player1', word: null });
    await ann.play(letter('c'));
    await bo.play(word('casa'));
    expect(ann.view).toMatchObject({ masked: 'CASA', word: 'CASA', stage: 'over' });
    expect(ann.room.standings.map(({ rank, score }) => [rank, score])).toEqual([
      [2, 30],
      [1, 40],
    ]);
  });

  test('a turn passes after 20 s, at no cost, and one who is away is skipped', async () => {
    const { party, ann, bo } = await begin({}, 'Bo', 'Cy');
    await party.pass(19_999);
    expect(ann.view.turn).toBe('player1');
    await party.pass(1);
    expect(ann.view).toMatchObject({ turn: 'player2', parts: 0, deadline: 40_000 });
    await bo.drop();
    await party.pass(DROP_MS);
    expect(ann.view.turn).toBe('player3');
  });

  test('alone there is no deadline; the sixth miss shows the word, and then the next comes', async () => {
    const { party, ann } = await begin({});
    await party.pass(600_000);
    for (const miss of 'bdefgh') await ann.play(letter(miss));
    expect(ann.view).toMatchObject({ stage: 'shown', fate: 'hanged', word: 'CASA', rounds: 5 });
    expect(await ann.play(letter('c'))).toBe('not-guessing');
    await party.pass(SHOWN_MS);
    expect(ann.view).toMatchObject({ round: 2, masked: '****', misses: [], word: null, deadline: null });
  });

  test('a room draws no word twice until it has used them all, across matches', async () => {
    const words = ['UNO', 'DOS', 'TRES', 'SEIS', 'OCHO', 'DIEZ'];
    const { party, ann } = await begin({ words, rounds: 2 });
    const drawn = [];
    while (drawn.length < 18) {
      for (const miss of 'bfgjkl') await ann.play(letter(miss));
      drawn.push(ann.view.word);
      await (ann.view.stage === 'over' ? party.start(ann) : party.pass(SHOWN_MS));
    }
    for (const start of [0, 6, 12]) expect(drawn.slice(start, start + 6).sort()).toEqual(words.toSorted());
    expect(drawn.filter((one, index) => one === drawn[index - 1])).toEqual([]);
  });
});

describe('race', () => {
  test('each has a figure, others see only progress, and the fastest scores most', async () => {
    const { party, ann, bo, cy } = await begin({ mode: 'race' }, 'Bo', 'Cy');
    const eye = await party.join('Eye', { role: 'spectator' });
    for (const tried of 'aq') await ann.play(letter(tried));
    await bo.play(word('casa'));
    expect([ann, bo, cy, eye].map(({ view }) => view.masked)).toEqual(['*A*A', 'CASA', '****', '****']);
    expect(cy.view.players.map(({ progress }) => [progress.found, progress.parts, progress.place])).toEqual([
      [2, 1, null],
      [4, 0, 1],
      [0, 0, null],
    ]);
    for (const miss of 'bdefgh') await cy.play(letter(miss));
    expect([cy.view.fate, cy.view.word, await cy.play(letter('c'))]).toEqual(['hanged', null, 'not-guessing']);
    await ann.play(word('casa'));
    expect([eye.view.word, scores(eye)]).toEqual(['CASA', [80, 100, 0]]);
  });

  test('ends at its deadline, or when the last racer has been away for 5 s', async () => {
    const { party, ann, bo } = await begin({ mode: 'race' }, 'Bo');
    await party.pass(100_000);
    expect(ann.view.stage).toBe('shown');
    await party.pass(SHOWN_MS);
    await ann.play(word('casa'));
    await bo.drop();
    await party.pass(DROP_MS);
    expect(ann.view).toMatchObject({ round: 2, stage: 'shown' });
  });
});

describe('setter', () => {
  test('players take turns to type the secret, and score for the misses that it causes', async () => {
    const { party, ann, bo, cy } = await begin({ mode: 'setter' }, 'Bo', 'Cy');
    expect([await bo.play({ type: 'set', word: 'sol' }), await bo.play(letter('a'))]).toEqual([
      'not-setting',
      'not-guessing',
    ]);
    expect(await ann.play({ type: 'set', word: 'niño2' })).toBe('not-a-letter');
    await ann.play({ type: 'set', word: 'niño' });
    expect(await ann.play(letter('n'))).toBe('not-guessing');
    await bo.play(letter('a'));
    expect([ann, bo, cy].flatMap(({ frames }) => frames).join()).not.toMatch(/niño/i);
    await cy.play(word('niño'));
    expect(scores(ann)).toEqual([10, 0, 70]);
    await party.pass(SHOWN_MS);
    expect(ann.view).toMatchObject({ stage: 'setting', setter: 'player2', masked: '' });
  });

  test('a setter who is slow has a word drawn, and one who drops is passed over', async () => {
    const { party, ann, bo } = await begin({ mode: 'setter' }, 'Bo', 'Cy');
    await ann.drop();
    await party.pass(DROP_MS);
    expect(bo.view).toMatchObject({ round: 1, stage: 'setting', setter: 'player2' });
    await party.pass(60_000);
    expect(bo.view).toMatchObject({ stage: 'guessing', masked: '****', turn: 'player3' });
  });

  test('alone, words are drawn', async () => {
    expect((await begin({ mode: 'setter' })).ann.view).toMatchObject({
      stage: 'guessing',
      setter: null,
      turn: 'player1',
    });
  });
});

describe('coming and going', () => {
  const hang = async (player) => {
    for (const miss of 'bdefgh') await player.play(letter(miss));
  };
  const move = async (player, seat) => {
    await player.send({ type: 'stand', seat: player.seats[0] });
    await player.send({ type: 'sit', seat });
  };

  test('a newcomer in a hanged racer’s seat has a fresh figure', async () => {
    const { party, ann, bo } = await begin({ mode: 'race' }, 'Bo');
    await hang(bo);
    await bo.send({ type: 'leave' });
    const cy = await party.join('Cy', { role: 'spectator' });
    await cy.send({ type: 'sit', seat: 'player2' });
    expect([cy.view.misses, await cy.play(word('casa')), scores(ann)]).toEqual([[], undefined, [0, 100]]);
  });

  test('a hanged racer’s figure follows them to another seat', async () => {
    const { bo } = await begin({ mode: 'race' }, 'Bo');
    await hang(bo);
    await move(bo, 'player5');
    expect([bo.seats, bo.view.parts, await bo.play(word('casa'))]).toEqual([['player5'], 6, 'not-guessing']);
  });

  test('a racer who leaves keeps their place, and has their points on returning in a later word', async () => {
    const { party, ann, bo } = await begin({ mode: 'race' }, 'Bo');
    await bo.play(word('casa'));
    await bo.send({ type: 'leave' });
    await ann.play(word('casa'));
    await party.pass(SHOWN_MS);
    const back = await party.rejoin(bo);
    expect([scores(back), back.view.masked]).toEqual([[80, 100], '****']);
  });

  test('a setter who changes seats still may not guess, and whoever takes their seat may', async () => {
    const { party, ann, bo } = await begin({ mode: 'setter' }, 'Bo');
    await ann.play({ type: 'set', word: 'sol' });
    await move(ann, 'player3');
    const cy = await party.join('Cy', { role: 'spectator' });
    await cy.send({ type: 'sit', seat: 'player1' });
    await bo.play(letter('a'));
    expect([ann.view.setter, ann.view.turn, await ann.play(word('sol'))]).toEqual([
      'player3',
      'player1',
      'not-guessing',
    ]);
  });

  test('a word that is set after the last guesser has left is shown at once', async () => {
    const { ann, bo } = await begin({ mode: 'setter' }, 'Bo');
    await bo.send({ type: 'leave' });
    await ann.play({ type: 'set', word: 'sol' });
    expect(ann.view).toMatchObject({ stage: 'shown', word: 'SOL' });
  });

  test('a word that nobody is left to guess is shown, and the setter plays on', async () => {
    const { party, ann, bo } = await begin({ mode: 'setter' }, 'Bo');
    await ann.play({ type: 'set', word: 'sol' });
    await bo.send({ type: 'leave' });
    expect(ann.view.word).toBe('SOL');
    await party.pass(SHOWN_MS);
    expect(ann.view).toMatchObject({ round: 2, turn: 'player1' });
  });

  test.each([
    ['race', { stage: 'guessing' }],
    ['together', { turn: 'player1' }],
    ['setter', { stage: 'setting', setter: 'player1' }],
  ])('in %s a reload of just under 5 s costs nothing', async (mode, waiting) => {
    const { party, ann, bo } = await begin({ mode }, 'Bo');
    if (mode === 'race') await bo.play(word('casa'));
    await ann.drop();
    await party.pass(DROP_MS - 1);
    expect((await party.rejoin(ann)).view).toMatchObject({ round: 1, ...waiting });
  });

  test.each([
    [3, 5, 6],
    [3, 6, 6],
    [4, 1, 4],
  ])('%i setters who ask for %i words play %i, and score alike for equal play', async (people, rounds, played) => {
    const { party, host, guests } = await Party.of(
      'hangman',
      { mode: 'setter', rounds },
      ...Array(people - 1).fill('Bo'),
    );
    await party.start(host);
    const at = (seat) => [host, ...guests].find(({ seats }) => seats.includes(seat));
    for (let round = 1; round <= played; round++) {
      expect([host.view.round, host.view.rounds]).toEqual([round, played]);
      await at(host.view.setter).play({ type: 'set', word: 'sol' });
      for (const miss of 'bdefgh') await at(host.view.turn).play(letter(miss));
      await party.pass(SHOWN_MS);
    }
    expect([host.room.phase, scores(host)]).toEqual(['over', Array(people).fill((90 * played) / people)]);
  });
});

describe('secrets', () => {
  /** Everything that a guesser, a rival and a spectator are sent, up to the guess before the round's last. */
  async function frames(mode, secret, guesses) {
    const { party, host, guests } = await Party.of('hangman', { mode, language: 'es', words: [secret] }, 'Bo');
    const eye = await party.join('Eye', { role: 'spectator', binary: true });
    await party.start(host);
    if (mode === 'setter') await host.play({ type: 'set', word: secret });
    for (const tried of guesses) {
      const guesser = mode === 'together' && host.view.turn === 'player1' ? host : guests[0];
      await guesser.play(tried.length > 1 ? word(tried) : letter(tried));
    }
    expect([host.view.stage, JSON.stringify(party.logged).includes(secret)]).toEqual(['guessing', false]);
    return [host, guests[0], eye].map((one) =>
      one.frames.slice(1).map((frame) => frame.toString('latin1').replace(party.code, '')),
    );
  }

  test.each(['together', 'race', 'setter'])('in %s, two words with equal masks send identical frames', async (mode) => {
    const guesses = ['a', 'e', 'a', '7', 'mesa', 'c', 'x'];
    const [one, other] = [await frames(mode, 'casa', guesses), await frames(mode, 'cama', guesses)];
    expect(one[1].join()).toContain('CA*A');
    expect(one).toEqual(other);
  });

  test('in a race, a rival and a spectator cannot tell which letters were tried', async () => {
    const [one, other] = [await frames('race', 'casa', ['c', 'x']), await frames('race', 'casa', ['s', 'z'])];
    expect([one[0], one[2]]).toEqual([other[0], other[2]]);
    expect(one[1]).not.toEqual(other[1]);
  });

  test('of the host’s list the others learn only its length, and only the host hears of a bad entry', async () => {
    const { party, host, guests } = await Party.of('hangman', { words: ['Zebra', 'quokka', 'ZEBRA', ' '] }, 'Bo');
    await host.send({ type: 'configure', options: { words: ['walrus', 'r2d2'] } });
    expect(host.last('error').message).toMatch(/"r2d2"/);
    await host.send({ type: 'configure', options: { words: ['walrus', 7] } });
    expect(guests[0].room.lobby.preview).toEqual({ words: 2, ownList: true });
    await party.start(host);
    expect(JSON.stringify([host.frames, party.logged])).not.toMatch(/zebra|quokka|walrus/i);
    expect(guests[0].frames.join()).not.toMatch(/zebra|quokka|walrus|r2d2/i);
  });
});

test.each(['together', 'race', 'setter'])(
  'bots play a whole match of %s, at a pace that people can follow',
  async (mode) => {
    const { party, host } = await Party.of('hangman', { mode, language: 'ru', rounds: 4 });
    await host.send({ type: 'stand', seat: 'player1' });
    await host.send({ type: 'bot', seat: 'player1', bot: 'normal' });
    await host.send({ type: 'bot', seat: 'player2', bot: 'easy' });
    await party.start(host);
    await party.pass(BOT_PAUSE_MS[mode] - 1);
    expect(host.all('patch')).toEqual([]);
    await party.pass(600_000);
    expect([host.room.phase, host.view.round, host.all('error')]).toEqual(['over', 4, []]);
  },
);
