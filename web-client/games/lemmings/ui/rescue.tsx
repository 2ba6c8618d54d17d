import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type RescueView,
  SKILLS,
  type Skill,
  TICKS_PER_SECOND,
  whyCannotAssign,
} from '../../../../shared/games/lemmings/view.ts';
import { messages } from '../i18n/messages.ts';
import type { PointerTool } from '../input/tool.ts';
import { type LemmingsTable, myOccupant, send } from '../table.ts';
import { type Question, RescueBanner } from './banners.tsx';
import { Control, Stepper } from './controls.tsx';
import { PlayScreen, type Stat } from './play-screen.tsx';
import { SkillBar } from './skill-bar.tsx';
import { countOf, holdersOf } from './skill-counts.ts';

const URGENT_SECONDS = 20;

export function Rescue({ table, view }: { table: LemmingsTable; view: RescueView }): JSX.Element {
  const seat = myOccupant(table)?.seat;
  // The selection never advances automatically: a tap meant for the last digger must not make a bomber.
  const [skill, setSkill] = useState(() => SKILLS.find((one) => countOf(view, one, seat) > 0) ?? null);
  const [pinging, setPinging] = useState(false);
  const [question, setQuestion] = useState<Question | null>(null);
  const { running, fast, interval, vote } = view;
  const halted = view.status !== 'going' || vote !== null;
  const selected = pinging ? null : skill;
  const armed = selected && !halted && countOf(view, selected, seat) > 0;

  const select = (chosen: Skill): void => {
    setSkill(chosen);
    setPinging(false);
  };
  const ask = (asked: Question | null): void => {
    if (asked === 'rewind' && running) send(table, { type: 'pause' });
    setQuestion(asked);
  };
  // Ask for confirmation only when playing alone. With other players, the vote guards against a mistaken tap.
  const propose = (type: 'restart' | 'give-up'): void => {
    const alone = table.occupants.value.every(({ mine, away }) => mine || away);
    if (alone && !halted) ask(type);
    else send(table, { type });
  };

  return (
    <PlayScreen
      table={table}
      view={view}
      tool={armed ? skillTool(table, view, selected) : {}}
      stats={statsOf(view)}
      prompt={promptFor(table, view, pinging, skill)}
      banner={<RescueBanner table={table} view={view} question={question} ask={ask} />}
    >
      <SkillBar table={table} view={view} selected={selected} select={select} />
      <div class="lemmings-controls">
        <Control
          name={running ? 'pause' : 'run'}
          keys={['Space']}
          primary={!running && !halted}
          disabled={halted}
          press={() => send(table, { type: running ? 'pause' : 'run' })}
        />
        <Control name="step" keys={['s']} disabled={halted} press={() => send(table, { type: 'step' })} />
        <Control
          name="fast"
          keys={['f']}
          pressed={fast}
          disabled={halted}
          press={() => send(table, { type: 'fast', on: !fast })}
        />
        <Stepper
          labels={messages.release}
          shown={messages.every(interval / TICKS_PER_SECOND)}
          less={!halted && interval < view.slowest ? interval + 1 : undefined}
          more={!halted && interval > 1 ? interval - 1 : undefined}
          choose={(chosen) => send(table, { type: 'release', interval: chosen })}
        />
        <Control name="ping" pressed={pinging} press={() => setPinging(!pinging)} />
        <Control name="hint" keys={['h']} disabled={!view.hasHints} press={() => send(table, { type: 'hint' })} />
        <Control
          name="rewind"
          keys={['r']}
          disabled={vote !== null}
          press={() => ask(question === 'rewind' ? null : 'rewind')}
        />
        <Control name="restart" disabled={vote !== null} press={() => propose('restart')} />
        <Control name="giveUp" disabled={vote !== null} press={() => propose('give-up')} />
      </div>
    </PlayScreen>
  );
}

function skillTool(table: LemmingsTable, { lemmings }: RescueView, skill: Skill): PointerTool {
  return {
    picker: {
      accepts: (index) => lemmings[index] !== undefined && !whyCannotAssign(lemmings[index], skill),
      pick: (lemming) => send(table, { type: 'assign', lemming, skill }),
    },
  };
}

function statsOf({ lemmings, total, saved, lost, goal, turn, lastTurn }: RescueView): Stat[] {
  const seconds = Math.max(0, Math.ceil((lastTurn - turn) / TICKS_PER_SECOND));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return [
    { label: messages.stats.out, value: lemmings.length - saved - lost, outOf: total - saved - lost },
    { label: messages.stats.lost, value: lost, urgent: lost > 0 && lost >= total - goal },
    { label: messages.stats.time, value: clock, urgent: seconds <= URGENT_SECONDS },
  ];
}

function promptFor(table: LemmingsTable, view: RescueView, pinging: boolean, skill: Skill | null): string {
  const { prompts } = messages;
  const has = (one: Skill): boolean => countOf(view, one, myOccupant(table)?.seat) > 0;
  if (view.vote) return prompts.voting;
  if (view.status !== 'going') return messages.endings[view.status];
  if (pinging) return prompts.ping;
  if (view.hint) return view.hint.direction ? prompts.hintFacing : prompts.hint;
  if (skill && has(skill)) return messages.skills[skill].prompt;
  const holders = skill ? holdersOf(view, skill, table.occupants.value) : [];
  if (holders.length > 0) return prompts.heldBy(holders.map(({ name }) => name));
  return SKILLS.some(has) ? prompts.pickAnother : prompts.spent;
}
