import type { JSX } from 'preact';
import type { LemmingsPreview } from '../../../../shared/games/lemmings/view.ts';
import { hasExit } from '../../../../shared/games/lemmings/write-file.ts';
import type { JsonObject } from '../../../../shared/json.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { BattleMaps } from '../battle/lobby.tsx';
import { messages as gameMessages, levelMessages, lobbyMessages as messages } from '../i18n/messages.ts';
import { MapPreview } from '../viewport/map-preview.tsx';
import { hasOwnMap } from './fields.ts';
import { LevelPicker } from './level-picker.tsx';

type Props = { readonly desk: Desk<LemmingsPreview> };

const RULE_SETS = ['colony', 'rescue', 'battle', 'editor'] as const;

export function Lobby({ desk }: Props): JSX.Element {
  const preview = desk.preview.value;
  return (
    <div class="lemmings-lobby">
      {desk.isHost.value ? <RuleTabs desk={desk} /> : <h2>{messages.rules[preview.rules]}</h2>}
      <p class="muted">{messages.how[preview.rules]}</p>
      {preview.battle ? <BattleMaps desk={desk} battle={preview.battle} /> : <ChosenMap desk={desk} />}
      {replacesPainted(desk) && <KeepPainted desk={desk} />}
      {preview.rules === 'rescue' && <LevelPicker desk={desk} />}
    </div>
  );
}

/** With `auto`, the editor opens the room's painted map if there is one. */
function showsOwnMap({ options, preview }: Props['desk']): boolean {
  const { rules, hasPainted } = preview.value;
  return hasOwnMap(options.value) || (rules === 'editor' && options.value.map === 'auto' && hasPainted);
}

/** A room keeps one painted map. The first stroke on any other map replaces it. */
function replacesPainted({ options, preview }: Props['desk']): boolean {
  const { rules, hasPainted } = preview.value;
  return rules === 'editor' && hasPainted && options.value.map !== 'auto' && options.value.map !== 'painted';
}

function KeepPainted({ desk }: Props): JSX.Element {
  return (
    <div class="keep-painted">
      <p role="alert">{messages.replaces}</p>
      {desk.isHost.value && (
        <button type="button" class="small" onClick={() => desk.configure({ map: 'painted' })}>
          {messages.keepPainted}
        </button>
      )}
    </div>
  );
}

function RuleTabs({ desk }: Props): JSX.Element {
  const { rules: chosen, rows } = desk.preview.value;
  // Keep a custom map across rule sets if it is playable. Reset the goal, which may exceed a rescue's lemming count.
  const kept = showsOwnMap(desk) && hasExit(rows);
  const map: JsonObject = kept && hasOwnMap(desk.options.value) ? {} : { map: kept ? 'painted' : null };
  return (
    <fieldset aria-label={messages.ruleSet}>
      <div class="rule-tabs">
        {RULE_SETS.map((rules) => (
          <button
            key={rules}
            type="button"
            class="small"
            aria-pressed={rules === chosen}
            onClick={() =>
              rules !== chosen && desk.configure({ rules, goal: null, ...(rules === 'battle' ? { map: null } : map) })
            }
          >
            {messages.rules[rules]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function ChosenMap({ desk }: Props): JSX.Element {
  const preview = desk.preview.value;
  const { id, terms, rules, rows } = preview;
  const builtIn = id === null ? undefined : levelMessages[id];
  const unnamed = showsOwnMap(desk) ? gameMessages.untitled : messages.blank;
  const size = messages.size(rows[0]?.length ?? 0, rows.length);
  const time = messages.time(Math.floor(terms.time / 60), terms.time % 60);
  const facts = rules === 'rescue' ? [messages.goalOf(terms.goal, terms.lemmings), time] : [size];
  return (
    <figure>
      <div class="map-picture">
        <MapPreview level={preview} />
      </div>
      <figcaption>
        <h3>
          <bdi>{builtIn?.title ?? (terms.name || unnamed)}</bdi>
        </h3>
        {facts.map((fact) => (
          <span key={fact} class="fact">
            {fact}
          </span>
        ))}
        {builtIn && rules !== 'editor' && <p class="muted">{builtIn.idea}</p>}
      </figcaption>
    </figure>
  );
}
