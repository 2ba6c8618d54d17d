/** Builds the text for the log, the prompt and the rooms' descriptions. */

import type { SeatId } from '../../../../shared/game.ts';
import type { DangerKind, LogEntry, Mark, RoomId, VariantName } from '../../../../shared/games/wumpus/view.ts';
import { bidiIsolate } from '../../../kit/bidi.ts';
import { messages } from '../i18n/messages.ts';
import { riskOf } from '../input/aim.ts';
import type { Controls } from '../input/controls.ts';
import { themeAt } from '../map/layout.ts';
import { flaskInReach, isOilLow } from '../state/oil.ts';
import type { RoomFacts } from '../state/room-facts.ts';
import { isVolleyReady } from '../state/volley.ts';

export function markName(variant: VariantName, mark: Mark | null): string {
  if (mark === null) return messages.wipe;
  return mark === 'safe' ? messages.safe : (messages.variants[variant].kinds[mark]?.name ?? mark);
}

export function describeWarnings(variant: VariantName, warnings: readonly DangerKind[]): string[] {
  const { kinds, calm } = messages.variants[variant];
  return warnings.length > 0 ? warnings.map((kind) => kinds[kind]?.warning ?? kind) : [calm];
}

export function nameIn(controls: Controls, seat: SeatId): string {
  return bidiIsolate(controls.personIn(seat).name);
}

/** With a sense missing, a room with no warnings is not known to be calm. */
function describeSensed(
  variant: VariantName,
  warnings: readonly DangerKind[],
  senses?: readonly DangerKind[],
): string[] {
  if (!senses || warnings.length > 0) return describeWarnings(variant, warnings);
  return senses.flatMap((kind) => messages.descent.nothing[kind] ?? []);
}

export function describeEntry(variant: VariantName, entry: LogEntry, nameOf: (seat: SeatId) => string): string[] {
  const [own, { log, caves }] = [messages.variants[variant], messages.descent];
  const name = 'seat' in entry ? nameOf(entry.seat) : '';
  switch (entry.type) {
    case 'joined':
    case 'moved':
    case 'dropped':
    case 'robbed':
      return [messages.log[entry.type](name, entry.room)];
    case 'left':
      return [messages.log.left(name)];
    case 'seized':
    case 'bumped':
      return [own[entry.type](name, entry.room)];
    case 'fell':
      return [own.fell[entry.cause](name, entry.room)];
    case 'shot': {
      const outcome = { quarry: [own.hit], hunter: [], nothing: [messages.log.missed] }[entry.hit ?? 'nothing'];
      return [own.shot(name, messages.route(entry.flight)), ...outcome];
    }
    case 'woke':
      if (entry.moved === null) return [own.woke];
      return [entry.moved ? (own.kinds.quarry?.shifted ?? own.woke) : messages.log.stayed];
    case 'shifted':
      return [own.kinds[entry.kind]?.shifted ?? entry.kind];
    case 'sensed':
      return [messages.log.sensed(entry.room), ...describeSensed(variant, entry.warnings, entry.senses)];
    case 'descended':
      return [log.descended(caves[themeAt(entry.depth)])];
    case 'found':
      return [log.found[entry.kind](name, entry.amount)];
    case 'hauled':
      return [log.hauled(name, nameOf(entry.fallen), entry.oil)];
    case 'climbed':
      return [log.climbed(name, entry.room, entry.oil)];
    case 'rationed':
      return [log.rationed(entry.oil)];
    case 'shrugged':
      return [log.shrugged];
    case 'roamed':
      return [log.roamed(entry.from)];
  }
}

export interface Prompt {
  readonly text: string;
  readonly warns?: boolean;
}

/** Returns what the player should do next, or whom they are waiting for. */
export function promptOf(controls: Controls): Prompt {
  const { view, me, tool, typed, problem } = controls;
  const { prompts } = messages;
  if (view.result) return { text: messages.variants[view.variant].headlines[view.result] };
  if (typed.value) return { text: prompts.typed(typed.value) };
  if (problem.value) return { text: problem.value, warns: true };
  if (!me) return { text: prompts.watching };
  if (tool === 'aim') return aimPrompt(controls, me.room);
  if (tool === 'mark') return { text: prompts.mark };
  if (tool === 'point' && me.climbsIn) return { text: messages.descent.prompts.down(me.climbsIn) };
  if (tool === 'point') return { text: me.alive ? prompts.point : prompts.fallen };
  if (controls.step) return { text: prompts.playing };
  const { offer } = controls;
  if (offer) return { text: messages.descent.prompts[offer.choice.type](nameIn(controls, offer.teammate), offer.room) };
  if (view.descent && me.choice?.type === 'shoot' && !isVolleyReady(view))
    return { text: messages.descent.prompts.alone, warns: true };
  if (!me.choice && isOilLow(view)) return oilPrompt(controls, me.room);
  if (!me.choice) return { text: prompts.move(me.tunnels) };
  const names = view.hunters
    .filter(({ alive, away, choice }) => alive && !away && !choice)
    .map(({ seat }) => nameIn(controls, seat));
  return { text: names.length > 0 ? prompts.waitingFor(names) : prompts.playing };
}

function oilPrompt({ view }: Controls, from: RoomId): Prompt {
  const { prompts } = messages.descent;
  const flask = flaskInReach(view, from);
  return { text: flask ? prompts.flask(flask.room, flask.steps) : prompts.noFlask, warns: true };
}

function aimPrompt(controls: Controls, from: RoomId): Prompt {
  const { view, layout, path } = controls;
  const { prompts } = messages;
  if (path.value.length === 0 && view.descent) return { text: messages.descent.prompts.aim(view.reach) };
  if (path.value.length === 0) return { text: view.reach === 1 ? prompts.aimNextDoor : prompts.aim(view.reach) };
  const risk = riskOf(layout, from, path.value, view.hunters);
  if (!risk) return { text: prompts.aimed(messages.route(path.value)) };
  if (risk.type === 'stray') return { text: prompts.stray(risk.from, risk.room), warns: true };
  if (risk.room === from) return { text: prompts.hitsYou(from), warns: true };
  return { text: prompts.hitsTeammate(nameIn(controls, risk.seat), risk.room), warns: true };
}

/** All that the map shows of a room, for a screen reader or a tooltip. */
export function describeRoom({ layout, kinds }: Controls, room: RoomId, facts: RoomFacts = {}): string {
  const { note, mark, odds, revealed, hunters, isNextDoor, loot, fallen, hasTracks } = facts;
  const { descent } = messages;
  const isDescent = layout.variant === 'descent';
  const sensed = kinds.filter((kind) => !note?.stale.includes(kind));
  const warnings = note?.warnings?.filter((kind) => !isDescent || sensed.includes(kind));
  const named = (kind: Mark): string => markName(layout.variant, kind);
  return [
    ...(isNextDoor ? [messages.room.nextDoor] : []),
    ...(note ? [] : [messages.room.dark]),
    ...(hunters ? [messages.room.hunters(hunters.map(bidiIsolate))] : []),
    ...(revealed?.atEnd ?? note?.found ?? []).map((kind) => messages.room.holds(named(kind))),
    ...(fallen ? [descent.room.fallen(fallen.map(bidiIsolate))] : []),
    ...(loot ? [descent.room.loot[loot.kind](loot.amount)] : []),
    ...(hasTracks ? [descent.room.tracks] : []),
    ...(warnings ? describeSensed(layout.variant, warnings, isDescent ? sensed : undefined) : []),
    ...(note?.stale ?? []).map((kind) => (isDescent ? descent.room.unsensed : messages.room.stale)(named(kind))),
    ...(mark ? [messages.room.marked(named(mark.mark))] : []),
    ...(odds ? kinds.map((kind) => messages.room.odds(named(kind), odds[kind])) : []),
    messages.room.ways(layout.waysFrom(room)),
  ].join(' ');
}
