/** A page under WebDriver. Elements are named by a CSS selector and, optionally, their whole text or label. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, until, type WebDriver } from 'selenium-webdriver';
import { expect, onTestFinished, vi } from 'vitest';

const WAIT_MS = 20_000;
const POLL_MS = 50;

export class DrivenPage {
  driver: WebDriver;
  #name: string;

  /** The test fails if the page throws or breaks the content policy. */
  constructor(driver: WebDriver, name: string) {
    this.driver = driver;
    this.#name = name;
    onTestFinished(async ({ task }) => {
      if (task.result.state === 'fail') await this.photograph('failure');
      expect(await driver.executeScript(() => sessionStorage.getItem('faults'))).toBe(null);
    });
  }

  /** Waits for an element that takes up room on the page. */
  find(selector: string, text?: string) {
    return this.#waitFor(selector, text, false);
  }

  async click(selector: string, text?: string) {
    const element = await this.#waitFor(selector, text, true);
    await this.driver.executeScript(paceClicks);
    await element.click();
  }

  /** Picks the option of this value, in whichever list has it. A click could miss, since a game's panel arrives above the list. */
  async choose(value: string) {
    const option = await this.driver.wait(until.elementLocated(By.css(`option[value=${value}]`)), WAIT_MS);
    await this.driver.executeScript((chosen) => {
      chosen.selected = true;
      for (const type of ['input', 'change'])
        chosen.closest('select').dispatchEvent(new Event(type, { bubbles: true }));
    }, option);
  }

  /** Focuses an element, and types. */
  async type(selector: string, text: string | undefined, ...keys: string[]) {
    await (await this.#waitFor(selector, text, true)).sendKeys(...keys);
  }

  /** Presses keys wherever the focus is. */
  press(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  clickAt({ x, y }) {
    return this.driver
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .click()
      .perform();
  }

  async boxOf(selector: string) {
    await this.find(selector);
    return this.driver.executeScript((css) => document.querySelector(css).getBoundingClientRect().toJSON(), selector);
  }

  textOf(selector: string) {
    return this.driver.executeScript((css) => document.querySelector(css).textContent, selector);
  }

  /** The red, green and blue that the screen shows at each point. */
  async coloursAt(points) {
    return this.driver.executeScript(readPixels, await this.driver.takeScreenshot(), points);
  }

  /** Saves a picture in the folder that `LANTERN_TEST_SCREENSHOTS` names, if it is set. */
  async photograph(scene: string) {
    const folder = process.env.LANTERN_TEST_SCREENSHOTS;
    if (!folder) return;
    await this.driver.executeScript(finishAnimations);
    mkdirSync(folder, { recursive: true });
    const file = `${this.#name} ${scene}.png`.toLowerCase().replaceAll(' ', '-');
    writeFileSync(join(folder, file), await this.driver.takeScreenshot(), 'base64');
  }

  async #waitFor(selector, text, usable) {
    const look = () => this.driver.executeScript(findElement, selector, text ?? null, usable);
    try {
      return await vi.waitUntil(look, { timeout: WAIT_MS, interval: POLL_MS });
    } catch (cause) {
      throw new Error(`${this.#name} shows no ${selector} ${text ?? ''}`, { cause });
    }
  }
}

/** Runs in the page. A `usable` element is enabled, is not moving into place, and is not covered. */
function findElement(selector, text, usable) {
  const isNamed = (element) =>
    text === null || [element.getAttribute('aria-label'), element.textContent.trim()].includes(text);
  const isArriving = (element) =>
    document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === 'running' && effect.getTiming().iterations === 1 && effect.target.contains(element),
      );
  const isUsable = (element) => {
    element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const isOnTop = element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isOnTop && !element.disabled && !isArriving(element);
  };
  return [...document.querySelectorAll(selector)].find(
    (element) => isNamed(element) && element.getBoundingClientRect().height > 0 && (!usable || isUsable(element)),
  );
}

/** Runs in the page. Each control is scrolled to the same place, where two quick clicks would count as a double tap. */
function paceClicks() {
  window.clickTime = (window.clickTime ?? 0) + 1000;
  const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    configurable: true,
    get() {
      return real.call(this) + (this.type === 'click' ? window.clickTime : 0);
    },
  });
}

/** Runs in the page, which has a PNG decoder. */
async function readPixels(png, points) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight }).getContext(
    '2d',
  );
  pen.drawImage(image, 0, 0, image.width / devicePixelRatio, image.height / devicePixelRatio);
  return points.map(({ x, y }) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)]);
}

/** Runs in the page, so that a picture does not catch a card half faded in. */
async function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === 1) animation.finish();
  }
  // WebKit photographs the last frame that it has painted.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}
