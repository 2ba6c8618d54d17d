// The server serves the kit beside every screen's folder.
import { badge, nameTag } from '../kit.js';

const RULE = 'Put out any number of lanterns on one string. Whoever puts out the last light wins.';

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** @type {import('lantern-arcade').GameClient} */
export default {
  styles: 'screen.css',
  words: { blurb: RULE, bots: { moth: 'Moth', owl: 'Owl' }, options: { strings: { label: 'Strings' } } },

  mountMatch(element, table) {
    const sky = add(element, 'div', { className: 'last-light' });
    const status = add(sky, 'h2', { role: 'status' });
    const strings = table.view.value.hung.map((count, string) => {
      const line = add(sky, 'div', { className: 'string' });
      return Array.from({ length: count }, (_, leave) =>
        add(line, 'button', {
          ariaLabel: `String ${string + 1}: put out ${leave + 1} onwards`,
          onclick: () => table.send(table.view.value.turn, { string, leave }),
        }),
      );
    });
    add(sky, 'p', { textContent: 'Pick a lantern. It goes out, and so do all to its right.' });

    function draw() {
      const { lit, turn } = table.view.value;
      const mover = table.occupants.value.find(({ seat }) => seat === turn);
      status.textContent = mover ? '' : 'All is dark';
      if (mover?.mine) status.append(badge(mover.look), ' Your turn');
      else if (mover) status.append(nameTag(mover), ' is thinking…');
      for (const [string, lanterns] of strings.entries()) {
        for (const [place, lantern] of lanterns.entries()) {
          lantern.classList.toggle('lit', place < lit[string]);
          lantern.disabled = place >= lit[string] || !mover?.mine;
        }
      }
    }

    const stops = [table.view.subscribe(draw), table.occupants.subscribe(draw)];
    return () => {
      for (const stop of stops) stop();
      sky.remove();
    };
  },

  verdict({ winner }, occupants) {
    const { name = 'Someone', mine } = occupants.find(({ seat }) => seat === winner) ?? {};
    return { headline: mine ? 'You win!' : `${name} wins!`, detail: 'The last light is out.', afterMs: 900 };
  },
};
