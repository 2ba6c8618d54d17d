import { expect, test } from 'vitest';
import { CALM } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, openPage } from '../../support/browser.ts';
import { startCluster } from '../../support/cluster.ts';
import { describeWithPostgres } from '../../support/postgres.ts';
import { describeWith } from '../../support/programs.ts';

describeInChromium('a page behind nginx', () => {
  describeWith('nginx', 'with three nodes', () => {
    describeWithPostgres('on PostgreSQL', (postgres) => {
      test('finds its match again unaided when its node is killed or frozen, and is told when the database is away', async () => {
        const { port, ownerOf } = await startCluster(postgres(), 3);
        const page = await openPage(`https://party.test:${port}/games/`, { ...CALM, ignoreHTTPSErrors: true });
        await button(page, 'Hangman').click();
        await button(page, 'Create a room').click();
        await page.getByRole('heading', { name: 'Hangman' }).waitFor();
        await button(page, 'Start').click();
        const tried = (letter) => button(page, new RegExp(`^${letter}: `)).waitFor();
        const guess = (letter) =>
          button(page, letter)
            .click()
            .then(() => tried(letter));
        await guess('Q');

        for (const [signal, letter] of [
          ['SIGKILL', 'X'],
          ['SIGSTOP', 'Z'],
        ]) {
          const owner = await ownerOf(page.url().slice(-4));
          owner.child.kill(signal);
          await page.getByText('Reconnecting').waitFor();
          await page.getByText('Reconnecting').waitFor({ state: 'hidden', timeout: 40_000 });
          await guess(letter);
          expect(await ownerOf(page.url().slice(-4))).not.toBe(owner);
        }

        await postgres().stop();
        await page.getByText(/cannot save/).waitFor();
        await postgres().start();
        await inPhase(page, 'playing');
        await Promise.all([...'QXZ'].map(tried));
      });
    });
  });
});
