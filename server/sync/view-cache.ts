import type { Eyes, Game, SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { diff } from '../../shared/patch/diff.ts';
import type { Patch } from '../../shared/patch/patch.ts';

/** A view, which remembers its latest diff: the players and the replay mostly come to it from the same view. */
export class Shot {
  readonly key: string;
  readonly view: Json;
  #before: Json | undefined;
  #patch: Patch | undefined;

  constructor(key: string, view: Json) {
    this.key = key;
    this.view = view;
  }

  patchFrom(before: Json): Patch | undefined {
    if (before !== this.#before) this.#patch = diff(before, this.view);
    this.#before = before;
    return this.#patch;
  }
}

/** One state of a match. Each view of it is made once, however many ask for it. */
export class Scene {
  readonly #state: unknown;
  readonly #rules: Game;
  readonly #shots: Shot[] = [];

  constructor(state: unknown, rules: Game) {
    this.#state = state;
    this.#rules = rules;
  }

  seenFrom(seats: readonly SeatId[]): Shot {
    return this.#shot(this.#rules.eyes(this.#state, seats));
  }

  /** With every secret. */
  get whole(): Shot {
    return this.#rules.hidesNothing?.(this.#state) ? this.seenFrom([]) : this.#shot('all');
  }

  #shot(eyes: Eyes): Shot {
    const key = eyes === 'all' ? ',' : eyes.length > 0 ? eyes.join() : '';
    for (const shot of this.#shots) if (shot.key === key) return shot;
    const shot = new Shot(key, this.#rules.view(this.#state, eyes) as Json);
    this.#shots.push(shot);
    return shot;
  }
}
