import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CALM } from '../../support/axe.ts';
import { button, describeInChromium, inPhase, linkTo, openPage, PHONE } from '../../support/browser.ts';
import { Crowd } from '../../support/crowd.ts';
import { folderWith } from '../../support/folder.ts';
import { layoutFaults } from '../../support/layout-faults.ts';
import { joinAsHost, startParty } from '../../support/party-process.ts';
import { freePort } from '../../support/ports.ts';

const NAMES = ['Ann', 'Marie-Christine Dubreuil', 'Cy'];
const SMALL_PHONE = { ...PHONE, ...CALM, deviceScaleFactor: 1, viewport: { width: 360, height: 640 } };
/** Every word has the letters of the first and no others, so a phone can solve whichever is drawn. */
const WORDS = ['teas', 'seat', 'east', 'state', 'taste', 'tease', 'asset', 'estate'];

async function expectReadable(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  expect.soft(await layoutFaults(page), selector).toEqual([]);
}

async function guess(phone: Page, letters: string) {
  for (const letter of letters) await button(phone, letter).tap();
}

describeInChromium('a cup', () => {
  test('a television, three phones and 37 socket players reach the podium, through a kill in the second round', async () => {
    const [port, env] = [await freePort(), { LANTERN_DATA: folderWith({})() }];
    const first = await startParty(port, env);
    const open = (path, device) => openPage(linkTo({ port }, `r/${first.code}${path}`), device);
    const host = await joinAsHost(first.link, { format: 'cup', rounds: 2 });
    const until = (condition: (room) => unknown) => host.until(() => condition(host.room));
    /** Holds the cup at a round's results, which would otherwise be gone before a slow browser had shown them. */
    async function holdAtResults() {
      const points = await until(({ round }) => round.points);
      host.send({ type: 'pause' });
      await until(({ schedule }) => schedule.held);
      return points;
    }

    host.send({ type: 'choose', game: 'hangman', options: { mode: 'race', rounds: 1, seconds: 300, words: WORDS } });
    const [tv, ...phones] = await Promise.all([
      open('/tv', { ...CALM, viewport: { width: 960, height: 540 } }),
      ...NAMES.map((name) => open('', { ...SMALL_PHONE, name })),
    ]);
    const [ann, marie, cy] = phones;
    const crowd = await Crowd.join(first.link, 37);
    await until(({ members }) => members.length === 42);
    const [annId, marieId, cyId] = NAMES.map((name) => host.room.members.find((member) => member.name === name).id);
    host.send({ type: 'teams', names: ['Owls', 'Foxes'] });

    // Round 1. Ann and Marie solve the word before the crowd moves, and Cy is hanged.
    host.send({ type: 'start' });
    await until(({ round }) => round);
    expect(host.room.tables.flatMap(({ members }) => members)).toHaveLength(40);
    await Promise.all([guess(ann, 'TEAS'), guess(marie, 'TEAS'), guess(cy, 'BCDFGH')]);
    await expect.poll(() => tv.locator('.ranking [data-medal]').count()).toBe(2);
    crowd.play(100);
    const firstPoints = await holdAtResults();
    crowd.stop();
    await ann.getByText(`+${firstPoints[annId]} points`).waitFor();
    await Promise.all([expectReadable(tv, '[data-show=points] .scoreboard'), expectReadable(ann, '.round-end')]);

    // Round 2. Everyone finds a letter, and the server is killed.
    host.send({ type: 'start' });
    await tv.getByText('Round 2 of 2 · Hangman').waitFor();
    await Promise.all(phones.map((phone) => inPhase(phone, 'playing').then(() => guess(phone, 'E'))));
    await Promise.all(
      crowd.players.map(async (player) => {
        await player.until(() => player.room.phase === 'playing' && player.view);
        player.act({ type: 'guess', letter: 'A' });
        await player.until(() => player.view.hits.includes('A'));
      }),
    );
    const state = async () => ({
      tables: host.room.tables,
      figures: crowd.players.map(({ room, seats, view }) => [room.table, seats, view?.masked]),
      masks: await Promise.all(phones.map((phone) => phone.locator('.mask').textContent())),
    });
    await expect.poll(state).toMatchObject({ masks: phones.map(() => expect.stringContaining('E')) });
    const before = await state();
    first.child.kill('SIGKILL');
    await first.exit;
    await Promise.all([host, ...crowd.players].map((player) => player.until(() => !player.connected)));
    expect((await startParty(port, env)).code).toBe(first.code);
    await Promise.all([host, ...crowd.players].map((player) => player.until(() => player.connected)));
    await cy.reload();
    await until(({ phase, members }) => phase === 'playing' && members.every(({ away }) => !away));
    await Promise.all(phones.map((phone) => inPhase(phone, 'playing')));
    await expect.poll(state).toEqual(before);

    // Only Ann and Marie solve the word, which puts them in the final.
    await Promise.all([guess(ann, 'TAS'), guess(marie, 'TAS')]);
    await expect.poll(() => tv.locator('.ranking [data-medal]').count()).toBe(2);
    host.send({ type: 'finish' });
    const secondPoints = await until(({ round }) => round.points);
    expect(host.room.night.scores.map(({ member, points }) => [member, points])).toEqual(
      host.room.night.scores.map(({ member }) => [member, firstPoints[member] + secondPoints[member]]),
    );

    // The final begins by itself. A pause keeps backing open while Cy backs Ann.
    await until(({ round }) => round?.kind === 'final');
    host.send({ type: 'pause' });
    const finalists = host.room.tables.find(({ friendly }) => !friendly).members;
    expect(finalists).toEqual(expect.arrayContaining([annId, marieId]));
    await cy.getByText('Pick a winner').tap();
    await button(cy, /^Ann/).tap();
    await until(({ round }) => round.backing.backers[cyId] === annId);
    await tv.getByText('Backers: 1').waitFor();
    await Promise.all([expectReadable(cy, '.finalists'), expectReadable(tv, '[data-show=final] .board')]);
    host.send({ type: 'resume' });
    await inPhase(ann, 'playing');
    await guess(ann, 'TEAS');
    await ann.getByRole('heading', { name: /^You have it/ }).waitFor();
    await guess(marie, 'TEAS');
    crowd.isActive = ({ me }) => finalists.includes(me);
    crowd.play(100);
    await holdAtResults();
    await cy.getByText('+4 points').waitFor();
    await Promise.all([cy, tv].map((page) => page.getByText(/^First place: .?Ann.?$/).waitFor()));

    host.send({ type: 'resume' });
    await until(({ night }) => night?.awards);
    await tv.locator('.podium').getByText('Ann', { exact: true }).first().waitFor();
    expect(host.room.night.scores).toHaveLength(40);
  }, 240_000);
});
