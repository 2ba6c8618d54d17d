import type { JSX } from 'preact';
import type { WumpusPreview } from '../../../../shared/games/wumpus/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { CaveDefs, DarkCave, LitCave } from '../art/cave.tsx';
import { Drawing, PICTURES } from '../art/icons.tsx';
import { messages } from '../i18n/messages.ts';
import { layoutCave, translate } from '../map/layout.ts';

/** The hazards in the preview are decorative: the real ones are placed when the match starts. */
export function Lobby({ desk }: { desk: Desk<WumpusPreview> }): JSX.Element {
  const { variant, cave, kinds } = desk.preview.value;
  const layout = layoutCave(variant, cave);
  const { left, top, width, height } = layout.bounds;
  const lit = cave.filter(({ angle }) => angle < 0.65).map(({ room }) => room);
  return (
    <div class={`wumpus wumpus-lobby ${layout.theme}`}>
      <svg viewBox={`${left} ${top} ${width} ${height}`} role="img" aria-label={messages.map}>
        <CaveDefs layout={layout} />
        <DarkCave layout={layout} />
        <LitCave layout={layout} rooms={lit} />
        {kinds.map((kind, index) => (
          <g
            key={kind}
            transform={translate(layout.at(lit.at(-1 - Math.floor((index * lit.length) / kinds.length)) ?? 0))}
          >
            <Drawing picture={PICTURES[variant][kind]} size={kind === 'quarry' ? 110 : 76} />
          </g>
        ))}
      </svg>
      {messages.variants[variant].rules.map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </div>
  );
}
