import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, describeInChromium, linkTo, openPage } from '../../support/browser.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

describeInChromium('a class', () => {
  test('the teacher’s link asks no name and leaves no token in the address bar, also when pasted into an open tab', async () => {
    const server = await serve();
    const { code, token } = await server.openClass();
    const link = linkTo(server, `r/${code}`);
    const pupil = await SocketClient.join(server, code, { name: 'Bo' });
    const page = await openPage(`${link}#host=${token}`);
    await button(page, 'Start').waitFor();
    expect(page.url()).toBe(link);
    const teacher = await pupil.until(() => pupil.room.host);

    const other = await openPage(link, { join: false });
    expect(await other.getByLabel('Your name, which only the host sees').inputValue()).toBe('');
    await other.goto(`${link}#host=${(await server.openClass()).token}`);
    await button(other, 'Start').waitFor();
    expect([other.url(), pupil.room.host, pupil.room.members.length]).toEqual([link, teacher, 2]);
  });

  test('the teacher saves each pupil’s words, in the way that their spreadsheet expects', async () => {
    const server = await serve();
    const { code, token } = await server.openClass();
    const teacher = await SocketClient.join(server, code, { token });
    const pupil = await SocketClient.join(server, code, { name: '=Bo' });
    teacher.send({ type: 'settings', settings: { cards: false } });
    teacher.send({ type: 'choose', game: 'hangman', options: { words: ['casa'], rounds: 1 } });
    teacher.send({ type: 'start' });
    await pupil.until(() => pupil.room.phase === 'playing');
    pupil.send({ type: 'input', seat: 'player1', input: { type: 'guess', word: 'casa' } });
    await teacher.until(() => teacher.room.phase === 'over');
    teacher.send({ type: 'podium' });
    await teacher.until(() => teacher.room.night.awards);

    const page = await openPage(linkTo(server, `r/${code}#host=${token}`), { locale: 'fr-FR' });
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Enregistrer les résultats').click(),
    ]);
    const [headings, line] = readFileSync(await file.path(), 'utf8').split('\r\n');
    expect(file.suggestedFilename()).toMatch(new RegExp(`^lantern-resultats-${code}-[\\d-]{10}\\.csv$`));
    expect(headings).toMatch(/^\uFEFF"Place";"Nom";"Nom saisi";"Points";/);
    expect(line).toMatch(new RegExp(`^1;"${pupil.member(pupil.id).name}";"'=Bo";\\d+;\\d+;1;\\d;1;0;"CASA";$`));

    // The lobby has the button too, without unfolding the host's tools.
    await page.locator('.farewell > button').last().click();
    await page.locator('.lobby').waitFor();
    await Promise.all([page.waitForEvent('download'), button(page, 'Enregistrer les résultats').click()]);
  });
});
