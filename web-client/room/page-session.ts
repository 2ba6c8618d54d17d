import { batch, computed, signal } from '@preact/signals';
import { RoomSession } from '../../client/session.ts';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { MatchTime } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { RankingMessage } from '../../shared/party-protocol.ts';
import type {
  ChatLine,
  ErrorMessage,
  MemberId,
  Reaction,
  RoomMessage,
  ServerMessage,
  Walk,
  WelcomeMessage,
} from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { readSetting } from '../kit/storage.ts';
import { type RoomRoute, urlOf } from '../route.ts';
import { greetingOf, saveToken } from './identity.ts';
import { InputClock } from './input-clock.ts';
import { OptionErrors } from './option-errors.ts';
import { Outbox } from './outbox.ts';

const SILENCE_MS = 3000;

/** The page's `RoomSession`, as signals for the components, with the chat history and the countdown. */
export class PageSession {
  readonly route: RoomRoute;
  readonly status = signal<'connecting' | 'in' | 'reconnecting' | 'ended'>('connecting');
  readonly me = signal<MemberId | null>(null);
  readonly room = signal<RoomMessage | null>(null);
  /** The view of the current match, once it has arrived. */
  readonly view = signal<Json>(null);
  /** The match is over, and its last view has not come yet. It follows the standings, unless it has not changed. */
  readonly awaitsLastView = signal(false);
  readonly ranking = signal<RankingMessage | null>(null);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The latest refusal. Once the session has ended, it is the reason. */
  readonly error = signal<ErrorMessage | null>(null);
  readonly optionErrors = new OptionErrors();
  /** Whole seconds until play starts or resumes. */
  readonly countdown = signal(0);
  readonly isHost = computed(() => this.me.value !== null && this.room.value?.host === this.me.value);
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  readonly #session: RoomSession;
  readonly #outbox = new Outbox();
  readonly #inputClock = new InputClock((sent) => this.#session.send({ type: 'clock', sent }));
  #sentInput = false;
  /** In a rolling upgrade, the room's node may be too old for packed inputs. */
  #isSameBuild = false;
  #roomAt = 0;
  #countdownTimer: number | undefined;

  constructor(route: RoomRoute) {
    this.route = route;
    const url = urlOf(`ws/${encodeURIComponent(route.code)}`).href.replace(/^http/, 'ws');
    this.#session = new RoomSession(
      { url, Socket: WebSocket, silenceMs: SILENCE_MS },
      {
        greeting: () => ({ ...greetingOf(route, nameOrGuest(readSetting('name'))), ranking: true }),
        message: (message) => batch(() => this.#onMessage(message)),
        lost: ({ final }) => {
          if (final) document.removeEventListener('visibilitychange', this.#onVisibilityChange);
          this.status.value = final ? 'ended' : this.room.value ? 'reconnecting' : 'connecting';
        },
      },
    );
  }

  open(): void {
    this.error.value = null;
    this.status.value = 'connecting';
    document.addEventListener('visibilitychange', this.#onVisibilityChange);
    this.#session.open();
  }

  close(): void {
    clearTimeout(this.#countdownTimer);
    document.removeEventListener('visibilitychange', this.#onVisibilityChange);
    this.#session.close();
  }

  /** `packed` is the same message as a binary frame. */
  send(message: ClientMessage, packed?: Uint8Array<ArrayBuffer>): void {
    this.optionErrors.sent(message);
    if (message.type !== 'lag') this.#sentInput = message.type === 'input';
    // The server closes the socket on a frame that is too large, with no error message.
    if (!packed && new Blob([JSON.stringify(message)]).size > LIMITS.frameBytes) {
      this.refuseAsTooLarge();
      return;
    }
    const room = this.room.peek();
    const kept = room && this.#outbox.add(message, room, performance.now());
    if (!kept || this.status.peek() === 'in') this.#session.send((this.#isSameBuild && packed) || message);
  }

  rename(typed: string): void {
    this.send({ type: 'rename', name: nameOrGuest(typed) });
  }

  /** The server does not echo a signal, so it is shown here at once. */
  signal(signal: Json): void {
    if (this.route.tv) return;
    this.#session.send({ type: 'signal', signal });
    this.#notify({ type: 'signal', member: this.me.peek() ?? '', signal });
  }

  react(reaction: Reaction): void {
    this.#session.send({ type: 'react', reaction });
    this.#notify({ type: 'reaction', member: this.me.peek() ?? '', reaction });
  }

  walk(walk: Walk): void {
    this.#session.send({ type: 'walk', ...walk });
  }

  /** Subscribes to the messages that change no state: signals, reactions, walks, lag and results. Returns a function that unsubscribes. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Milliseconds since the latest `room` message, whose times count from then. */
  sinceRoom(): number {
    return performance.now() - this.#roomAt;
  }

  /** `option` is the one whose file is too large to be worth reading. */
  refuseAsTooLarge(maxBytes: number = LIMITS.frameBytes, option?: string): void {
    if (option) this.optionErrors.sent({ type: 'configure', options: { [option]: '' } });
    this.#onError({ type: 'error', code: 'too-large', message: '', details: { limit: maxBytes / 1024 } });
  }

  now(): MatchTime {
    const { phase, match } = this.room.peek() ?? {};
    if (!match) return 0;
    return match.now + (phase === 'playing' ? Math.max(0, this.sinceRoom() - match.countdown) : 0);
  }

  inputTime(pageTime: number): MatchTime | undefined {
    const origin = this.room.peek()?.match?.origin;
    if (origin === undefined || this.status.peek() !== 'in') return undefined;
    const time = this.#inputClock.read(pageTime);
    return time === undefined ? undefined : time - origin;
  }

  /** A hidden page counts as away. A phone that has slept may have a dead socket, or a backlog of old messages, so it opens a new one. */
  readonly #onVisibilityChange = (): void => {
    if (document.hidden) this.#session.send({ type: 'visibility', hidden: true });
    else this.#session.open();
  };

  #onMessage(message: ServerMessage): void {
    this.view.value = this.#session.view;
    this.ranking.value = this.#session.ranking;
    this.#sendAgain(message);
    if (message.type === 'room') this.#onRoom(message);
    else if (message.type === 'chat') this.chat.value = withLine(this.chat.value, message);
    else if (message.type === 'error') this.#onError(message);
    else if (message.type === 'welcome') this.#onWelcome(message);
    else if (message.type === 'clock') this.#inputClock.add(message);
    else if (message.type === 'view' || message.type === 'patch') this.awaitsLastView.value = false;
    else this.#notify(message);
  }

  #sendAgain(heard: ServerMessage): void {
    const { room, me } = this.#session;
    if (heard.type === 'error') this.#outbox.refused();
    if (heard.type === 'welcome') this.#outbox.reconnected();
    else if (heard.type === 'chat') {
      if (heard.member === me && heard.id > (this.chat.peek().at(-1)?.id ?? 0)) this.#outbox.said(heard.text);
    } else if (room && this.status.peek() === 'in') {
      // After `welcome` come the room and then the chat history.
      for (const message of this.#outbox.take(room, heard.type !== 'room', performance.now())) this.send(message);
    }
  }

  #onError(error: ErrorMessage): void {
    const { code } = error;
    // A key that is pressed just as play stops, or as the tables are dealt again, is no mistake.
    const isLate = code === 'no-match' || code === 'paused' || (code === 'not-your-seat' && this.room.peek()?.round);
    if (this.#sentInput && isLate) return;
    const aboutValue = code === 'bad-options' || code === 'too-large' || !(code in messages.refusals);
    if (!aboutValue || !this.optionErrors.refused(error)) this.error.value = error;
  }

  #notify(message: ServerMessage): void {
    for (const listener of this.#listeners) listener(message);
  }

  #onWelcome({ member, token, build }: WelcomeMessage): void {
    saveToken(this.route, token);
    this.#inputClock.reset();
    if (document.hidden) this.#onVisibilityChange();
    this.me.value = member;
    this.status.value = 'in';
    this.#isSameBuild = build === document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
    if (!this.#isSameBuild) reloadFor(build);
  }

  #onRoom(room: RoomMessage): void {
    const before = this.room.peek();
    if (!room.lobby || room.game !== before?.game) this.optionErrors.clear();
    if (room.phase !== before?.phase) this.awaitsLastView.value = room.phase === 'over';
    this.room.value = room;
    this.#roomAt = performance.now();
    this.#countDown(this.#roomAt + (room.match?.countdown ?? 0));
  }

  #countDown(until: number): void {
    const left = Math.max(0, until - performance.now());
    // The server rounds a countdown of 3 s up by as much as 125 ms. Dividing by 1050 keeps that from showing as 4.
    this.countdown.value = Math.ceil(left / 1050);
    clearTimeout(this.#countdownTimer);
    if (left > 0) this.#countdownTimer = window.setTimeout(() => this.#countDown(until), Math.min(left, 50));
  }
}

/** The server would replace a blank name in English. It adds a number if others have the same name. */
function nameOrGuest(typed = ''): string {
  return typed.trim() || messages.guest;
}

function withLine(lines: readonly ChatLine[], line: ChatLine): readonly ChatLine[] {
  return line.id > (lines.at(-1)?.id ?? 0) ? [...lines, line].slice(-200) : lines;
}

/** Reloads only once for each new build, so that a cache that serves the old page again cannot cause a loop. */
function reloadFor(build: string): void {
  if (history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, '');
  location.reload();
}
