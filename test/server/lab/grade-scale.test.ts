import { expect, test } from 'vitest';
import { gradeOf, scaleSchema, spelledAs, usableMarks } from '../../../server/lab/grades/grade-scale.ts';
import { parsePlan } from '../../../server/lab/plan-file.ts';

const MEANS = { random: 100, 'smart-random': 400, expert: 2400 };
const grades = (scale, scores, means = MEANS) => {
  const marks = spelledAs(Object.keys(MEANS), scaleSchema.parse(scale)).map((mark) => ({
    ...mark,
    mean: means[mark.bot] ?? 0,
  }));
  return scores.map((score) => gradeOf(score, marks));
};

test.each([
  ['smart-random=5,expert=10', [0, 2.5, 5, 7.5, 10, 10]],
  ['Expert: 100', [0, 8.33, 16.67, 58.33, 100, 100]],
  ['expert=5, 0=2, smart-random=3', [2, 2.5, 3, 4, 5, 5]],
  ['0=6,smart-random=4,expert=1', [6, 5, 4, 2.5, 1, 1]],
  ['smart-random=0,expert=9.5', [0, 0, 0, 4.75, 9.5, 9.5]],
])('the scale %s', (scale, expected) => {
  expect(grades(scale, [0, 200, 400, 1400, 2400, 9000])).toEqual(expected);
});

test.each([50, 60])('a weaker bot that scores %i beside the best one’s 50 is left out', (mean) => {
  expect(grades('smart-random=5,expert=10', [0, 25, 50, 60], { 'smart-random': mean, expert: 50 })).toEqual([
    0, 5, 10, 10,
  ]);
});

test('a bot that scores nothing sets no grade', () => {
  expect(grades('smart-random=5,expert=10', [0, 25, 50], { 'smart-random': 50, expert: 0 })).toEqual([0, 2.5, 5]);
  expect(usableMarks(scaleSchema.parse('expert=10').map((mark) => ({ ...mark, mean: 0 })))).toEqual([]);
});

test.each([
  ['', 'give bots and their grades'],
  ['expert', 'give bots and their grades'],
  ['expert=9,5', 'give bots and their grades'],
  ['expert=A', 'give bots and their grades'],
  ['0=1', 'give bots and their grades'],
  ['=5', 'give bots and their grades'],
  ['expert=5,expert=6', 'expert has two grades'],
  ['expert=0', 'a better grade'],
  ['0=5,random=1,expert=9', 'the worst grade'],
])('the scale "%s" is refused', (scale, problem) => {
  expect(scaleSchema.safeParse(scale).error.issues[0].message).toContain(problem);
});

test('a file gives the scale as a mapping, and is told the line of a mistake', () => {
  const plan = (scale) => parsePlan(`entrants: [{ bot: expert }]\ngrades: ${scale}`);
  expect(spelledAs(Object.keys(MEANS), plan('{ smart-random: 4, expert: 7 }').grades)).toEqual(
    scaleSchema.parse('smart-random=4,expert=7'),
  );
  expect(plan('{ expert: A }').message).toMatch(/^Line 2, .*grades: give bots and their grades/);
});
