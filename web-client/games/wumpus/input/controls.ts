/** The local player's input state and actions, shared by the pointer and the keyboard. */
import { type ReadonlySignal, signal } from '@preact/signals';
import type { SeatId } from '../../../../shared/game.ts';
import type {
  Choice,
  HunterView,
  Mark,
  RoomId,
  WumpusInput,
  WumpusSignal,
  WumpusView,
} from '../../../../shared/games/wumpus/view.ts';
import { lookOf } from '../../../kit/looks.ts';
import type { PendingTable } from '../../../kit/pending.ts';
import type { AnimationState } from '../animation/animator.ts';
import { messages } from '../i18n/messages.ts';
import { type CaveLayout, layoutCave } from '../map/layout.ts';
import { extendPath } from './aim.ts';
import { roomsOf } from './expectations.ts';

export type WumpusTable = PendingTable<WumpusView, WumpusInput, WumpusSignal>;

/** What picking a room does. */
export type Tool = 'move' | 'aim' | 'mark' | 'point';

export interface Person {
  readonly name: string;
  readonly look: number;
  readonly colour: string;
  readonly mine: boolean;
}

/** The look of a hunter whose player is not known. */
export const NO_LOOK = 10;

export class Controls {
  readonly table: WumpusTable;
  readonly animation: ReadonlySignal<AnimationState>;
  readonly layout: CaveLayout;
  readonly path = signal<readonly RoomId[]>([]);
  /** The mark to place. `null` erases. */
  readonly brush = signal<Mark | null>('safe');
  /** The digits of a room number that have been typed so far. */
  readonly typed = signal('');
  /** Why the last pick was rejected. */
  readonly problem = signal('');
  readonly showsOdds = signal(false);
  readonly showsHelp = signal(false);
  private readonly chosenTool = signal<Tool>('move');
  private lastSent = '';

  constructor(table: WumpusTable, animation: ReadonlySignal<AnimationState>) {
    this.table = table;
    this.animation = animation;
    this.layout = layoutCave(this.view.variant, this.view.cave);
  }

  /** The view that is on screen, which lags behind the server's during an animation. */
  get view(): WumpusView {
    return this.animation.value.view;
  }

  get me(): HunterView | undefined {
    return this.view.hunters.find(({ seat }) => this.personIn(seat).mine);
  }

  get tools(): readonly Tool[] {
    if (!this.me || this.view.result) return ['point'];
    return this.me.alive ? ['move', 'aim', 'mark', 'point'] : ['mark', 'point'];
  }

  get tool(): Tool {
    return this.tools.includes(this.chosenTool.value) ? this.chosenTool.value : 'point';
  }

  get brushes(): readonly (Mark | null)[] {
    return ['safe', ...this.view.kinds, null];
  }

  get canWait(): boolean {
    return this.tools.includes('move') && this.view.hunters.filter(({ alive }) => alive).length > 1;
  }

  /** The choice that the server has not answered yet. */
  get pendingChoice(): Choice | undefined {
    return this.table.pending.value.find((input) => input.type !== 'mark');
  }

  /** The mark that the server has not answered yet, or `null` for an erasure. */
  pendingMark(room: RoomId): Mark | null | undefined {
    return this.table.pending.value.filter((input) => input.type === 'mark').find((input) => input.room === room)?.mark;
  }

  isPending(room: RoomId): boolean {
    return this.table.pending.value.some((input) => roomsOf(input).includes(room));
  }

  /** The screen lags behind the room during an animation, so the seat may have no occupant. */
  personIn(seat: SeatId): Person {
    const occupant = this.table.occupants.value.find((other) => other.seat === seat);
    const { name = messages.seat(seat), look = NO_LOOK, mine = false } = occupant ?? {};
    return { name, look, mine, colour: occupant ? lookOf(look).colour : 'var(--muted)' };
  }

  selectTool(tool: Tool): void {
    this.chosenTool.value = tool;
    this.path.value = [];
    this.typed.value = '';
    this.problem.value = '';
  }

  pick(room: RoomId): void {
    const { layout, me, tool } = this;
    this.typed.value = '';
    this.problem.value = '';
    if (tool === 'move') this.send({ type: 'move', room });
    else if (!layout.rooms.includes(room)) {
      const [first, last] = [Math.min(...layout.rooms), Math.max(...layout.rooms)];
      this.problem.value = messages.refusals['no-room-numbered']({ room, first, last });
    } else if (tool === 'mark') this.send({ type: 'mark', room, mark: this.brush.value });
    else if (tool === 'point') this.table.signal({ room });
    else if (me) {
      const path = extendPath(layout, me.room, this.view.reach, this.path.value, room);
      if (typeof path === 'string') this.problem.value = path;
      else this.path.value = path;
    }
  }

  undo(): void {
    this.problem.value = '';
    this.path.value = this.path.value.slice(0, -1);
  }

  shoot(): void {
    this.send({ type: 'shoot', path: this.path.value });
    this.selectTool('move');
  }

  wait(): void {
    this.send({ type: 'wait' });
    this.selectTool('move');
  }

  private send(input: WumpusInput): void {
    // The last hunter's choice ends the round at once. The same choice again, while that is animated, is not for the next.
    const isRepeat = JSON.stringify(input) === this.lastSent && this.view.round < this.table.view.value.round;
    this.lastSent = JSON.stringify(input);
    // The match can be over while its last round is still being animated.
    if (this.me && !isRepeat && this.table.stage.value !== 'over') this.table.send(this.me.seat, input);
  }
}
