import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** A device that asks for reduced motion. Nothing fades in on it, so colours can be measured at once. */
export const CALM = { reducedMotion: 'reduce' };

/** Fails on any serious or critical fault that axe-core finds inside `selector`, once that is shown. */
export async function expectAccessible(page: Page, selector: string) {
  await page.locator(selector).waitFor();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  const { violations } = await page.evaluate((part) => window.axe.run(part, { resultTypes: ['violations'] }), selector);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))).toEqual([]);
}
