import { type Browser, chromium, type Page } from 'playwright-core';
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
        `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
        '--no-proxy-server',
      ];
      browser = await chromium.launch({ executablePath: findProgram('chromium'), args });
    });
    afterAll(() => browser?.close());
    body();
  });
}

export function linkTo({ port }, path = '') {
  return `http://${HOST}:${port}/${path}`;
}

/** A page on a device of its own. The test fails if the page throws, breaks the content policy or asks another host for anything. */
export async function openPage(url: string, { name = '', ...device } = {}) {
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
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  if (name) await page.getByLabel('Your name').fill(name);
  return page;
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

export function inPhase(page: Page, phase: string, timeout?: number) {
  return page.locator(`.match[data-phase=${phase}]`).waitFor({ timeout });
}
