// A screen for the riddle that uses all of the kit. It runs in the page, and keeps what it hears in `window.kit`.
import { mountCanvas, mountDeadline, mountPad, nameTag, onSwipe, playSound } from '../kit.js';

export default {
  words: { blurb: 'Say a number.' },
  mountMatch(element, table) {
    const add = (parent) => parent.appendChild(document.createElement('div'));
    const root = add(element);
    const [names, field] = [add(root), add(root)];
    const gridTemplate = 'auto minmax(0, 1fr) auto auto / minmax(0, 1fr)';
    Object.assign(root.style, { display: 'grid', gridTemplate, gap: '0.5rem', height: '100%', textAlign: 'center' });
    names.append(...table.occupants.value.map(nameTag));
    const heard = [];
    const draw = (context, { width, height }) => {
      context.fillStyle = '#0000ff';
      context.fillRect(width / 2, 0, width / 2, height);
    };
    const stops = [
      mountCanvas(field, table, draw, { size: { width: 4, height: 2 }, label: 'Field' }),
      mountDeadline(root, table, (view) => view.deadline + 3_600_000),
      mountPad(root, table, ({ seat, direction, pressed, held }) =>
        heard.push(`${seat} ${pressed ? '+' : '-'}${direction} [${held}]`),
      ),
      onSwipe(root, table, ({ seat, direction }) => heard.push(`${seat} swipes ${direction}`)),
    ];
    const stop = () => {
      for (const one of stops) one();
    };
    const deadlineIn = (left) => {
      const slot = document.createElement('div');
      const unmount = mountDeadline(slot, { ...table, now: () => 0 }, () => left);
      const { hidden, textContent, style } = slot.firstChild;
      unmount();
      return hidden ? 'hidden' : `${textContent} ${style.color}`.trim();
    };
    window.kit = { heard, stop, deadlineIn, play: (cue) => playSound(table, cue) };
    return stop;
  },
};
