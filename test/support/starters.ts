import { expect } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { labWith, node } from './lab.ts';

export const example = (name) => packageFile('examples', 'bots', name);

/** Checks a starter bot twice: started anew each turn, and kept running for the same match as the JavaScript one. */
export async function expectToPlay(command) {
  const lab = labWith({ 'maze.txt': '#####\n#P.o#\n#o###\n#####\n' });
  expect(await lab.game('-p', command, '--timeout', '10000')).toMatchObject({ result: 'pacman', turns: 4, stderr: '' });
  const match = ['-l', 'classic', '-nf', '2', '--seed', '1', '--persistent', '--timeout', '10000', '-p'];
  const [own, reference] = await Promise.all([
    lab.game(...match, command),
    lab.game(...match, node(`"${example('starter.mjs')}"`)),
  ]);
  expect(own).toMatchObject({ score: reference.score, turns: reference.turns, stderr: '' });
  expect(own.score).toBeGreaterThan(1000);
}
