import { expect, test } from 'vitest';
import { button, describeInChromium, hostRoom, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { serveSkipping, skipCountdown } from '../../support/countdown.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** Pacman cannot enter the home, so there is no catch until the ghost comes out. */
const CORRIDOR = ['####################', '#H.ooooooooooooooPo#', '####################'].join('\n');

const score = async (page) => Number(await page.getByTestId('score').textContent());
const role = (page) => page.getByTestId('my-seat').getAttribute('data-role');
const boards = (page) => page.getByRole('img', { name: 'The maze' }).count();

describeInChromium('Pacman for a party', () => {
  test('in versus a ghost catches Pacman and they trade places, and in arcade Pacman scores', async () => {
    const server = await serveSkipping();
    const { page: ann, code } = await hostRoom(server, PHONE);
    await ann.getByLabel('Rules').selectOption('Versus');
    await ann.locator('[data-seat=player1]').waitFor();
    await ann
      .locator('input[type=file]')
      .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(CORRIDOR) });
    const bo = await openPage(linkTo(server), { name: 'Bo', ...PHONE });
    await bo.getByLabel('Room code').fill(code);
    await button(bo, 'Join').tap();
    await ann.locator('[data-seat=player2]').getByText('Bo', { exact: true }).waitFor();
    await SocketClient.join(server, code, { role: 'display' });
    await button(ann, 'Start').tap();
    await skipCountdown(server, bo);
    await inPhase(bo, 'playing');

    const [pacman, ghost] = (await role(ann)) === 'pacman' ? [ann, bo] : [bo, ann];
    for (const page of [pacman, ghost]) await button(page, 'Controller only').tap();
    await expect.poll(() => Promise.all([pacman, ghost].map(boards))).toEqual([1, 0]);
    await button(pacman, 'Left').tap();
    await expect.poll(() => score(pacman)).toBeGreaterThan(0);

    await Promise.all([ghost.getByText('You are Pacman now!').waitFor(), button(ghost, 'Right').tap()]);
    await expect.poll(() => Promise.all([pacman, ghost].map(role))).toEqual(['ghost', 'pacman']);
    await expect.poll(() => Promise.all([pacman, ghost].map(boards))).toEqual([0, 1]);
    expect(await score(ghost)).toBeGreaterThanOrEqual(1600);

    const { page: solo } = await hostRoom(server);
    await solo.getByLabel('Rules').selectOption('Arcade');
    await solo.getByText('Fruit is a bonus').waitFor();
    await button(solo, 'Start').click();
    await skipCountdown(server, solo);
    await inPhase(solo, 'playing');
    await solo.keyboard.press('ArrowLeft');
    await expect.poll(() => score(solo)).toBeGreaterThan(0);
    expect(await solo.locator('.pacman-level').textContent()).toBe('1');
  });
});
