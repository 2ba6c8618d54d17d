import { expect, test } from 'vitest';
import { describeInChromium, openPage } from '../../support/browser.ts';
import { layoutFaults } from '../../support/layout-faults.ts';

const LONG = 'far too many words for the room';
const TALL = '<div style="height: 900px"></div>';
const at = (top: number, left = 0) => `position: absolute; top: ${top}px; left: ${left}px`;

/** A page of 360 × 640, and the kinds of fault that it has. */
const PAGES = {
  'text that wraps': [`<p style="width: 90px">${LONG}</p><button>Go</button>`, []],
  'an ellipsis': [
    `<p style="width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">${LONG}</p>`,
    ['cut'],
  ],
  'lines below a fixed height': [`<p style="width: 90px; height: 20px; overflow: hidden">${LONG}</p>`, ['cut']],
  'lines that scroll': [`<p style="width: 90px; height: 20px; overflow: auto">${LONG}</p>`, []],
  'a scroller lower than a line': [`<p style="height: 4px; overflow: auto">${LONG}</p>`, ['cut']],
  'a strip that scrolls sideways': [`<p style="width: 90px; overflow: auto; white-space: nowrap">${LONG}</p>`, ['cut']],
  'text below the edge of a big screen': [`<div class="big-screen">${TALL}Ann</div>`, ['cut']],
  'text at the edge of a big screen': [`<p class="big-screen" style="${at(100, 9)}">Ann</p>`, ['cropped']],
  'a picture at the edge of a big screen': [`<canvas class="big-screen" style="${at(470, 20)}"></canvas>`, ['cropped']],
  'text clear of the edges of a big screen': [`<p class="big-screen" style="${at(32, 18)}">Ann</p>`, []],
  'a fieldset that is a grid': ['<fieldset style="display: grid"></fieldset>', ['fieldset as a flex box or grid']],
  'a long placeholder': [`<input style="width: 90px" placeholder="${LONG}">`, ['cut']],
  'a long placeholder in a text area': [`<textarea rows="1" cols="9" placeholder="${LONG}"></textarea>`, ['cut']],
  'a long option, selected': [`<select style="width: 90px"><option>${LONG}</select>`, ['cut']],
  'a long option, not selected': [`<select style="width: 90px"><option>Ann<option>${LONG}</select>`, []],
  'a label wider than its button': [`<button style="width: 40px; white-space: nowrap">${LONG}</button>`, ['spills']],
  'a name on two lines': ['<p style="width: 60px; overflow-wrap: anywhere">Александра</p>', ['broken word']],
  'a number on two lines': ['<p style="width: 9px; overflow-wrap: anywhere">10</p>', ['broken word']],
  'text over text': [`<p style="${at(0)}">Ann</p><p style="${at(4, 9)}">Bo</p>`, ['overlap']],
  'a control past the right edge': [`<input type="checkbox" style="${at(0, 355)}">`, ['off screen']],
  'a control above the page': [`<input style="${at(-40)}">`, ['off screen']],
  'a control further down the page': [`${TALL}<input>`, []],
  'a control below a fixed screen': [`<div style="position: fixed; inset: 0">${TALL}<input></div>`, ['off screen']],
  'a control further down a match': [`<div class="match">${TALL}<input></div>`, ['off screen']],
  'a control under a box': [`<input><div style="${at(0)}; width: 300px; height: 50px"></div>`, ['covered']],
  'a control with one end under a box': [`<input><div style="${at(0)}; width: 70px; height: 50px"></div>`, ['covered']],
  'a covered control further down': [
    `${TALL}<input><div style="${at(890)}; width: 300px; height: 90px"></div>`,
    ['covered'],
  ],
  'a modal over a page': [`<input><dialog style="margin: 0">Sure? <button>Yes</button></dialog>`, []],
  'a modal inside a narrow panel': [`<div class="panel" style="width: 9px"><dialog>Sure?</dialog></div>`, []],
  'a fault in a modal': [`<dialog><input style="width: 90px" placeholder="${LONG}"></dialog>`, ['cut']],
};

describeInChromium('the search for layout faults', () => {
  test('finds each kind of fault, and none in a sound page', async () => {
    const page = await openPage('about:blank', { viewport: { width: 360, height: 640 } });
    for (const [name, [html, kinds]] of Object.entries(PAGES)) {
      await page.setContent(`<!doctype html>${html}`);
      await page.evaluate(() => document.querySelector('dialog')?.showModal());
      const found = (await layoutFaults(page)).map((fault) => fault.split(':')[0]);
      expect.soft(found, name).toEqual(kinds);
    }
  });
});
