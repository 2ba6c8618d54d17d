import { batch, computed, signal } from '@preact/signals';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { MatchTime } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { LIMITS } from '../../shared/limits.ts';
import {
  type ChatLine,
  type ErrorMessage,
  type MemberId,
  PROTOCOL,
  type Reaction,
  type RoomMessage,
  type ServerMessage,
  type WelcomeMessage,
} from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { readSetting, writeSetting } from '../kit/storage.ts';
import { type RoomRoute, urlOf } from '../route.ts';
import { PageLink } from './link.ts';

/** This page's stay in one room: all that the server has told it, as signals. */
export class PageSession {
  readonly route: RoomRoute;
  readonly status = signal<'connecting' | 'in' | 'reconnecting' | 'ended'>('connecting');
  readonly me = signal<MemberId | null>(null);
  readonly room = signal<RoomMessage | null>(null);
  /** The view of the current match, once it has come. */
  readonly view = signal<Json>(null);
  readonly chat = signal<readonly ChatLine[]>([]);
  /** The latest refusal. Once the session has ended, it is the reason. */
  readonly error = signal<ErrorMessage | null>(null);
  /** Whole seconds until play starts or resumes. */
  readonly countdown = signal(0);
  readonly isHost = computed(() => this.me.value !== null && this.room.value?.host === this.me.value);
  readonly #listeners = new Set<(message: ServerMessage) => void>();
  readonly #link: PageLink;
  #roomAt = 0;
  #countdownTimer: number | undefined;

  constructor(route: RoomRoute) {
    this.route = route;
    const url = urlOf(`ws/${encodeURIComponent(route.code)}`).href.replace(/^http/, 'ws');
    this.#link = new PageLink(url, {
      hello: () => this.#hello(),
      message: (message, view) => batch(() => this.#hear(message, view)),
      lost: ({ final }) => {
        this.status.value = final ? 'ended' : this.room.value ? 'reconnecting' : 'connecting';
      },
    });
  }

  open(): void {
    this.error.value = null;
    this.status.value = 'connecting';
    this.#link.open();
  }

  close(): void {
    clearTimeout(this.#countdownTimer);
    this.#link.close();
  }

  send(message: ClientMessage): void {
    // The server would close the socket on such a frame, and could not say why.
    if (new Blob([JSON.stringify(message)]).size > LIMITS.frameBytes) this.refuseAsTooLarge();
    else this.#link.send(message);
  }

  rename(typed: string): void {
    this.send({ type: 'rename', name: nameOrGuest(typed) });
  }

  /** The server does not echo a signal, so it is shown here at once. */
  signal(signal: Json): void {
    if (this.route.tv) return;
    this.#link.send({ type: 'signal', signal });
    this.#pass({ type: 'signal', member: this.me.peek() ?? '', signal });
  }

  react(reaction: Reaction): void {
    this.#link.send({ type: 'react', reaction });
    this.#pass({ type: 'reaction', member: this.me.peek() ?? '', reaction });
  }

  /** Hears the messages that are only news for a moment: signals, reactions and lag. Returns the way to stop. */
  listen(listener: (message: ServerMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Milliseconds since the latest `room` message, whose times count from then. */
  sinceRoom(): number {
    return performance.now() - this.#roomAt;
  }

  refuseAsTooLarge(): void {
    this.error.value = { type: 'error', code: 'too-large', message: '', details: { limit: LIMITS.frameBytes / 1024 } };
  }

  now(): MatchTime {
    const { phase, match } = this.room.peek() ?? {};
    if (!match) return 0;
    return match.now + (phase === 'playing' ? Math.max(0, this.sinceRoom() - match.countdown) : 0);
  }

  #hello(): ClientMessage {
    const hello = { type: 'hello', protocol: PROTOCOL } as const;
    if (this.route.tv) return { ...hello, role: 'display', name: 'TV' };
    return { ...hello, name: nameOrGuest(readSetting('name')), token: readSetting(`token:${this.route.code}`) };
  }

  #hear(message: ServerMessage, view: Json): void {
    if (message.type === 'patch' || message.type === 'view') this.view.value = view;
    else if (message.type === 'room') this.#hearRoom(message);
    else if (message.type === 'chat') this.chat.value = withLine(this.chat.value, message);
    else if (message.type === 'error') this.error.value = message;
    else if (message.type === 'welcome') this.#hearWelcome(message);
    else this.#pass(message);
  }

  #pass(message: ServerMessage): void {
    for (const listener of this.#listeners) listener(message);
  }

  #hearWelcome({ member, token, build }: WelcomeMessage): void {
    if (!this.route.tv) writeSetting(`token:${this.route.code}`, token);
    this.me.value = member;
    this.status.value = 'in';
    reloadIfOutdated(build);
  }

  #hearRoom(room: RoomMessage): void {
    if (room.match?.number !== this.room.value?.match?.number) this.view.value = null;
    this.room.value = room;
    this.#roomAt = performance.now();
    this.#count(this.#roomAt + (room.match?.countdown ?? 0));
  }

  #count(until: number): void {
    const left = Math.max(0, until - performance.now());
    // The server rounds the start up to its beat, and that sliver is not worth a number of its own.
    this.countdown.value = Math.ceil(left / 1050);
    clearTimeout(this.#countdownTimer);
    if (left > 0) this.#countdownTimer = window.setTimeout(() => this.#count(until), Math.min(left, 50));
  }
}

/** The server would fill in a blank name in English. It numbers the guests who share this one. */
function nameOrGuest(typed = ''): string {
  return typed.trim() || messages.guest;
}

function withLine(lines: readonly ChatLine[], line: ChatLine): readonly ChatLine[] {
  return line.id > (lines.at(-1)?.id ?? 0) ? [...lines, line].slice(-200) : lines;
}

/** Once for each new build, so that a cache that serves the old page again cannot cause a loop. */
function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  if (build === own || history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, '');
  location.reload();
}
