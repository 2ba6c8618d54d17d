/** A room of twelve players with long names, seen on the pages of its host, a player, a watcher and a big screen. */
import crypto from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, vi } from 'vitest';
import { CODE_LETTERS } from '../../shared/room-code.ts';
import { linkTo, openPage } from './browser.ts';
import { serveSkipping, skipCountdown } from './countdown.ts';
import { layoutFaults } from './layout-faults.ts';
import { createRoom } from './site.ts';
import { SocketClient } from './socket-client.ts';

const NAMES = { host: 'Александра', player: 'Wolfeschlegelsteinhausen', watcher: 'Marie-Christine Dubreuil' };
const GUESTS = [
  'Jean-Baptiste',
  'Константин',
  'Maria da Conceição Silva',
  'Bo',
  'Montserrat',
  'Владислава',
  'Guillaume',
  'Inés',
  'Christopher',
  'Mina',
];

/** A phone comes last, so that the next screen is first drawn for touch, as it would be on one. */
export const SIZES = ['1920x1080', '1366x768', '844x390', '360x640'];
const BIG_SCREEN_SIZES = ['1920x1080', '1280x720', '960x540'];

const MAX_STEPS = 1500;

export async function fullRoom(locale: string) {
  const room = new FullRoom(await serveSkipping(), locale);
  await room.fill();
  return room;
}

/** Clicks without Playwright's checks, so that a covered control is reported with the other faults. */
export function press(page: Page, selector: string) {
  return page.locator(selector).first().dispatchEvent('click');
}

/** A drawn code would make the layout differ from run to run. */
async function createWidestRoom(server) {
  const draw = vi.spyOn(crypto, 'randomInt').mockImplementation(() => CODE_LETTERS.indexOf('W'));
  syncBuiltinESMExports();
  const room = await createRoom(server);
  draw.mockRestore();
  syncBuiltinESMExports();
  expect(room.code).toBe('WWWW');
  return room;
}

class FullRoom {
  code: string;
  pages: Record<string, Page> = {};
  guests: SocketClient[] = [];
  #devtools = new Map();
  server;
  locale: string;

  constructor(server, locale: string) {
    this.server = server;
    this.locale = locale;
  }

  /** The room as the first guest sees it. */
  get state() {
    return this.guests[0].room;
  }

  async fill() {
    const arrive = async (role: string) => {
      const page = await this.open(`r/${this.code}`);
      await page.locator('.name-field input').fill(NAMES[role]);
      await press(page, '.join-room button');
      await page.locator('.lobby').waitFor();
      this.pages[role] = page;
    };
    // Whoever makes the room is its host, until the host’s page is there to take over.
    const { code, token } = await createWidestRoom(this.server);
    this.code = code;
    const founder = await SocketClient.join(this.server, code, { token, role: 'spectator' });
    await arrive('host');
    await founder.until(() => founder.room.members.length === 2);
    founder.send({ type: 'hand-over', member: founder.room.members[1].id });
    founder.send({ type: 'leave' });
    await arrive('player');
    for (const name of GUESTS) this.guests.push(await SocketClient.join(this.server, code, { name }));
    await arrive('watcher');
    this.pages.tv = await this.open(`r/${code}/tv`);
    await this.send('host', { type: 'settings', settings: { cards: true } });
  }

  /** Opens a page that the test can send messages through, and that draws only when it is looked at. */
  async open(path: string) {
    const device = { locale: this.locale, reducedMotion: 'reduce', viewport: { width: 64, height: 64 } };
    const page = await openPage(linkTo(this.server, path), { ...device, join: false, script: instrument });
    this.#devtools.set(page, await page.context().newCDPSession(page));
    await this.resize(page, path.endsWith('/tv') ? BIG_SCREEN_SIZES.at(-1) : SIZES.at(-1));
    return page;
  }

  async resize(page: Page, size: string) {
    const [width, height] = size.split('x').map(Number);
    const devtools = this.#devtools.get(page);
    // The window stays small, so the page is laid out whole but only a corner of it is painted.
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await Promise.all([
      devtools.send('Emulation.setTouchEmulationEnabled', { enabled: width < 1000 }),
      devtools.send('Emulation.setDeviceMetricsOverride', metrics),
    ]);
    expect(await page.evaluate(() => window.drawFrame().then(() => `${innerWidth}x${innerHeight}`))).toBe(size);
  }

  async photograph(page: Page, size: string, path: string) {
    const [width, height] = size.split('x').map(Number);
    const clip = { x: 0, y: await page.evaluate(() => scrollY), width, height, scale: 1 };
    const { data } = await this.#devtools.get(page).send('Page.captureScreenshot', { clip });
    await writeFile(path, data, 'base64');
  }

  async send(role: string, ...messages) {
    await this.pages[role].evaluate((all) => all.map((one) => window.socket.send(JSON.stringify(one))), messages);
  }

  until(condition: (state) => unknown) {
    return this.guests[0].until(() => condition(this.state));
  }

  seatOf(role: string) {
    const { id } = this.state.members.find(({ name }) => name === NAMES[role]);
    return this.state.seats.find(({ member }) => member === id)?.id;
  }

  only(...roles: string[]) {
    return Object.fromEntries(roles.map((role) => [role, this.pages[role]]));
  }

  /** Waits for `selector` on each page, and fails the test, without ending it, on the faults at any size. */
  async check(screen: string, selector: string, pages = this.pages, sizes = SIZES) {
    const found = new Map<string, string[]>();
    const look = async ([role, page]: [string, Page]) => {
      await page.locator(selector).first().waitFor();
      for (const size of role === 'tv' ? BIG_SCREEN_SIZES : sizes) {
        await this.resize(page, size);
        const faults = await layoutFaults(page);
        for (const fault of faults) found.set(fault, [...(found.get(fault) ?? []), `${role} ${size}`]);
        const folder = process.env.LANTERN_TEST_SCREENSHOTS;
        const name = `${this.locale} ${screen} ${role} ${size}.png`.replaceAll(' ', '-');
        if (folder) await this.photograph(page, size, join(folder, name));
      }
    };
    await Promise.all(Object.entries(pages).map(look));
    expect.soft(Object.fromEntries(found), screen).toEqual({});
  }

  async choose(game: string, options = {}) {
    if (this.state.match) await this.send('host', { type: 'stop' });
    await this.until(({ match }) => !match);
    const before = this.state;
    await this.send('host', { type: 'choose', game, options });
    await this.until((state) => state !== before && state.game === game);
  }

  /** The other guests leave, which gives the watcher a seat. */
  async keepGuests(count: number) {
    await this.choose(this.state.game);
    const left = this.state.members.length - this.guests.length + count;
    for (const guest of this.guests.splice(count)) guest.send({ type: 'leave' });
    await this.until(({ members }) => members.length === left && this.seatOf('watcher'));
  }

  /** Starts a match, and leaves it on its card. */
  async deal() {
    await this.send('host', { type: 'start' });
    await this.until(({ card }) => card);
  }

  /** Ends the card and the countdown. */
  async begin() {
    this.server.clock.skip(this.state.card.left);
    await this.until(({ card }) => !card);
    await skipCountdown(this.server, this.pages.host);
  }

  /** Each seated guest sends the input that `move` gives, and time passes, until `done`. */
  async play(move: (view, seat: string) => unknown, stepMs: number, done = () => this.state.phase === 'over') {
    for (let steps = 0; !done(); steps++) {
      expect(steps, 'steps before the match ends').toBeLessThan(MAX_STEPS);
      for (const guest of this.guests) {
        const [seat] = guest.seats;
        const input = seat && move(guest.view, seat);
        if (input) guest.send({ type: 'input', seat, input });
      }
      await this.guests.at(-1).sync();
      this.server.clock.skip(stepMs);
      // Each skip is a tick of the heartbeat, and a page that fell six behind would count as away.
      await Promise.all([this.guests[0].sync(), ...Object.values(this.pages).map((page) => page.evaluate('0'))]);
    }
  }
}

/** Runs in the page. Five canvases at 60 frames a second would take all the time that the test has. */
function instrument() {
  window.WebSocket = class extends WebSocket {
    constructor(...parameters) {
      super(...parameters);
      window.socket = this;
    }
  };
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let count = 0;
  window.requestAnimationFrame = (callback) => waiting.set(++count, callback) && count;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.drawFrame = async () => {
    // Resize observers run just after a frame's callbacks, and what they set is rendered before the next task.
    await new Promise((resolve) => nextFrame(() => setTimeout(resolve)));
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(performance.now());
  };
}
