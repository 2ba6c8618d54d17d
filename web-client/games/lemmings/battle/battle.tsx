import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type BattleView, colonyOf, type Direction, type Skill } from '../../../../shared/games/lemmings/view.ts';
import { battleMessages, messages } from '../i18n/messages.ts';
import { skillTool } from '../input/skill-tool.ts';
import { featuredOccupant, type LemmingsTable, myOccupant } from '../table.ts';
import { FacingButton } from '../ui/facing.tsx';
import { clockOf, dropFocus, URGENT_SECONDS } from '../ui/play-screen.tsx';
import { SkillBar } from '../ui/skill-bar.tsx';
import { Viewport } from '../viewport/viewport.tsx';
import { shiftedTable, shiftFor } from './centred.ts';
import { liveryOf } from './colonies.ts';
import { type News, newsAfter, secondsUntil, type Theft } from './events.ts';
import { Hat, Scores } from './scores.tsx';

export function Battle({ table, view }: { table: LemmingsTable; view: BattleView }): JSX.Element {
  const own = colonyOf(view, myOccupant(table)?.seat);
  const stock = view.stocks[own];
  // No skill is chosen at first, since a stray tap cannot be rewound.
  const [skill, setSkill] = useState<Skill | null>(null);
  const [facing, setFacing] = useState<Direction | null>(null);
  const armed = skill && stock?.[skill] ? skill : null;
  const tool = useMemo(() => (armed ? skillTool(table, armed, facing) : {}), [table, armed, facing]);
  const middle = own >= 0 ? own : colonyOf(view, featuredOccupant(table)?.seat);
  const centred = useMemo(() => shiftedTable(table, view, shiftFor(view, middle)), [table, middle]);
  const theft = useLatestTheft(view, own);
  const { title, idea } = battleMessages.maps[view.id] ?? { title: view.id, idea: '' };
  const seconds = secondsUntil(view, view.lastTurn);
  const isPlaying = table.stage.value !== 'over';
  return (
    <div class="lemmings-play battle" onClickCapture={dropFocus}>
      <header>
        <div class="lemmings-title">
          <h2>{title}</h2>
          <p class="muted">{idea}</p>
        </div>
        <Scores table={table} tallies={view.tallies} crews={view.crews} own={own} />
        <p class={`lemmings-clock display ${seconds <= URGENT_SECONDS ? 'urgent' : ''}`} role="timer">
          {clockOf(seconds)}
        </p>
      </header>
      <div class="lemmings-field">
        <Viewport table={centred} tool={tool} />
        <div class="lemmings-notes display">
          <span>{isPlaying && theft && <Headline theft={theft} own={own} />}</span>
        </div>
        {stock && isPlaying && <FacingButton facing={facing} choose={setFacing} />}
      </div>
      {!table.replay && (
        <p class="lemmings-prompt">
          {stock && <Hat colony={own} />}
          <span>{stock ? promptFor(view, own, skill) : messages.prompts.watching}</span>
        </p>
      )}
      {stock && (
        <SkillBar
          table={table}
          stock={stock}
          hands={null}
          hinted={undefined}
          colour={liveryOf(own).colour}
          selected={skill}
          select={setSkill}
        />
      )}
    </div>
  );
}

function useLatestTheft(view: BattleView, own: number): Theft | undefined {
  const seen = useRef<{ view: BattleView; news?: News }>({ view });
  seen.current = { view, news: newsAfter(seen.current.news, seen.current.view, view, own) };
  return seen.current.news;
}

function Headline({ theft: { thief, victim }, own }: { theft: Theft; own: number }): JSX.Element {
  const { news, colonies } = battleMessages;
  const text = thief === own ? news.stealing : victim === own ? news.robbed : news.theft(colonies[thief] ?? '');
  return (
    <>
      <Hat colony={victim} /> → <Hat colony={thief} /> {text}
    </>
  );
}

function promptFor(view: BattleView, own: number, skill: Skill | null): string {
  const { prompts } = battleMessages;
  if (!skill) return prompts.start;
  if (!view.stocks[own]?.[skill]) return prompts.restock(secondsUntil(view, view.restockAt));
  return skill === 'bomber' || skill === 'blocker' ? prompts[skill] : messages.skills[skill].prompt;
}
