/** A round can end while a table's view is not final. */
import { expect, test, vi } from 'vitest';
import { lemmings } from '../../../shared/games/lemmings/game.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { verdict as lemmingsVerdict } from '../../../web-client/games/lemmings/ui/verdict.ts';
import { verdict as pacmanVerdict } from '../../../web-client/games/pacman/ui/verdict.ts';

vi.mock(
  '../../../web-client/games/lemmings/i18n/messages.ts',
  () => import('../../../web-client/games/lemmings/i18n/en.ts'),
);
vi.mock(
  '../../../web-client/games/pacman/i18n/messages.ts',
  () => import('../../../web-client/games/pacman/i18n/en.ts'),
);

test.each([
  ['lab', pacman, pacmanVerdict, 'Out of time'],
  ['arcade', pacman, pacmanVerdict, 'Out of time'],
  ['versus', pacman, pacmanVerdict, 'Out of time'],
  ['colony', lemmings, lemmingsVerdict, 'Time ran out'],
  ['rescue', lemmings, lemmingsVerdict, 'Time ran out'],
])('the result of an unfinished %s names no winner', (rules, game, verdict, headline) => {
  const options = game.options.parse({ rules });
  const roster = game.seats(options).map(({ id }) => ({ seat: id, kind: 'person', away: false }));
  expect(verdict(game.view(game.setup(options, roster, 1), []), []).headline).toBe(headline);
});
