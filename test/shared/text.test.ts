import { expect, onTestFinished, test, vi } from 'vitest';
import { Random } from '../../shared/random.ts';
import { clip, isLongerThan, tidyLine } from '../../shared/text.ts';

const PIECES = [
  'a',
  'я',
  '\u0301',
  '\u200d',
  '👩',
  '🏽',
  '🇫',
  '🇷',
  '\r',
  '\n',
  'ᄀ',
  'ᅡ',
  '\ud83d',
  '\u0301'.repeat(70),
];

test('text is cut where the segmenter would cut it, wherever its long graphemes fall', () => {
  const random = Random.fromSeed(1);
  for (let run = 0; run < 300; run++) {
    const text = Array.from({ length: 150 }, () => random.pick(PIECES)).join('');
    const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
    const limit = run % 120;
    expect(clip(text, limit)).toBe(graphemes.slice(0, limit).join(''));
  }
});

test.each([
  ['👨‍👩‍👧‍👦'.repeat(500), false],
  ['👨‍👩‍👧‍👦'.repeat(501), true],
  ['x'.repeat(500), false],
  ['x'.repeat(501), true],
  [`x${'\u0301'.repeat(8000)}`, true],
])('line %# is or is not over 500 characters', (text, longer) => {
  expect(isLongerThan(text, 500)).toBe(longer);
});

test('a line that is too long is segmented only as far as the limit', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  onTestFinished(() => segment.mockRestore());
  expect(isLongerThan('я'.repeat(8000), 500)).toBe(true);
  expect(segment.mock.calls.join('').length).toBeLessThan(600);
});

test('only the start of a huge line is tidied, and it is still too long for the chat', () => {
  const line = tidyLine('я '.repeat(500_000));
  expect([line.length < 20_000, isLongerThan(line, 500)]).toEqual([true, true]);
});
