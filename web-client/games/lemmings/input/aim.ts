/** Which lemming a skill is aimed at, by a finger that is held on it or by the keyboard, and what the skill would do there. */
import { type Forecast, forecastSkill } from '../../../../shared/games/lemmings/prediction.ts';
import { isGone, type LemmingsView, type Skill } from '../../../../shared/games/lemmings/view.ts';
import { shortcutOf } from '../../../kit/keyboard.ts';
import type { PointerTool } from './tool.ts';

type Picker = NonNullable<PointerTool['picker']>;

const STEP_KEYS: Readonly<Record<string, 1 | -1>> = { x: -1, c: 1 };

export class Aim {
  /** The index of a lemming, which the aim follows as it walks. */
  locked: number | null = null;
  private last: { view: LemmingsView; index: number; skill: Skill; forecast: Forecast | undefined } | undefined;

  /** X and C choose a lemming, Enter gives it the skill, and Escape lets it go. Returns whether the key did any of that. */
  press(event: KeyboardEvent, view: LemmingsView, picker: Picker, from: number): boolean {
    const step = STEP_KEYS[shortcutOf(event)];
    const button = event.target instanceof HTMLButtonElement ? event.target : undefined;
    if (step) {
      this.cycle(view, picker, step, from);
      // A button with the focus would take the Enter that follows.
      button?.blur();
    } else if (this.locked === null || event.repeat || button) return false;
    else if (event.key === 'Enter') picker.pick(this.locked);
    else if (event.key === 'Escape') this.locked = null;
    else return false;
    return true;
  }

  /** Moves to the next lemming to the right (1) or left (-1) that can take the skill. With none locked, it starts from column `from`. */
  private cycle(view: LemmingsView, picker: Picker, step: 1 | -1, from: number): void {
    if (view.rules !== 'rescue' && view.rules !== 'battle') return;
    const order = view.lemmings
      .map(({ col }, index) => ({ col, index }))
      .filter(({ index }) => index === this.locked || picker.accepts(index))
      .sort((one, other) => step * (one.col - other.col || one.index - other.index));
    const place = order.findIndex(({ index }) => index === this.locked);
    const next = place < 0 ? order.find(({ col }) => step * (col - from) >= 0) : order[place + 1];
    this.locked = (next ?? order[0])?.index ?? null;
  }

  /** Lets go of a lemming that has gone, or that a rewind has taken back. */
  review(view: LemmingsView): void {
    const lemming = view.rules === 'rescue' || view.rules === 'battle' ? view.lemmings[this.locked ?? -1] : undefined;
    if (!lemming || isGone(lemming)) this.locked = null;
  }

  /** It is asked for in every frame, and worked out once for each view. */
  forecast(view: LemmingsView, index: number, skill: Skill): Forecast | undefined {
    if (view.rules !== 'rescue' && view.rules !== 'battle') return undefined;
    if (this.last?.view !== view || this.last.index !== index || this.last.skill !== skill)
      this.last = { view, index, skill, forecast: forecastSkill(view, index, skill) };
    return this.last.forecast;
  }
}
