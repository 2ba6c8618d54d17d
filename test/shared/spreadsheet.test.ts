import { expect, test } from 'vitest';
import { asTextCell } from '../../shared/spreadsheet.ts';

const FORMULAS = ['=1+1', '+A1', '-A1', '@SUM(A1)', '  =A1', '\t=A1', '\r=A1', '\u200b=A1', '＝A1', '#N/A'];
const VALUES = [
  '007',
  ' 12',
  '1e3',
  '3/4',
  '.5',
  '(5)',
  '$5',
  'R$ 5',
  '12:30',
  '１２',
  'Jan 2',
  'june-3',
  'TRUE',
  'Faux',
];

test.each([...FORMULAS, ...VALUES])('%j is marked as text', (text) => {
  expect(asTextCell(text)).toBe(`'${text}`);
});

test.each(['Ann', 'Ann 2', 'Jan', 'Jean-Luc', 'R2D2', 'a=b', 'Truelove', 'Мудрая Рысь', '🦊', ''])(
  '%j is left as it is',
  (text) => {
    expect(asTextCell(text)).toBe(text);
  },
);

test.each([
  ['Avril 2', 'fr'],
  ['Abril 2', 'es'],
  ['Май 2', 'ru'],
])('%s is a date in %s', (text, locale) => {
  expect([asTextCell(text), asTextCell(text, locale)]).toEqual([text, `'${text}`]);
});
