/** What is drawn in each room: its number, hazards, warnings, marks and odds. */
import type { JSX } from 'preact';
import type { DangerKind, Note, RoomId, RoomOdds, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { messages } from '../i18n/messages.ts';
import type { Controls } from '../input/controls.ts';
import { polar, translate } from '../map/layout.ts';
import { Drawing, PICTURES } from './icons.tsx';
import { Flag, Strike, Warning } from './signs.tsx';

const ODDS_LINE = 17;

export function RoomContents({ controls, room }: { controls: Controls; room: RoomId }): JSX.Element {
  const { view, layout } = controls;
  const { variant, reveal } = view;
  const pictures = PICTURES[variant];
  const note = view.notes.find((other) => other.room === room);
  const mark = view.marks.find((other) => other.room === room);
  const pendingMark = controls.pendingMark(room);
  const placed = (when: 'atStart' | 'atEnd'): DangerKind[] =>
    view.kinds.filter((kind) => reveal?.[when][kind].includes(room));
  const held = reveal ? [...new Set([...placed('atEnd'), ...placed('atStart')])] : (note?.found ?? []);
  const isGone = (kind: DangerKind): boolean =>
    reveal ? !placed('atEnd').includes(kind) : !!note?.stale.includes(kind);
  const odds = controls.showsOdds.value ? view.odds?.find((other) => other.room === room) : undefined;
  const risks = view.kinds.filter((kind) => odds?.[kind]);
  const showsOdds = odds && (!note || risks.some(isGone) || (held.length === 0 && risks.length > 0));
  const lines = showsOdds ? risks.length : 0;
  const isAside = held.length > 0 && !showsOdds;
  return (
    <g transform={translate(layout.at(room))} class={note || reveal ? 'face lit' : 'face'}>
      {showsOdds ? (
        <Odds variant={variant} odds={odds} risks={risks} />
      ) : (
        held.map((kind, index) => (
          <g key={kind} class="arrives" transform={`translate(${(index - (held.length - 1) / 2) * 30} -2)`}>
            <g opacity={isGone(kind) ? 0.4 : 1}>
              <Drawing picture={pictures[kind]} size={held.length > 1 ? 38 : 56} />
            </g>
            {isGone(kind) && <Strike reach={18} />}
          </g>
        ))
      )}
      <text
        class={isAside || lines > 0 ? 'number aside' : 'number'}
        x={isAside ? -32 : 0}
        y={isAside ? -30 : -3 - lines * ODDS_LINE * 0.55}
      >
        {room}
      </text>
      {note?.warnings && !view.result && <Warnings variant={variant} kinds={view.kinds} note={note} />}
      {mark && !pendingMark && !view.result && (
        <g transform="translate(47 -8)" class={pendingMark === null ? 'pending' : undefined} data-mark={mark.mark}>
          <Flag picture={pictures[mark.mark]} colour={controls.personIn(mark.by).colour} />
        </g>
      )}
      {pendingMark && (
        <g transform="translate(47 -8)" class="pending">
          <Flag picture={pictures[pendingMark]} colour="var(--text)" />
        </g>
      )}
    </g>
  );
}

function Warnings({
  variant,
  kinds,
  note,
}: {
  variant: VariantName;
  kinds: readonly DangerKind[];
  note: Note;
}): JSX.Element {
  const shown = kinds.filter((kind) => note.warnings?.includes(kind) || note.stale.includes(kind));
  return (
    <>
      {shown.map((kind, index) => {
        const whenStale = note.warnings?.includes(kind) ? 'stale' : 'unsure';
        return (
          <g key={kind} class="arrives" transform={translate(polar(42, (index - (shown.length - 1) / 2) * 0.12))}>
            <Warning picture={PICTURES[variant][kind]} state={note.stale.includes(kind) ? whenStale : 'fresh'} />
          </g>
        );
      })}
    </>
  );
}

function Odds({
  variant,
  odds,
  risks,
}: {
  variant: VariantName;
  odds: RoomOdds;
  risks: readonly DangerKind[];
}): JSX.Element {
  if (risks.length === 0) {
    return (
      <g transform="translate(0 22)">
        <Drawing picture={PICTURES[variant].safe} size={20} />
      </g>
    );
  }
  return (
    <>
      {risks.map((kind, index) => (
        <g key={kind} transform={`translate(-19 ${10 + (index - (risks.length - 1) / 2) * ODDS_LINE})`}>
          <Drawing picture={PICTURES[variant][kind]} size={18} />
          <text class={odds[kind] >= 25 ? 'odds high' : 'odds'} x="11">
            {messages.percent(odds[kind])}
          </text>
        </g>
      ))}
    </>
  );
}
