import type { Eyes, Roster, SeatId } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { diff } from '../../shared/patch/diff.ts';
import type { Patch } from '../../shared/patch/patch.ts';
import type { Match, MatchRules } from '../matches/state/match.ts';

/** Keys are seat ids joined by commas, so no list of seats has these. */
const ALL_SECRETS = ',';
export const COVERED = ',,';

/** A view and its latest diff. The recorder and a feed usually diff from the same earlier view, so they share the work. */
export class CachedView {
  /** The same for all who see alike. */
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

/** The views of one state of a match. Each is computed at most once, when it is first asked for. */
export class ViewCache {
  readonly tick: number;
  readonly roster: Roster;
  readonly #state: unknown;
  readonly #rules: MatchRules;
  readonly #views: CachedView[] = [];
  #covered: CachedView | undefined;

  constructor({ state, tick, lineup }: Match, rules: MatchRules) {
    this.tick = tick;
    this.roster = lineup.roster;
    this.#state = state;
    this.#rules = rules;
  }

  /** What the holder of these seats sees. With none, it is what a spectator sees. */
  forSeats(seats: readonly SeatId[]): CachedView {
    return this.#view(this.#rules.eyes(this.#state, seats));
  }

  withSecrets(): CachedView {
    return this.#rules.hidesNothing?.(this.#state) ? this.forSeats([]) : this.#view('all');
  }

  /** What someone sees who must not learn what this table has found out. A game may have no such view. */
  covered(): CachedView | undefined {
    const cover = this.#rules.tables?.cover;
    if (cover) this.#covered ??= new CachedView(COVERED, cover(this.#state) as Json);
    return this.#covered;
  }

  #view(eyes: Eyes): CachedView {
    const key = eyes === 'all' ? ALL_SECRETS : eyes.length > 0 ? eyes.join() : '';
    for (const cached of this.#views) if (cached.key === key) return cached;
    const cached = new CachedView(key, this.#rules.view(this.#state, eyes) as Json);
    this.#views.push(cached);
    return cached;
  }
}
