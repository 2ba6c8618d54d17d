import type { Game, MatchTime } from '../../shared/game.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type CastMember, type Moment, type NamedStanding, replayText } from '../../shared/replay/replay.ts';
import { take } from '../rooms/footage.ts';
import { Scene } from '../sync/view-cache.ts';

/** The replay of a match that is played outside any room. */
export class Recorder {
  readonly #game: string;
  readonly #rules: Game;
  readonly #cast: readonly CastMember[];
  readonly #changes: string[] = [];
  #last: Moment | undefined;
  #bytes = 0;
  #cut = false;

  constructor(game: string, rules: Game, cast: readonly CastMember[]) {
    this.#game = game;
    this.#rules = rules;
    this.#cast = cast;
  }

  /** Past the limit of size, only the end adds anything. */
  add(state: unknown, at: MatchTime): void {
    this.#cut = this.#bytes > LIMITS.replayBytes;
    if (!this.#cut) this.#take(state, at);
  }

  /** Adds the last state, and gives the text of the file. */
  end(state: unknown, at: MatchTime): string {
    this.#take(state, at);
    const standings = (this.#rules.outcome(state)?.standings ?? []).map((standing): NamedStanding => {
      const { name = null, bot = null, look = null } = this.#cast.find(({ seat }) => seat === standing.seat) ?? {};
      return { ...standing, name, bot, look };
    });
    const gameFormat = this.#rules.format ?? 1;
    const summary = { game: this.#game, gameFormat, endedAt: Date.now(), length: at, standings, cut: this.#cut };
    return replayText(summary, this.#changes);
  }

  #take(state: unknown, at: MatchTime): void {
    const { moment, change } = take(this.#last, new Scene(state, this.#rules), this.#cast, at);
    this.#last = moment;
    if (!change) return;
    this.#changes.push(change);
    this.#bytes += change.length;
  }
}
