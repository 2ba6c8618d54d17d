/** What is drawn in each room: hazards, warnings, marks and odds. */
import type { JSX } from 'preact';
import type { DangerKind, Mark, RoomId, RoomOdds, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { messages } from '../i18n/messages.ts';
import { type CaveLayout, polar, translate } from '../map/layout.ts';
import type { RoomFacts } from '../state/room-facts.ts';
import { Drawing, PICTURES } from './icons.tsx';
import { Flag, Strike, Unsensed, Warning, type WarningState } from './signs.tsx';

const ODDS_LINE = 17;

export interface Face {
  /** The hint, which takes the place of `held`. */
  readonly hint: { readonly odds: RoomOdds; readonly risks: readonly DangerKind[] } | null;
  readonly held: readonly { readonly kind: DangerKind; readonly isGone: boolean }[];
  readonly warnings: readonly { readonly kind: DangerKind; readonly state: WarningState }[];
  readonly flag: { readonly mark: Mark; readonly colour: string; readonly isPending: boolean } | null;
  /** The number has made way for the hint or a hazard, and is drawn with them. */
  readonly isNumberAside: boolean;
}

export function faceOf(kinds: readonly DangerKind[], facts: RoomFacts, isOver: boolean): Face {
  const { note, odds, revealed } = facts;
  const found = revealed ? [...new Set([...revealed.atEnd, ...revealed.atStart])] : (note?.found ?? []);
  const isGone = (kind: DangerKind): boolean =>
    revealed ? !revealed.atEnd.includes(kind) : !!note?.stale.includes(kind);
  const risks = kinds.filter((kind) => odds?.[kind]);
  const showsOdds = odds && (!note || risks.some(isGone) || (found.length === 0 && risks.length > 0));
  return {
    hint: showsOdds ? { odds, risks } : null,
    held: showsOdds ? [] : found.map((kind) => ({ kind, isGone: isGone(kind) })),
    warnings: isOver ? [] : warningsOf(kinds, facts),
    flag: isOver ? null : flagOf(facts),
    isNumberAside: (showsOdds ? risks : found).length > 0,
  };
}

function warningsOf(kinds: readonly DangerKind[], { note }: RoomFacts): Face['warnings'] {
  if (!note?.warnings) return [];
  const { warnings, stale } = note;
  return kinds
    .filter((kind) => warnings.includes(kind) || stale.includes(kind))
    .map((kind) => {
      const whenStale = warnings.includes(kind) ? 'stale' : 'unsure';
      return { kind, state: stale.includes(kind) ? whenStale : 'fresh' };
    });
}

function flagOf({ mark, pendingMark }: RoomFacts): Face['flag'] {
  if (pendingMark) return { mark: pendingMark, colour: 'var(--text)', isPending: true };
  return mark ? { ...mark, isPending: pendingMark === null } : null;
}

export function RoomSigns({
  layout,
  room,
  face,
}: {
  layout: CaveLayout;
  room: RoomId;
  face: Face;
}): JSX.Element | null {
  const { hint, held, warnings, flag, isNumberAside } = face;
  if (!hint && !flag && held.length === 0 && warnings.length === 0) return null;
  const pictures = PICTURES[layout.variant];
  const { x, y } = layout.at(room);
  return (
    <svg class="sheet signs" style={{ left: `${x}px`, top: `${y}px` }} aria-hidden="true">
      {hint && <Odds variant={layout.variant} {...hint} />}
      {held.map(({ kind, isGone }, index) => (
        <g key={kind} class="arrives" transform={`translate(${(index - (held.length - 1) / 2) * 30} -2)`}>
          <g opacity={isGone ? 0.4 : 1}>
            <Drawing picture={pictures[kind]} size={held.length > 1 ? 38 : 56} />
          </g>
          {isGone && <Strike reach={18} />}
        </g>
      ))}
      {isNumberAside && (
        <text class="number" x={hint ? 0 : -32} y={hint ? -3 - hint.risks.length * ODDS_LINE * 0.55 : -30}>
          {room}
        </text>
      )}
      {warnings.map(({ kind, state }, index) => (
        <g key={kind} class="arrives" transform={translate(polar(42, (index - (warnings.length - 1) / 2) * 0.12))}>
          {layout.variant === 'descent' && state !== 'fresh' ? (
            <Unsensed kind={kind} />
          ) : (
            <Warning picture={pictures[kind]} state={state} />
          )}
        </g>
      ))}
      {flag && (
        <g
          transform="translate(47 -8)"
          class={flag.isPending ? 'pending' : undefined}
          data-mark={flag.isPending ? undefined : flag.mark}
        >
          <Flag picture={pictures[flag.mark]} colour={flag.colour} />
        </g>
      )}
    </svg>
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
