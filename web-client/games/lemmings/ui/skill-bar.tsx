import type { JSX } from 'preact';
import { type RescueView, SKILLS, type Skill } from '../../../../shared/games/lemmings/view.ts';
import { Badge } from '../../../kit/badge.tsx';
import { lookOf } from '../../../kit/looks.ts';
import { Portraits } from '../art/portraits.tsx';
import { messages } from '../i18n/messages.ts';
import { isPending, type LemmingsTable, myOccupant } from '../table.ts';
import { KeyCap, useKeys } from './controls.tsx';
import { countOf, holdersOf } from './skill-counts.ts';

interface Props {
  readonly table: LemmingsTable;
  readonly stock: RescueView['stock'];
  readonly hands: RescueView['hands'];
  readonly hinted: Skill | undefined;
  /** The portraits' jumpers, if not the player's own colour. */
  readonly colour?: string;
  readonly selected: Skill | null;
  select(skill: Skill): void;
}

/** It takes only its part of the view: a component that reads a signal is not rendered while its props are the same. */
export function SkillBar(props: Props): JSX.Element {
  const me = myOccupant(props.table);
  const spent = SKILLS.filter((skill) => countOf(props, skill, me?.seat) === 0);
  return (
    <div class="lemmings-skills" role="toolbar" aria-label={messages.skillBar}>
      {SKILLS.map((skill) => (
        <SkillButton key={skill} skill={skill} {...props} />
      ))}
      <Portraits colour={props.colour ?? lookOf(me?.look ?? 0).colour} spent={spent} />
    </div>
  );
}

function SkillButton({ table, stock, hands, hinted, skill, selected, select }: Props & { skill: Skill }): JSX.Element {
  const me = myOccupant(table);
  const number = SKILLS.indexOf(skill) + 1;
  const stocks = { stock, hands };
  const count = countOf(stocks, skill, me?.seat);
  const holders = holdersOf(stocks, skill, table.occupants.value);
  const { name } = messages.skills[skill];
  useKeys([`Digit${number}`, `Numpad${number}`], () => select(skill));
  return (
    <button
      type="button"
      class={`lemmings-skill ${count === 0 ? 'spent' : ''} ${hinted === skill ? 'hinted' : ''}`}
      aria-describedby={`lemmings-${skill}-count`}
      aria-busy={isPending(table, { type: 'assign', skill })}
      aria-pressed={selected === skill}
      onClick={() => select(skill)}
    >
      <span class="lemmings-portrait" />
      <span class="name">{name}</span>
      <b id={`lemmings-${skill}-count`} aria-hidden="true">
        {count}
      </b>
      <KeyCap cap={String(number)} />
      {holders.length > 0 && (
        <span class="holders" aria-hidden="true">
          {holders.map(({ seat, look, name: holder }) => (
            <span key={seat} title={holder}>
              <Badge look={look} />
              {holders.length < 3 && countOf(stocks, skill, seat)}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
