import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { describe, expect, test } from 'vitest';
import { scriptGaps } from '../../scripts/compat/scripts.js';
import { styleGaps, stylesInScript } from '../../scripts/compat/styles.js';
import { data, OLDEST, supports } from '../../scripts/compat/support.js';
import { packageFile } from '../../server/package-files.ts';
import { POLYFILLED } from '../../web-client/compat/polyfilled.ts';

function filesIn(folder, pattern) {
  const names = readdirSync(packageFile(folder), { recursive: true }).filter((name) => pattern.test(name));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(join(packageFile(folder), name), 'utf8'));
}

/** The fields of messages and views, which the page reads but does not define. */
const dataFields = () => filesIn('shared', /\.ts$/).flatMap((source) => source.match(/\w+(?=\??: )/g) ?? []);

/** Used only where a browser has them. */
const OPTIONAL_SCRIPT = {
  '.moveBefore': 'Preact falls back to insertBefore.',
  'Symbol.dispose': 'The signals library only names a method after it.',
  '.displayName': 'Preact’s own field.',
  'Error({ cause })': 'MessagePack’s extension for errors, which the server never sends.',
  '.vibrate': 'Called with `?.`.',
  '.properties': 'A field of a JSON Schema.',
  'navigator.share': 'Its button is shown only where it exists.',
  'navigator.wakeLock': 'Read with `?.`.',
  'focus({ preventScroll })': 'Without it, the page may scroll to the board.',
  SharedArrayBuffer: 'The text decoder only names it in a test of types.',
  '.detached': 'The text decoder tests for it first.',
  '.TextDecoderStream': 'The text decoder exports it again, and nothing uses it.',
  '.TextEncoderStream': 'The same.',
  'Error.captureStackTrace': 'The spreadsheet reader tests for it first.',
  '.alpha': 'An option of the rating library.',
  '.beta': 'The same.',
};

/** Nothing is hidden, misplaced or unusable without them. */
const OPTIONAL_STYLE = {
  ':backdrop': 'compat/dialog.css dims the page behind a polyfilled dialog.',
  'accent-color': 'Tick boxes and sliders keep the browser’s colour.',
  'caret-animation': 'The caret of Hangman’s hidden field blinks, unseen.',
  'caret-animation: manual': 'The same.',
  contain: 'It only saves layout work.',
  'contain: layout': 'The same.',
  'contain: size': 'The same.',
  'contain: strict': 'The same.',
  'cursor: crosshair': 'An iPhone has no cursor.',
  'cursor: default': 'An iPhone has no cursor.',
  'cursor: grab': 'An iPhone has no cursor.',
  'cursor: pointer': 'An iPhone has no cursor.',
  'font-family: ui-monospace': 'The next font in the list is `monospace`.',
  'overscroll-behavior': 'The page may bounce at its edge. A board that is swiped also has `touch-action`.',
  'overscroll-behavior: none': 'The same.',
  resize: 'The word list keeps its height, and scrolls.',
  'resize: vertical': 'The same.',
  'scrollbar-color': 'The browser’s usual scroll bar is shown.',
  'scrollbar-width': 'The same.',
  'scrollbar-width: thin': 'The same.',
};

function unexplained(gaps, explained) {
  return [...gaps].filter(([name]) => !explained.includes(name)).map(([name, browsers]) => `${name}: ${browsers}`);
}

describe('the built page', () => {
  test('has no script that a supported browser cannot run', () => {
    // The polyfills test for each API before they use it.
    const gaps = scriptGaps(filesIn('dist/web', /(?<!polyfills-.*)\.js$/), dataFields());
    const supplied = [...POLYFILLED.map((path) => path.replace(/^\w+\.prototype/, '')), '.segment'];
    expect(unexplained(gaps, [...supplied, ...Object.keys(OPTIONAL_SCRIPT)])).toEqual([]);
    expect(Object.keys(OPTIONAL_SCRIPT).filter((name) => !gaps.has(name))).toEqual([]);
  });

  test('has no style that a supported browser lacks', () => {
    const inScripts = filesIn('dist/web', /(?<!polyfills-.*)\.js$/).map(stylesInScript);
    const gaps = styleGaps([...filesIn('dist/web', /\.css$/), ...inScripts]);
    expect(unexplained(gaps, Object.keys(OPTIONAL_STYLE))).toEqual([]);
    expect(Object.keys(OPTIONAL_STYLE).filter((name) => !gaps.has(name))).toEqual([]);
  });

  test('has polyfills whose syntax those browsers know', () => {
    const [source] = filesIn('dist/web', /polyfills-.*\.js$/);
    expect(parse(source, { ecmaVersion: 2021, sourceType: 'module' }).body).not.toEqual([]);
  });

  test('turns away exactly the older browsers, with a script in ES5', () => {
    const [source] = filesIn('dist/web', /too-old-.*\.js$/);
    parse(source, { ecmaVersion: 5 });
    const { builtins } = data.javascript;
    const probes = source
      .match(/\w+(?=" in )/g)
      .map((name) => builtins.String[name] ?? builtins[name] ?? data.api[name]);
    const passes = (browser, version) => probes.every((probe) => supports(probe, browser, version));
    for (const [browser, version] of Object.entries(OLDEST)) {
      expect([browser, passes(browser, version), passes(browser, version - 0.1)]).toEqual([browser, true, false]);
    }
  });
});

test('the library’s client for browsers needs no polyfill', () => {
  const gaps = scriptGaps(filesIn('dist/client', /^browser\.js$/), dataFields());
  expect(unexplained(gaps, ['Error({ cause })'])).toEqual([]);
});

test('the kit needs no polyfill', () => {
  const sources = filesIn('dist/web/clients', /^kit\.js$/);
  // `subscribe` is the table's own method.
  expect(unexplained(scriptGaps(sources, dataFields()), ['.subscribe'])).toEqual([]);
  expect(unexplained(styleGaps(sources.map(stylesInScript)), [])).toEqual([]);
});

test.each([
  ['await x', 'top-level await'],
  ['class A { static {} }', 'static block'],
  ['x = /(?<=a)b/', 'lookbehind_assertion'],
  ['x = RegExp(`a`, `v`)', 'RegExp flag v'],
  ['Object.groupBy(x, y)', 'Object.groupBy'],
  ['Promise.withResolvers()', 'Promise.withResolvers'],
  ['URL.canParse(x)', 'URL.canParse'],
  ['new OffscreenCanvas(1, 1)', 'OffscreenCanvas'],
  ['window.requestIdleCallback(x)', 'requestIdleCallback'],
  ['x = { at: 1 }; y.at(-1)', '.at'],
  ['x.union(y)', '.union'],
  ['const { showPopover } = x', '.showPopover'],
  ['x.addEventListener(y, z, { signal })', 'addEventListener({ signal })'],
  ['async () => { await x.replaceAll(y, z); return { at: x.at, take() {} }.take() }', undefined],
])('the check of scripts finds in `%s`: %s', (source, gap) => {
  expect([...scriptGaps([source]).keys()]).toEqual(gap ? [gap] : []);
});

test.each([
  ['a:has(b) { color: red }', ':has'],
  ['a { width: 1cqw }', 'cqw'],
  ['a { --tall: 1dvh }', 'dvh'],
  ['a { aspect-ratio: 1 }', 'aspect-ratio'],
  ['a { overflow: clip }', 'overflow: clip'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { color: red; color: color-mix(in srgb, var(--b), blue) }', 'color-mix()'],
  ['a { align-items: end }', 'align-items: end'],
  ['a { align-items: flex-end }', undefined],
  ['a { user-select: none }', 'user-select'],
  ['@media (width < 5px) { a { color: red } }', '@media range'],
  ['@layer x { a { color: red } }', '@layer'],
  ['a { height: 1vh; height: 1dvh; -webkit-user-select: none; user-select: none }', undefined],
  ['@supports (aspect-ratio: 1) { a { aspect-ratio: 1 } }', undefined],
])('the check of styles finds in `%s`: %s', (source, gap) => {
  expect([...styleGaps([source]).keys()].slice(0, 1)).toEqual(gap ? [gap] : []);
});

test.each([
  ['h(`a`, { style: { aspectRatio: x } })', 'aspect-ratio'],
  ['Object.assign(x.style, { inset: 0 })', 'inset'],
  ['x.style.translate = y', 'translate'],
  ['x = `min(99cqw / ` + y', 'cqw'],
  ['x.matches(`.room:focus-visible`)', ':focus-visible'],
  ['h(`a`, { scale: 2, style: { transform: x, "--y": y } }); x.closest(`a:disabled`)', undefined],
])('the check of styles finds in the script `%s`: %s', (source, gap) => {
  expect([...styleGaps([stylesInScript(source)]).keys()]).toEqual(gap ? [gap] : []);
});
