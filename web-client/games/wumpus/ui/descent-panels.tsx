/** The panels that only a descent has: depth and oil, the plan against the last wumpus, and what is known of a room. */
import type { JSX } from 'preact';
import type { DangerKind } from '../../../../shared/games/wumpus/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { OIL, PAW, SENSES } from '../art/descent-icons.ts';
import { Icon, Inline, PICTURES } from '../art/icons.tsx';
import { Unsensed } from '../art/signs.tsx';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { DEPTH_THEMES, themeAt } from '../map/layout.ts';
import { memoByContent } from '../state/memo.ts';
import { isOilLow } from '../state/oil.ts';
import { useSelector } from '../state/selectors.ts';
import { archersIn, isVolleyReady } from '../state/volley.ts';
import { markName } from './descriptions.ts';

interface Props {
  readonly controls: Controls;
}

export function Supplies({ controls }: Props): JSX.Element {
  const { depth, depths, oil, full, isLow } = useSelector(() => {
    const { depth = 1, depths = 1, oil = 0, oilAtStart = 1 } = controls.view.descent ?? {};
    return { depth, depths, oil, full: oilAtStart, isLow: isOilLow(controls.view) };
  });
  const { descent } = messages;
  return (
    <div class="wumpus-supplies display">
      <p class="depth" title={descent.depth(depth, depths)}>
        <span class="pips" role="img" aria-label={descent.depth(depth, depths)}>
          {DEPTH_THEMES.map((theme, index) => (
            <i key={theme} class={index < depth ? 'reached' : undefined} />
          ))}
        </span>
        {descent.caves[themeAt(depth)]}
      </p>
      <p class={isLow ? 'oil low' : 'oil'} role="img" aria-label={descent.oil(oil)} title={descent.oil(oil)}>
        <Icon picture={OIL} />
        <b>{oil}</b>
        <span class="gauge">
          <i style={{ transform: `scaleX(${Math.min(1, oil / full)})` }} />
        </span>
      </p>
    </div>
  );
}

export function Plan({ controls }: Props): JSX.Element | null {
  const plan = useSelector(() => {
    const { view, step } = controls;
    if (!view.descent?.roamsIn || view.result) return null;
    const archers = (step ? [] : archersIn(view)).map(({ hunter, path }) => ({
      look: controls.personIn(hunter.seat).look,
      room: path.at(-1),
    }));
    const slots = Array.from({ length: view.descent.hitsNeeded }, (_, index) => archers[index] ?? null);
    return { slots, isReady: !step && isVolleyReady(view), roamsIn: view.descent.roamsIn, tracks: view.descent.tracks };
  });
  if (!plan) return null;
  const { slots, isReady, roamsIn, tracks } = plan;
  const needs = messages.descent.needs(slots.length);
  return (
    <div class={isReady ? 'wumpus-plan ready' : 'wumpus-plan'}>
      <p class="slots display" role="img" aria-label={needs} title={needs}>
        {slots.map((slot, index) => (
          <span key={index} class={slot ? 'slot' : 'slot empty'}>
            {slot && <Badge look={slot.look} />}
            <Icon picture={PICTURES.descent.shot} />
            {slot?.room ?? '?'}
          </span>
        ))}
        <Icon picture={isReady ? PICTURES.descent.safe : PICTURES.descent.quarry} />
      </p>
      <p class={roamsIn === 1 ? 'roams soon' : 'roams'}>
        <Icon picture={PAW} />
        {tracks !== null && <b title={messages.descent.log.roamed(tracks)}>{tracks}</b>}
        {roamsIn === 1 ? messages.descent.roamsNow : messages.descent.rests}
      </p>
    </div>
  );
}

export function OwnSenses({ senses }: { senses: readonly DangerKind[] }): JSX.Element {
  const [only] = senses;
  return (
    <p class="own-senses">
      <SenseIcons senses={senses} />
      {only && senses.length === 1 ? messages.descent.youSense[only] : messages.descent.yourSenses}
    </p>
  );
}

export const SenseIcons = memoByContent(({ senses }: { senses: readonly DangerKind[] }) => {
  const label = messages.descent.senses(senses.map((kind) => markName('descent', kind)));
  return (
    <span class="sense-icons" role="img" aria-label={label} title={label}>
      {senses.map((kind) => (
        <Icon key={kind} picture={SENSES[kind]} />
      ))}
    </span>
  );
});

export type Reading = 'near' | 'clear' | 'unknown';

export const RoomReading = memoByContent(({ kind, reading }: { kind: DangerKind; reading: Reading }) => (
  <p class={`reading ${reading}`}>
    {reading === 'unknown' ? (
      <Inline>
        <Unsensed kind={kind} />
      </Inline>
    ) : (
      <Icon picture={PICTURES.descent[kind]} />
    )}
    <span class="unseen">{`${markName('descent', kind)}: `}</span>
    {messages.descent.readings[reading]}
  </p>
));
