/** One run of `lantern dev`: it applies edits to the room, and does what the page asks. */
import { createHash } from 'node:crypto';
import type { DevCommand, Fault } from '../../shared/dev-protocol.ts';
import { DEV_LIMITS } from '../../shared/dev-protocol.ts';
import type { Game, Registration } from '../../shared/game.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { Games } from '../game-catalogue.ts';
import { pause } from '../matches/state/match-time.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { openRound } from '../rooms/state/room.ts';
import { type Carried, carryOver, replay } from './carry-over.ts';
import { DevRoom, type Followed } from './dev-room.ts';
import { GameFault, gameFault } from './faults.ts';
import { inputSchemaOf } from './load-rules.ts';
import type { ScreenFiles } from './load-screen.ts';
import type { Reports } from './reports.ts';
import * as edits from './room-edits.ts';
import type { Sources } from './sources.ts';
import { goTo, inLoneMatch, stepForward } from './time-travel.ts';
import { watched } from './watched-rules.ts';

const FIRST_PLAYERS = 3;
const PAUSED = 'The match is paused just before it. Mend the file, or press Play.';
const NOT_TAKEN = 'The match goes on under the rules that it had. Mend the file, or press Restart to take the edit.';

type Answer = Promise<Refusal | undefined> | Refusal | undefined;

export class Workbench {
  readonly room: DevRoom;
  readonly sources: Sources;
  readonly reports: Reports;
  /** The game that is being played, which lags behind the sources' while `rejection` is set. */
  game: Registration;
  rejection: Fault | undefined;
  lagMs = 0;
  prefersForms = false;
  onChange = (): void => {};
  /** Counts the changes of the screen's files. */
  #screens = 0;
  #seen: { readonly game: Registration | undefined; readonly screen: ScreenFiles };
  /** Why the match was paused, if its author did not ask for that. */
  #heldFor: 'fault' | 'tab' | undefined;

  constructor(sources: Sources, game: Registration, reports: Reports) {
    this.sources = sources;
    this.reports = reports;
    this.game = game;
    this.#seen = { game, screen: sources.screen };
    this.room = new DevRoom({
      changed: () => this.onChange(),
      threw: (fault) => {
        if (!this.#isPaused) this.#heldFor = 'fault';
        this.threw(fault, PAUSED);
      },
    });
    this.room.useRules(watched(game.rules));
  }

  /** What the server offers. Its screen has routes of its own. */
  get registration(): Registration {
    const { id, titles } = this.game;
    const files = { client: `clients/${id}/client.js`, picture: `clients/${id}/picture.svg` };
    return { id, titles, rules: this.room.rules, ...files };
  }

  get showsForms(): boolean {
    return this.prefersForms || !this.sources.screen.has('client.js');
  }

  get inputSchema(): object {
    return inputSchemaOf(this.game);
  }

  /** The JSON Schema of the options. */
  get form(): JsonObject {
    return this.room.live.context.games.find(this.game.id)?.form ?? {};
  }

  /** It changes with anything that a page reads only once. */
  get edition(): string {
    const { room, game, form, showsForms } = this;
    const loaded = [room.live.room.code, this.#screens, game.titles, form, showsForms && this.inputSchema];
    return createHash('sha256').update(JSON.stringify(loaded)).digest('hex').slice(0, 12);
  }

  /** Seats the first players. With no card and one table, a single press starts a match of them all. */
  async open(live: LiveRoom): Promise<void> {
    this.room.open(live);
    await this.room.edit((room) => ({ ...room, settings: { ...room.settings, cards: false, tables: false } }));
    do await this.#add();
    while (live.latest.members.length < Math.min(FIRST_PLAYERS, live.latest.tables[0].seats.length));
  }

  threw(error: unknown, outcome?: string): void {
    this.reports.threw(gameFault(error, this.sources.maps, outcome, this.room.followed?.history.lastAct));
    this.onChange();
  }

  /** Call it after each build. */
  async takeEdit(): Promise<void> {
    const { game, screen, broken } = this.sources;
    const seen = this.#seen;
    this.#seen = { game, screen };
    for (const fault of broken) this.reports.print(fault);
    if (screen !== seen.screen) {
      this.#screens++;
      if (this.#heldFor !== 'fault') this.reports.fault = null;
      this.reports.announce('Loaded the screen.');
    }
    if (game && game !== seen.game) await this.#answer(() => this.#takeRules(game));
    this.onChange();
  }

  /** A match stands still while no tab shows it. */
  async setWatched(isWatched: boolean): Promise<void> {
    if (isWatched ? this.#heldFor !== 'tab' : this.#isPaused) return;
    this.#heldFor = isWatched ? undefined : 'tab';
    await this.room.edit(edits.paused(!isWatched));
  }

  run(command: DevCommand): Promise<void> {
    return this.#answer(() => this.#run(command));
  }

  async #answer(act: () => Answer): Promise<void> {
    try {
      const refusal = await act();
      // That one has been reported with its stack.
      if (refusal && refusal.code !== 'game-failed') this.reports.say(refusal.message);
    } catch (error) {
      this.threw(error);
    }
    this.onChange();
  }

  #run(command: DevCommand): Answer {
    const { room } = this;
    switch (command.type) {
      case 'start':
        return this.#afresh(edits.asHost({ type: 'start' }));
      case 'lobby':
        return this.#afresh();
      case 'configure':
      case 'bot':
        return room.edit(edits.setUpWith(command));
      case 'pause':
        this.#heldFor = undefined;
        return room.edit(edits.paused(true));
      case 'play':
        this.#forgetFault();
        room.reseat();
        return room.edit(edits.paused(false));
      case 'go':
        return this.#move((followed) => goTo(room, followed, command.step));
      case 'back':
        return this.#move((followed) => goTo(room, followed, followed.history.present.step - 1));
      case 'forward':
        return this.#move((followed) => stepForward(room, followed));
      case 'replay':
        return inLoneMatch(room, (followed) => this.#goOn(followed, this.#carry(replay, followed, room.rules), ''));
      case 'add':
        return this.#add();
      case 'leave':
        return room.edit(edits.leaving(room.players.find(command.player)?.token ?? ''));
      case 'drop':
        Object.assign(room.players.find(command.player) ?? {}, { dropped: command.dropped });
        return void room.live.clients.updatePresence();
      case 'lag':
        this.lagMs = command.ms;
        return;
      case 'forms':
        this.prefersForms = command.on;
        return;
      case 'dismiss':
        this.reports.fault = null;
        return;
      case 'threw':
        return void this.#screenThrew(command);
    }
  }

  get #isPaused(): boolean {
    return openRound(this.room.live.latest)?.pausedBy === 'host';
  }

  #forgetFault(): void {
    this.reports.fault = null;
    this.#heldFor = undefined;
  }

  #move(move: Parameters<typeof inLoneMatch>[1]): Answer {
    this.#heldFor = undefined;
    return inLoneMatch(this.room, move);
  }

  #add(): Answer {
    const phone = this.room.players.next(this.room.live.latest);
    if (!phone) return edits.cannot(`The page has room for ${DEV_LIMITS.players} players.`);
    phone.dropped = false;
    return this.room.edit(edits.joining(phone.id, phone.token));
  }

  /** Leaves the match, and takes any edit that it could not. */
  async #afresh(...then: edits.Edit[]): Promise<Refusal | undefined> {
    const { game } = this.sources;
    this.#forgetFault();
    if (!this.rejection || !game) return this.room.edit(edits.toLobby, ...then);
    const refusal = await this.room.edit(edits.toLobby);
    return refusal ?? this.room.edit(this.#use(game, watched(game.rules)), ...then);
  }

  #takeRules(game: Registration): Answer {
    const rules = watched(game.rules);
    const { followed, live } = this.room;
    if (!followed || !edits.hasLoneMatch(live.latest)) {
      const wasHeld = this.#heldFor === 'fault';
      this.#forgetFault();
      this.reports.announce('Loaded the rules.');
      return this.room.edit(this.#use(game, rules), ...(wasHeld ? [edits.paused(false)] : []));
    }
    let carried: Carried;
    try {
      carried = this.#carry(carryOver, followed, rules);
    } catch (error) {
      this.rejection = gameFault(error, this.sources.maps, NOT_TAKEN);
      return void this.reports.print(this.rejection);
    }
    return this.#goOn(followed, carried, 'Loaded the rules. ', this.#use(game, rules));
  }

  #carry(how: typeof carryOver, { history, latest }: Followed, rules: Game): Carried {
    return how(history, pause(latest, this.room.live.context.now), rules);
  }

  #goOn(followed: Followed, carried: Carried, news: string, ...first: edits.Edit[]): Promise<Refusal | undefined> {
    const { history, match, how } = carried;
    const staysPaused = this.#isPaused && this.#heldFor !== 'fault';
    if (this.#heldFor === 'fault') this.#heldFor = undefined;
    this.reports.fault = null;
    this.reports.announce(news + how);
    return this.room.restore({ ...followed, history, latest: match }, staysPaused, ...first);
  }

  /** Returns the edit that brings the room up to date. */
  #use(game: Registration, rules: Game): edits.Edit {
    this.game = game;
    this.rejection = undefined;
    this.room.useRules(rules);
    Object.assign(this.room.live.context.games.find(game.id) ?? {}, new Games([this.registration]).all[0]);
    return edits.withRules(rules);
  }

  #screenThrew({ edition, where, error, stack }: Extract<DevCommand, { type: 'threw' }>): void {
    const fault = new GameFault(`The screen threw on ${where}`, Object.assign(new Error(), { stack }), error);
    // The first throw is the one that matters, and the rules' own come before a screen's.
    if (!this.reports.fault && edition === this.edition) this.threw(fault);
  }
}
