/** Picks the one lesson to show, and remembers on this device which have been learnt. */
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { readSetting, writeSetting } from '../../../kit/storage.ts';
import type { Controls } from '../input/controls.ts';
import { selector } from '../state/selectors.ts';
import { LESSONS, type Lesson } from './lessons.ts';

export interface Shown {
  readonly id: Lesson['id'];
  readonly text: string;
}

function idsOf(holds: (lesson: Lesson) => boolean): Lesson['id'][] {
  return LESSONS.filter(holds).map(({ id }) => id);
}

export class Coach {
  /** Always `null` on a page with no hunter of its own, such as the big screen or a replay. */
  readonly lesson: ReadonlySignal<Shown | null>;
  private readonly controls: Controls;
  private readonly learnt = signal<readonly string[]>(readSetting('wumpus-tips')?.split(' ') ?? []);

  constructor(controls: Controls) {
    this.controls = controls;
    this.lesson = selector(() => this.pick());
  }

  learn(...ids: readonly Lesson['id'][]): void {
    const fresh = ids.filter((id) => !this.learnt.peek().includes(id));
    if (fresh.length === 0) return;
    this.learnt.value = [...this.learnt.peek(), ...fresh];
    writeSetting('wumpus-tips', this.learnt.peek().join(' '));
  }

  /** Follows what the player does. Returns a function that stops it. */
  watch(): () => void {
    const { table, showsOdds } = this.controls;
    const round = selector(() => table.view.value.round);
    let [shown, actedOn]: (Lesson['id'] | undefined)[] = [];
    const stops = [
      this.lesson.subscribe((lesson) => {
        shown = lesson?.id ?? shown;
      }),
      table.pending.subscribe((inputs) => {
        if (inputs.length > 0) actedOn ??= this.lesson.peek()?.id;
        this.learn(...idsOf(({ learntBy }) => inputs.some(({ type }) => type === learntBy)));
      }),
      round.subscribe(() => {
        const isOver = shown !== 'down' || this.isStandingAgain();
        const [read, waitedWith] = [actedOn, isOver ? shown : undefined];
        [shown, actedOn] = [this.lesson.peek()?.id, undefined];
        this.learn(
          ...idsOf(({ id, learntBy }) =>
            learntBy === 'reading' ? id === read : learntBy === 'waiting' && id === waitedWith,
          ),
        );
      }),
      effect(() => void (showsOdds.value && this.learn('hint'))),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  private isStandingAgain(): boolean {
    const { table, me } = this.controls;
    return table.view.value.hunters.some(({ seat, alive }) => alive && seat === me?.seat);
  }

  private pick(): Shown | null {
    const { view, me, table, step } = this.controls;
    if (!me || view.result || table.replay || table.stage.value === 'over' || step) return null;
    for (const { id, say } of LESSONS) {
      const text = !this.learnt.value.includes(id) && say(view, me);
      if (text) return { id, text };
    }
    return null;
  }
}
