/** Finds what a person could not read or press on the page as it is now. */
import type { Page } from 'playwright-core';

/** Each is a selector. Text or a control inside a match for it is spared that one check. */
const EXEMPT = {
  /** The bar's one-line preview of a chat line, which may be 500 characters long. The drawer has it whole. */
  cut: '.bar > .latest',
  /** The cave is larger than its frame, and is dragged. A room that is in the frame must still be uncovered. */
  outOfFrame: '.wumpus-map .pan',
  /** A toast or a reaction lies over the page for a few seconds, and lets taps through. */
  overlap: '.toast, .reactions',
  /** Nobody can scroll a big screen, but a log keeps its newest lines in view by itself. */
  bigScreenScroll: '[role=log]',
  /** A round is over when its scoreboard is shown, so there is time to scroll to the button at its end. */
  scrolledTo: '.round-end .scoreboard',
};

export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults, EXEMPT);
}

/** Runs in the page, so it can use nothing from outside itself. */
async function findFaults(exempt: typeof EXEMPT) {
  /** Rounding moves an edge by up to this many pixels. */
  const SLACK = 1.5;
  /** A longer word may be wider than a phone's column, and so may be broken. */
  const WORD = /(?<![\p{L}\d])(\p{L}{2,14}|\d\d)(?![\p{L}\d])/gu;
  /** A television may crop this share of each side. */
  const CROP = 0.05;
  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', scrolled: 'scrollLeft', extent: 'scrollWidth' },
    { start: 'top', end: 'bottom', overflow: 'overflowY', scrolled: 'scrollTop', extent: 'scrollHeight' },
  ];
  const faults = new Set<string>();
  const html = document.documentElement;
  const isBigScreen = document.querySelector('.big-screen, .tv-code') !== null;
  // An open modal rightly covers the rest, as an overlay does what it has made inert.
  const root = [...document.querySelectorAll(':modal')].at(-1) ?? document.body;
  const styleOf = (element) => getComputedStyle(element);
  const isShown = (element) =>
    !element.closest('[inert], .unseen') &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  function describe(element, text = element.ariaLabel ?? element.textContent) {
    const owner = element.closest('[class]')?.classList[0] ?? element.localName;
    return `“${text.trim().slice(0, 40)}” in .${owner}`;
  }

  /** The ancestors that clip or scroll an element, from the inside out, with the viewport last. */
  function framesOf(element) {
    const frames = [];
    let position = 'static';
    for (let parent = element; parent !== document.body && position !== 'fixed'; parent = parent.parentElement) {
      const style = styleOf(parent);
      if (position === 'absolute' && style.position === 'static') continue;
      position = style.position;
      if (parent instanceof SVGElement || style.display === 'inline') continue;
      if (style.overflowX === 'visible' && style.overflowY === 'visible') continue;
      const { x, y } = parent.getBoundingClientRect();
      const box = new DOMRect(x + parent.clientLeft, y + parent.clientTop, parent.clientWidth, parent.clientHeight);
      frames.push({ element: parent, box, overflowX: style.overflowX, overflowY: style.overflowY });
    }
    const box = new DOMRect(0, 0, html.clientWidth, html.clientHeight);
    return [...frames, { element: html, box, overflowY: position === 'fixed' ? 'hidden' : 'auto' }];
  }

  /** Whether all of `rect` is in view, or can be brought there by scrolling up or down. Nobody looks for more sideways. */
  function canBeSeen(rect, frames, mayScroll) {
    return AXES.every(({ start, end, overflow, scrolled, extent }) => {
      let [from, to] = [rect[start], rect[end]];
      for (const { element, box, [overflow]: kind } of frames) {
        if (kind === 'visible' || (from >= box[start] - SLACK && to <= box[end] + SLACK)) continue;
        if (start === 'left' || !['auto', 'scroll'].includes(kind) || !mayScroll(element)) return false;
        const origin = box[start] - element[scrolled];
        const length = to - from;
        if (from < origin - SLACK || to > origin + element[extent] + SLACK || length > box.height + SLACK) return false;
        from = Math.max(box[start], Math.min(from, box[end] - length));
        to = from + length;
      }
      return true;
    });
  }

  function intersection(one, other) {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** The box of each line of a piece of text, without the room that a font leaves above and below its letters. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  function checkText() {
    const seen = [];
    const mayScroll = (frame) => !isBigScreen || frame.matches(exempt.bigScreenScroll);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!node.data.trim() || element.closest('select, textarea') || !isShown(element)) continue;
      const [lines, frames, name] = [linesOf(node), framesOf(element), describe(element, node.data)];
      const spared = element.closest(`${exempt.cut}, ${exempt.outOfFrame}`);
      if (!spared && !lines.every((line) => canBeSeen(line, frames, mayScroll))) faults.add(`cut: ${name}`);
      const holder = element.closest('button, li, .panel, dialog')?.getBoundingClientRect();
      if (holder && lines.some((line) => line.left < holder.left - SLACK || line.right > holder.right + SLACK))
        faults.add(`spills: ${name}`);
      for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(WORD) : []) {
        const pieces = linesOf(node, index, index + word.length);
        if (pieces.some(({ y }) => y !== pieces[0].y)) faults.add(`broken word: ${describe(element, word)}`);
      }
      if (element.closest(exempt.overlap)) continue;
      // What is under a sticky bar can be scrolled out from under it.
      let layer = element;
      while (layer && styleOf(layer).position !== 'sticky') layer = layer.parentElement;
      for (const line of lines) {
        const rect = frames.slice(0, -1).reduce((rest, { box }) => intersection(rest, box), line);
        for (const other of seen) {
          const { width, height } = intersection(rect, other.rect);
          if (other.node !== node && other.layer === layer && width > SLACK && height > SLACK)
            faults.add(`overlap: ${other.name} and ${name}`);
        }
        seen.push({ node, name, rect, layer });
      }
    }
  }

  /** A field's own text has no box to measure, so a copy of the field is given that text and its natural size. */
  function checkField(field) {
    const isSelect = field instanceof HTMLSelectElement;
    const text = isSelect ? field.selectedOptions[0]?.text : !field.value && field.placeholder;
    if (!text) return;
    const copy = field.cloneNode();
    if (isSelect) copy.append(new Option(text));
    else copy.value = text;
    const { width, height } = styleOf(field);
    const size = isSelect ? 'width: auto' : `width: ${width}; height: ${height}`;
    copy.style.cssText = `position: fixed; min-width: 0; max-width: none; ${size}`;
    field.after(copy);
    const excess = isSelect
      ? copy.offsetWidth - field.offsetWidth
      : Math.max(copy.scrollWidth - copy.clientWidth, copy.scrollHeight - copy.clientHeight);
    copy.remove();
    if (excess > SLACK) faults.add(`cut: ${describe(field, text)}`);
  }

  /** What lies over the middle of a control, or over a point halfway from there to a corner. */
  function coverOf(control, frames) {
    const { x, y, width, height } = control.getClientRects()[0];
    for (const [across, down] of [
      [2, 2],
      [1, 1],
      [1, 3],
      [3, 1],
      [3, 3],
    ]) {
      const point = new DOMRect(x + (width * across) / 4 - 1, y + (height * down) / 4 - 1, 2, 2);
      if (!frames.every(({ box }) => intersection(point, box).width * intersection(point, box).height >= 4)) continue;
      const hit = document.elementFromPoint(point.x + 1, point.y + 1);
      if (hit && !control.contains(hit)) return hit;
    }
  }

  function checkControl(control) {
    const frames = () => framesOf(control.parentElement);
    // In a match there is no time to look for a control, except in a dialog that the player has opened.
    const mayScroll = () =>
      !isBigScreen && (!control.closest('.match') || control.closest(`dialog, ${exempt.scrolledTo}`));
    const isDragged = control.closest(exempt.outOfFrame);
    const rect = control.getBoundingClientRect();
    if (!isDragged && !canBeSeen(rect, frames(), mayScroll)) return faults.add(`off screen: ${describe(control)}`);
    const scrolls = frames().map(({ element }) => [element, element.scrollTop]);
    if (mayScroll() && !isDragged) control.scrollIntoView({ block: 'center' });
    const cover = coverOf(control, frames());
    if (cover) faults.add(`covered: ${describe(control)} by ${describe(cover.closest('button') ?? cover)}`);
    for (const [element, top] of scrolls) element.scrollTop = top;
  }

  /** Text, pictures, controls and boxes, as far as their frames show them, must be inside what every television shows. */
  function checkEdges() {
    const { clientWidth: across, clientHeight: down } = html;
    const safe = new DOMRect(across * CROP, down * CROP, across * (1 - 2 * CROP), down * (1 - 2 * CROP));
    const check = (element, rect, name) => {
      const shown = framesOf(element).reduce((rest, { box }) => intersection(rest, box), rect);
      const kept = intersection(shown, safe);
      if (shown.width * shown.height > 0 && Math.max(shown.width - kept.width, shown.height - kept.height) > SLACK)
        faults.add(`cropped: ${name}`);
    };
    for (const element of [...root.querySelectorAll('*')].filter(isShown)) {
      if (element.matches('canvas, img, svg, button, input, select, .panel, .toast'))
        check(element, element.getBoundingClientRect(), describe(element));
      for (const node of element.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        for (const line of linesOf(node)) check(element, line, describe(element, node.data));
      }
    }
  }

  await document.fonts.ready;
  checkText();
  if (isBigScreen) checkEdges();
  for (const fieldset of root.querySelectorAll('fieldset')) {
    // Chromium 85 lays it out as a block.
    if (/flex|grid/.test(styleOf(fieldset).display))
      faults.add(`fieldset as a flex box or grid: ${describe(fieldset)}`);
  }
  for (const control of root.querySelectorAll('button, a[href], input, select, textarea, summary')) {
    if (!isShown(control)) continue;
    checkField(control);
    checkControl(control);
  }
  return [...faults];
}
