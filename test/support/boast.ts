import { register } from '../../shared/game.ts';
import { riddle } from './riddle.ts';

/** The riddle, in which a number is a feat of that many hundredths, whose kind is its last digit. */
export const boast = register(
  'boast',
  { en: 'Boast' },
  {
    ...riddle.rules,
    feats: (before, after) =>
      Object.entries(after.said)
        .filter(([seat, say]) => say > 0 && before.said[seat] !== say)
        .map(([seat, value]) => ({ kind: `kind${value % 10}`, seat, value, merit: value / 100 })),
  },
);
