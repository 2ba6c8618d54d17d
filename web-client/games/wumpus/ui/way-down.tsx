/** Covers the map while the team goes down to the next cave. Only transforms and opacity are animated. */
import type { JSX } from 'preact';
import { Badge } from '../../../kit/badge.tsx';
import { PROPS } from '../art/descent-icons.ts';
import { Icon } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { themeAt } from '../map/layout.ts';
import { useSelector } from '../state/selectors.ts';
import { OwnSenses } from './descent-panels.tsx';

/** The left wall of the shaft, in a box of 100 × 300. The right one mirrors it. */
const WALL =
  'M0 0h16l-4 14 8 11-6 17 9 12-7 19 4 15-9 13 10 16-5 18 7 14-10 17 6 15-4 19 9 13-8 18 5 16-9 14 7 20-4 19H0z';

export function WayDown({ controls }: { controls: Controls }): JSX.Element | null {
  const way = useSelector(() => {
    const { step, view, me, table } = controls;
    const entry = step?.entries[0];
    if (!step || entry?.type !== 'descended') return null;
    const looks = view.hunters.map(({ seat }) => controls.personIn(seat).look);
    const senses = table.view.value.hunters.find(({ seat }) => seat === me?.seat)?.senses;
    return { depth: entry.depth, depths: view.descent?.depths ?? entry.depth, ms: step.ms, looks, senses };
  });
  if (!way) return null;
  const theme = themeAt(way.depth);
  return (
    <div class={`wumpus wumpus-way-down ${theme}`} style={{ '--step-duration': `${way.ms}ms` }} aria-hidden="true">
      <div class="shaft">
        <svg viewBox="0 0 100 300" preserveAspectRatio="none" aria-hidden="true">
          <path d={WALL} />
          <path d={WALL} transform="translate(100 300) rotate(180)" />
        </svg>
        {[...PROPS[themeAt(way.depth - 1)], ...PROPS[theme], ...PROPS[theme]].map((picture, index) => (
          <Icon key={index} picture={picture} />
        ))}
      </div>
      <div class="rope">
        {way.looks.map((look) => (
          <Badge key={look} look={look} />
        ))}
      </div>
      <p>{messages.descent.depth(way.depth, way.depths)}</p>
      <h2>{messages.descent.caves[theme]}</h2>
      {way.senses && <OwnSenses senses={way.senses} />}
    </div>
  );
}
