import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattlePreview, LemmingsPreview } from '../../../../shared/games/lemmings/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { battleMessages as messages } from '../i18n/messages.ts';
import { MapPreview } from '../viewport/map-preview.tsx';
import { Hat } from './scores.tsx';

/** The chosen map, and a button for each of the others, by their number of colonies. */
export function BattleMaps({ desk, battle }: { desk: Desk<LemmingsPreview>; battle: BattlePreview }): JSX.Element {
  const { id, rows, look } = desk.preview.value;
  const { bases, wraps, maps } = battle;
  const scenery = useMemo(() => ({ rows, look, bases, wraps }), [rows, look, bases, wraps]);
  const { title, idea } = messages.maps[id ?? ''] ?? messages.auto;
  return (
    <>
      <figure>
        <div class="map-picture">
          <MapPreview level={scenery} />
        </div>
        <figcaption>
          <h3>{title}</h3>
          {id && <span class="fact">{messages.colonyCount(bases.length)}</span>}
          <p class="muted">{idea}</p>
        </figcaption>
      </figure>
      {desk.isHost.value && (
        <div class="battle-maps">
          <button type="button" aria-pressed={id === null} onClick={() => desk.configure({ map: 'auto' })}>
            {messages.auto.title}
          </button>
          {maps.map((map) => (
            <button
              key={map.id}
              type="button"
              aria-pressed={map.id === id}
              onClick={() => desk.configure({ map: map.id })}
            >
              <span aria-hidden="true">
                {Array.from({ length: map.colonies }, (_, colony) => (
                  <Hat key={colony} colony={colony} />
                ))}
              </span>
              {messages.maps[map.id]?.title}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
