import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LemmingsPreview, MapLook } from '../../../../shared/games/lemmings/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { artOf } from '../art/looks.ts';
import { levelMessages, pickerMessages as messages } from '../i18n/messages.ts';

interface ListedLevel {
  readonly id: string;
  /** From 1, through all the ranks. */
  readonly number: number;
  readonly solved: boolean;
  readonly crew: boolean;
}

interface ListedRank {
  readonly look: MapLook;
  readonly levels: readonly ListedLevel[];
}

/** Anyone can look through the ranks, and the host picks a level. */
export function LevelPicker({ desk }: { readonly desk: Desk<LemmingsPreview> }): JSX.Element {
  const chosen = desk.preview.value.id;
  const ranks = ranksOf(desk.preview.value);
  // A rank stays open only until another level is chosen, whose own rank is then shown.
  const [opened, setOpened] = useState<{ look: MapLook; during: string | null }>();
  const shown =
    ranks.find(({ look }) => opened?.during === chosen && look === opened.look) ??
    ranks.find(({ levels }) => levels.some(({ id }) => id === chosen)) ??
    (ranks[0] as ListedRank);
  return (
    <div class="level-picker">
      <fieldset aria-label={messages.ranks}>
        <div class="rank-tabs">
          {ranks.map((rank) => (
            <RankTab
              key={rank.look}
              rank={rank}
              isOpen={rank === shown}
              open={() => setOpened({ look: rank.look, during: chosen })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset aria-label={messages.levels} disabled={!desk.isHost.value}>
        <div class="level-grid">
          {shown.levels.map((level) => (
            <LevelButton
              key={level.id}
              level={level}
              isChosen={level.id === chosen}
              choose={() => desk.configure({ map: level.id })}
            />
          ))}
        </div>
      </fieldset>
      {shown.levels.some(({ crew }) => crew) && (
        <p class="crew-key muted">
          <CrewIcon />
          {messages.crewKey}
        </p>
      )}
    </div>
  );
}

function ranksOf({
  levels,
  ranks = [{ look: 'cave', size: levels.length }],
  crewLevels,
}: LemmingsPreview): ListedRank[] {
  const listed = levels.map((level, place) => ({
    ...level,
    number: place + 1,
    crew: !!crewLevels?.includes(level.id),
  }));
  return ranks.map(({ look, size }) => ({ look, levels: listed.splice(0, size) }));
}

function RankTab({ rank, isOpen, open }: { rank: ListedRank; isOpen: boolean; open(): void }): JSX.Element {
  const { earth, air } = artOf(rank.look).swatch;
  const solved = rank.levels.filter((level) => level.solved).length;
  return (
    <button type="button" style={{ '--earth': earth, '--air': air }} aria-pressed={isOpen} onClick={open}>
      {messages.rankNames[rank.look]} <small>{`${solved}/${rank.levels.length}`}</small>
      <span class="unseen"> {messages.solvedOfRank}</span>
    </button>
  );
}

function LevelButton({
  level,
  isChosen,
  choose,
}: {
  level: ListedLevel;
  isChosen: boolean;
  choose(): void;
}): JSX.Element {
  const { id, number, solved, crew } = level;
  const name = [
    messages.level(number, levelMessages[id]?.title ?? id),
    ...(crew ? [messages.crew] : []),
    ...(solved ? [messages.solved] : []),
  ].join(', ');
  return (
    <button
      type="button"
      class={solved ? 'solved' : undefined}
      title={name}
      aria-label={name}
      aria-pressed={isChosen}
      onClick={choose}
    >
      {number}
      {crew && <CrewIcon />}
    </button>
  );
}

function CrewIcon(): JSX.Element {
  return (
    <svg class="crew-icon" viewBox="0 0 24 12" aria-hidden="true">
      {[4, 12, 20].map((x) => (
        <path key={x} d={`M${x} 0a2.5 2.5 0 0 1 0 5a2.5 2.5 0 0 1 0 -5M${x - 3.6} 12v-2.4a3.6 3.6 0 0 1 7.2 0v2.4z`} />
      ))}
    </svg>
  );
}
