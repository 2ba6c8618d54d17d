/** What a descent adds to the map: loot, the wumpus's tracks, the fallen, and how many arrows are aimed at a room. */
import type { JSX } from 'preact';
import type { Loot, RoomId } from '../../../../shared/games/wumpus/view.ts';
import { distance } from '../../../kit/math.ts';
import type { Controls } from '../input/controls.ts';
import { Sheet } from '../map/layers.tsx';
import { type CaveLayout, translate, wayBetween } from '../map/layout.ts';
import { memoByContent } from '../state/memo.ts';
import { isOilLow } from '../state/oil.ts';
import { useSelector } from '../state/selectors.ts';
import { targetsOf } from '../state/volley.ts';
import { OIL, PAW, ROPE } from './descent-icons.ts';
import { Drawing, PICTURES } from './icons.tsx';

/** In map units: how far from a room's centre a paw print lies. */
const STRIDE = 57;

export function DescentSigns({ controls }: { controls: Controls }): JSX.Element {
  const { layout } = controls;
  const { loot, needsOil, tracks, fallen, targets, needed } = useSelector(() => {
    const { view, step } = controls;
    const { descent, hunters, result } = view;
    const needed = descent?.hitsNeeded ?? 1;
    return {
      loot: descent?.loot ?? [],
      needsOil: !result && isOilLow(view),
      tracks: result ? null : (descent?.tracks ?? null),
      fallen: result ? [] : [...new Set(hunters.flatMap(({ alive, room }) => (alive ? [] : room)))],
      targets: step || result || needed === 1 ? [] : targetsOf(view),
      needed,
    };
  });
  return (
    <Sheet class="signs">
      <Supplies
        layout={layout}
        needsOil={needsOil}
        loot={loot.filter((item) => targets.every(({ room }) => room !== item.room))}
      />
      {tracks !== null && <Tracks layout={layout} room={tracks} />}
      {fallen.map((room) => (
        <g key={room} transform={translate(layout.at(room))}>
          <circle class="distress" r="50" />
          <g transform="translate(40 30)">
            <circle r="19" fill="#1a1020" />
            <Drawing picture={ROPE} size={36} />
          </g>
        </g>
      ))}
      {targets.map(({ room, arrows }) => (
        <g key={room} class={arrows >= needed ? 'tally enough' : 'tally'} transform={translate(layout.at(room))}>
          <rect x="-29" y="24" width="58" height="30" rx="15" />
          <text y="39">{`${arrows}/${needed}`}</text>
        </g>
      ))}
    </Sheet>
  );
}

interface SuppliesProps {
  readonly layout: CaveLayout;
  readonly loot: readonly Loot[];
  readonly needsOil: boolean;
}

const Supplies = memoByContent(({ layout, loot, needsOil }: SuppliesProps) => (
  <>
    {loot.map(({ room, kind, amount }) => (
      <g key={room} class="loot" transform={translate(layout.at(room))}>
        {needsOil && kind === 'oil' && <circle class="beacon" r="54" />}
        <rect x="-34" y="17" width="68" height="36" rx="18" />
        <g transform="translate(-14 34)">
          <Drawing picture={kind === 'oil' ? OIL : PICTURES.descent.shot} size={28} />
        </g>
        <text x="14" y="35">{`+${amount}`}</text>
      </g>
    ))}
  </>
));

/** A print in each tunnel, since it is not known which the wumpus took. */
const Tracks = memoByContent(({ layout, room }: { layout: CaveLayout; room: RoomId }) => (
  <g data-tracks={room}>
    {layout.waysFrom(room).map((next) => {
      const [from, to] = [layout.at(room), layout.at(next)];
      const spot = wayBetween(layout, [room, next], from, to)(STRIDE / distance(from, to));
      const degrees = 90 + (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      return (
        <g key={next} transform={`${translate(spot)} rotate(${degrees})`}>
          <circle r="18" fill="#1a1020" />
          <Drawing picture={PAW} size={27} />
        </g>
      );
    })}
  </g>
));
