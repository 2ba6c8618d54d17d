import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { decodeText } from '../../shared/decode-text.ts';

const hex = (digits: string): Buffer => Buffer.from(digits, 'hex');
const latin = (text: string): Buffer => Buffer.from(text, 'latin1');

test.each([
  ['nothing', hex(''), ''],
  ['an ASCII maze', latin('#####\n#P.G#\n#####\n'), '#####\n#P.G#\n#####\n'],
  ['UTF-8 with one accent', Buffer.from('café'), 'café'],
  ['UTF-8 with a mark', Buffer.from('\ufeffcafé'), 'café'],
  ['UTF-16 with a mark', Buffer.from('\ufeffкот', 'utf16le'), 'кот'],
  ['big-endian UTF-16', Buffer.from('\ufeffкот', 'utf16le').swap16(), 'кот'],
  ['UTF-16 with no mark', Buffer.from('heron\nfinch\n', 'utf16le'), 'heron\nfinch\n'],
  ['Windows-1252', readFileSync(packageFile('test/samples/words-windows-1252.txt')), 'héron\r\nforêt\r\n'],
  ['the letters that Windows-1252 adds to Latin-1', latin('c\x9cur\nl\x92eau\n'), 'cœur\nl’eau\n'],
  ['Windows-1251', hex('e4eef0eee3e00d0a'), 'дорога\r\n'],
])('reads %s', (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(['utf8', 'latin1'] as const)('finds the only accent at the end of a long file in %s', (encoding) => {
  expect(decodeText(Buffer.from(`${'heron\n'.repeat(100_000)}forêt\n`, encoding)).slice(-6)).toBe('forêt\n');
});

test('valid UTF-8 is always read as UTF-8', () => {
  const piece = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('\r\n', '\t', '\x1b', '#.#', '~{', 'é', 'Ж'));
  const texts = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) => decodeText(Buffer.from(text)) === text),
    { seed: 1, numRuns: 500 },
  );
});
