import { expect, test } from 'vitest';
import { pacman } from '../../../../../shared/games/pacman/game.ts';
import { arenaOf } from '../../../../../shared/games/pacman/options.ts';
import { teamSizes } from '../../../../../shared/games/pacman/versus/roles.ts';
import { versusLineUp } from '../../../../../web-client/games/pacman/ui/line-up.ts';

test.each(['classic', 'garden', 'citadel'])('the lobby draws as many of each side as will play on %s', (maze) => {
  const options = pacman.options.parse({ rules: 'versus', maze });
  for (let players = 5; players <= 12; players++) {
    const occupants = Array.from({ length: players }, (_, look) => ({ look }));
    const { pacmen, ghosts } = versusLineUp(pacman.preview(options), occupants);
    expect({ pacman: pacmen.length, ghost: ghosts.length }).toEqual(teamSizes(players, arenaOf(options).maze));
  }
});
