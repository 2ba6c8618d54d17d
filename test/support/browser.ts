import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { describeWith, findProgram } from './programs.ts';

/** Not localhost, which browsers trust: a LAN page over plain HTTP lacks many APIs, and so must the tests' pages. */
const HOST = 'party.test';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

let browser: Browser;

export function describeInChromium(title: string, body: () => void) {
  describeWith('chromium', title, () => {
    beforeAll(async () => {
      const args = [
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP afar.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
        '--no-proxy-server',
      ];
      const executablePath = process.env.LANTERN_TEST_CHROMIUM ?? findProgram('shell') ?? findProgram('chromium');
      browser = await chromium.launch({ executablePath, args });
    });
    afterAll(() => browser?.close());
    body();
  });
}

export function linkTo({ port }, path = '') {
  return `http://${HOST}:${port}/${path}`;
}

/**
 * A page on a device of its own, which joins the room if `url` is a room's link. The test fails if the page throws, breaks
 * the content policy or asks another host for anything. `script` runs in the page before the page's own.
 */
export async function openPage(url: string, { name = '', join = true, script = () => {}, ...device } = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 700 }, ...device });
  const faults = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on(
    'request',
    (request) => new URL(request.url()).hostname === new URL(url).hostname || faults.push(request.url()),
  );
  await context.exposeFunction('reportViolation', (violation) => faults.push(violation));
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      window.reportViolation(`${violatedDirective} forbids ${blockedURI} in ${sourceFile}`),
    ),
  );
  await context.addInitScript(paceClicks);
  await context.addInitScript(refuseCopiesFromOutside);
  await context.addInitScript(script);
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  const response = await page.goto(url);
  if (name) await page.locator('.name-field input').fill(name);
  if (join && /\/r\/\w+$/.test(url) && response.ok()) await page.locator('.join-room button').click();
  return page;
}

/**
 * Runs in the page. A test clicks faster or slower than a person, so each click is dated a second after the one before,
 * or 150 ms after it if it is the second of a `dblclick` or a `doubleTap`.
 */
function paceClicks() {
  let time = 0;
  const date = (event) => {
    time += window.isSecondTap || (event.pointerType === 'mouse' && event.detail > 1) ? 150 : 1000;
    Object.defineProperty(event, 'timeStamp', { value: time });
  };
  addEventListener('click', date, { capture: true });
}

/** Taps or clicks the middle of `target` twice. `between` waits for whatever the first tap puts under the finger. */
export async function doubleTap(target: Locator, between = async () => {}) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () =>
    touch ? page.touchscreen.tap(x + width / 2, y + height / 2) : page.mouse.click(x + width / 2, y + height / 2);
  await tap();
  await between();
  await quickly(page, tap);
}

/** Dates the clicks that `act` makes as following the one before at once. */
export async function quickly(page: Page, act: () => Promise<void>) {
  await page.evaluate(() => Object.assign(window, { isSecondTap: true }) && undefined);
  await act();
  await page.evaluate(() => delete window.isSecondTap);
}

/** Agrees to the question that the page is asking. */
export function agree(page: Page) {
  return page.getByRole('alertdialog').locator('.primary').click();
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Makes a room from the home page, and gives the host's page in its lobby. */
export async function hostRoom(server, device = {}) {
  const page = await openPage(linkTo(server), { name: 'Ann', ...device });
  await button(page, 'Create a room').click();
  await button(page, 'Start').waitFor();
  return { page, code: page.url().slice(-4) };
}

/** From the host's lobby, so that everyone is in one match however many they are. */
export async function switchTablesOff(page: Page) {
  const tools = page.getByText('Host’s tools');
  await tools.click();
  await page.getByLabel('Everyone plays at once').click();
  await page.getByLabel('Format').waitFor({ state: 'detached' });
  await tools.click();
}

export function inPhase(page: Page, phase: string, timeout?: number) {
  return page.locator(`.match[data-phase=${phase}]`).waitFor({ timeout });
}

/** Runs in the page. Safari 15 silently draws nothing if a source rectangle leaves its image, and no engine in the tests does that. */
function refuseCopiesFromOutside() {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...numbers) {
    const [x, y, width, height] = numbers;
    if (numbers.length === 8 && (x < 0 || y < 0 || x + width > image.width || y + height > image.height))
      throw new Error(`The rectangle ${numbers.slice(0, 4)} leaves an image of ${image.width} × ${image.height}.`);
    drawImage.call(this, image, ...numbers);
  };
}
