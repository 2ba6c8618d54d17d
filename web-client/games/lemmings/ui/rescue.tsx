import type { JSX } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import {
  type Direction,
  type RescueView,
  SKILLS,
  type Skill,
  TICKS_PER_SECOND,
} from '../../../../shared/games/lemmings/view.ts';
import { messages } from '../i18n/messages.ts';
import { skillTool } from '../input/skill-tool.ts';
import { type LemmingsTable, myOccupant } from '../table.ts';
import { isChoosingRewind, RescueBanner } from './banners.tsx';
import { FacingButton } from './facing.tsx';
import { useNews } from './news.ts';
import { clockOf, PlayScreen, type Stat, URGENT_SECONDS } from './play-screen.tsx';
import { RescueControls } from './rescue-controls.tsx';
import { SkillBar } from './skill-bar.tsx';
import { countOf, namesToAsk } from './skill-counts.ts';

/** How long the prompt says whose a tapped skill is. */
const NOT_YOURS_MS = 4000;

export function Rescue({ table, view }: { table: LemmingsTable; view: RescueView }): JSX.Element {
  const seat = myOccupant(table)?.seat;
  // The selection never advances automatically: a tap meant for the last digger must not make a bomber.
  const [skill, setSkill] = useState(() => SKILLS.find((one) => countOf(view, one, seat) > 0) ?? null);
  const [pinging, setPinging] = useState(false);
  const [facing, setFacing] = useState<Direction | null>(null);
  const news = useNews(table, view);
  const halted = view.status !== 'going' || view.vote !== null;
  const selected = pinging ? null : skill;
  const armed = selected && !halted && countOf(view, selected, seat) > 0 ? selected : null;
  const tool = useMemo(() => (armed ? skillTool(table, armed, facing) : {}), [table, armed, facing]);

  // An object, so that a second tap on the same skill restarts the timer.
  const [refused, setRefused] = useState<{ skill: Skill } | null>(null);
  useEffect(() => {
    const timer = refused ? setTimeout(() => setRefused(null), NOT_YOURS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refused]);

  const select = useCallback(
    (chosen: Skill): void => {
      const latest = table.view.value;
      const isTheirs = latest.rules === 'rescue' && namesToAsk(latest, chosen, table.occupants.value).length > 0;
      setRefused(isTheirs ? { skill: chosen } : null);
      if (isTheirs) return;
      setSkill(chosen);
      setPinging(false);
    },
    [table],
  );

  return (
    <PlayScreen
      table={table}
      view={view}
      tool={tool}
      stats={statsOf(view)}
      prompt={promptFor(table, view, pinging, skill, refused?.skill)}
      news={news}
      banner={
        <>
          {seat && table.stage.value !== 'over' && <FacingButton facing={facing} choose={setFacing} />}
          <RescueBanner table={table} view={view} />
        </>
      }
    >
      <SkillBar
        table={table}
        stock={view.stock}
        hands={view.hands}
        hinted={view.hint?.skill}
        selected={selected}
        select={select}
      />
      <RescueControls
        table={table}
        running={view.running}
        fast={view.fast}
        interval={view.interval}
        slowest={view.slowest}
        hasHints={view.hasHints}
        halted={halted}
        voting={view.vote !== null}
        choosingRewind={isChoosingRewind(table, view)}
        pinging={pinging}
        setPinging={setPinging}
      />
    </PlayScreen>
  );
}

function statsOf({ lemmings, total, lost, goal, turn, lastTurn }: RescueView): Stat[] {
  const seconds = Math.max(0, Math.ceil((lastTurn - turn) / TICKS_PER_SECOND));
  return [
    { label: messages.stats.out, value: lemmings.length, outOf: total },
    { label: messages.stats.lost, value: lost, urgent: lost > 0 && lost >= total - goal },
    { label: messages.stats.time, value: clockOf(seconds), urgent: seconds <= URGENT_SECONDS },
  ];
}

function promptFor(
  table: LemmingsTable,
  view: RescueView,
  pinging: boolean,
  skill: Skill | null,
  refused: Skill | undefined,
): string {
  const { prompts } = messages;
  const has = (one: Skill): boolean => countOf(view, one, myOccupant(table)?.seat) > 0;
  const toAsk = (one: Skill | null | undefined): string[] => (one ? namesToAsk(view, one, table.occupants.value) : []);
  const { hint } = view;
  if (view.vote) return prompts.voting;
  if (view.status !== 'going') return messages.endings[view.status];
  if (refused && toAsk(refused).length > 0) return prompts.notYours(messages.skills[refused].name, toAsk(refused));
  if (pinging) return prompts.ping;
  if (hint && toAsk(hint.skill).length > 0)
    return prompts.hintHeldBy(messages.skills[hint.skill].name, toAsk(hint.skill));
  if (hint) return hint.direction ? prompts.hintFacing : prompts.hint;
  if (skill && has(skill)) return messages.skills[skill].prompt;
  if (toAsk(skill).length > 0) return prompts.heldBy(toAsk(skill));
  if (SKILLS.some(has)) return prompts.pickAnother;
  return SKILLS.some((one) => view.stock[one] > 0) ? prompts.heldByOthers : prompts.spent;
}
