/** The local player's input state and actions, shared by the pointer and the keyboard. */
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { SeatId } from '../../../../shared/game.ts';
import type {
  Choice,
  DangerKind,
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
import type { AnimationStep } from '../animation/steps.ts';
import { messages } from '../i18n/messages.ts';
import { type CaveLayout, layoutCave } from '../map/layout.ts';
import { selector } from '../state/selectors.ts';
import { extendPath } from './aim.ts';
import { canHaulFrom, type Offer, offerTo } from './offers.ts';
import { retarget } from './paths.ts';

export type WumpusTable = PendingTable<WumpusView, WumpusInput, WumpusSignal>;

/** What picking a room does. */
export type Tool = 'move' | 'aim' | 'mark' | 'point';

export interface Person {
  readonly name: string;
  readonly look: number;
  readonly colour: string;
  readonly mine: boolean;
  /** In a demo or a best moment: the one to watch. */
  readonly featured?: boolean;
}

/** The look of a hunter whose player is not known. */
export const NO_LOOK = 10;

export class Controls {
  readonly table: WumpusTable;
  readonly animation: ReadonlySignal<AnimationState>;
  readonly kinds: readonly DangerKind[];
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
  private readonly people = computed(
    () =>
      new Map<SeatId, Person>(
        this.table.occupants.value.map(({ seat, name, look, mine, featured = false }) => [
          seat,
          { name, look, mine, featured, colour: lookOf(look).colour },
        ]),
      ),
  );
  private readonly ownHunter = computed(() => this.view.hunters.find(({ seat }) => this.personIn(seat).mine));
  private readonly cave = selector(() => {
    const { variant, cave, descent } = this.view;
    return { variant, cave, depth: descent?.depth };
  });
  private readonly caveLayout = computed(() => {
    const { variant, cave, depth } = this.cave.value;
    return layoutCave(variant, cave, depth);
  });
  private lastSent = '';

  constructor(table: WumpusTable, animation: ReadonlySignal<AnimationState>) {
    this.table = table;
    this.animation = animation;
    this.kinds = this.view.kinds;
  }

  /** The view that is on screen, which lags behind the server's during an animation. */
  get view(): WumpusView {
    return this.animation.value.view;
  }

  /** It changes with each cave of a descent. */
  get layout(): CaveLayout {
    return this.caveLayout.value;
  }

  get step(): AnimationStep | null {
    return this.animation.value.step;
  }

  get me(): HunterView | undefined {
    return this.ownHunter.value;
  }

  get featured(): HunterView | undefined {
    return this.view.hunters.find(({ seat }) => this.personIn(seat).featured);
  }

  /** The room that the next pick continues from: the end of the aimed path, or else the player's own room. */
  get origin(): RoomId | undefined {
    const { me } = this;
    if (this.tool === 'aim' && this.view.reach > 1) return this.path.value.at(-1) ?? me?.room;
    return me?.alive ? me.room : undefined;
  }

  get tools(): readonly Tool[] {
    if (!this.me || this.view.result) return ['point'];
    return this.me.alive ? ['move', 'aim', 'mark', 'point'] : ['mark', 'point'];
  }

  get tool(): Tool {
    return this.tools.includes(this.chosenTool.value) ? this.chosenTool.value : 'point';
  }

  get brushes(): readonly (Mark | null)[] {
    return ['safe', ...this.kinds, null];
  }

  get canWait(): boolean {
    const { hunters, descent } = this.view;
    return this.tools.includes('move') && (!!descent || hunters.filter(({ alive }) => alive).length > 1);
  }

  get offer(): Offer | undefined {
    const { me, view, layout, step, tool } = this;
    return me && !step && tool === 'move' ? offerTo(me, view, layout) : undefined;
  }

  /** The choice that the server has not answered yet. */
  get pendingChoice(): Choice | undefined {
    return this.table.pending.value.find((input) => input.type !== 'mark');
  }

  /** The screen lags behind the room during an animation, so the seat may have no occupant. */
  personIn(seat: SeatId): Person {
    return (
      this.people.value.get(seat) ?? { name: messages.seat(seat), look: NO_LOOK, mine: false, colour: 'var(--muted)' }
    );
  }

  selectTool(tool: Tool): void {
    this.chosenTool.value = tool;
    this.path.value = [];
    this.typed.value = '';
    this.problem.value = '';
  }

  pick(room: RoomId): void {
    const { layout, view, me, tool } = this;
    this.typed.value = '';
    this.problem.value = '';
    if (tool === 'move') this.send({ type: me && canHaulFrom(me, view, room) ? 'haul' : 'move', room });
    else if (!layout.rooms.includes(room)) {
      const [first, last] = [Math.min(...layout.rooms), Math.max(...layout.rooms)];
      this.problem.value = messages.refusals['no-room-numbered']({ room, first, last });
    } else if (tool === 'mark') this.send({ type: 'mark', room, mark: this.brush.value });
    else if (tool === 'point') this.table.signal({ room });
    else if (me) {
      // A descent's rounds are short, so one tap on a room within reach finds the way there.
      const isNew = view.descent && !this.path.value.includes(room);
      const routed = isNew ? retarget(layout, view, me.room, this.path.value, room) : undefined;
      const path = routed ?? extendPath(layout, me.room, view.reach, this.path.value, room);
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

  takeOffer(): void {
    if (this.offer) this.send(this.offer.choice);
  }

  private send(input: WumpusInput): void {
    // The cave on screen is the one that the team has left.
    if (this.view.descent?.depth !== this.table.view.value.descent?.depth) return;
    // The last hunter's choice ends the round at once. The same choice again, while that is animated, is not for the next.
    const isRepeat = JSON.stringify(input) === this.lastSent && this.view.round < this.table.view.value.round;
    this.lastSent = JSON.stringify(input);
    // The match can be over while its last round is still being animated.
    if (this.me && !isRepeat && this.table.stage.value !== 'over') this.table.send(this.me.seat, input);
  }
}
