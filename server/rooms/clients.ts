import type { Hello, Signal } from '../../shared/client-messages.ts';
import { isUiLanguage } from '../../shared/languages.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { RankingMessage } from '../../shared/party-protocol.ts';
import { isEqual } from '../../shared/patch/diff.ts';
import { CLOSE, type MemberId } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Reply } from '../store/commit-queue.ts';
import { Broadcaster, type RoomMessages } from '../sync/broadcaster.ts';
import type { Connection } from '../sync/connection.ts';
import { errorFrame, Frame } from '../sync/frame.ts';
import { hashToken, newToken } from '../tokens.ts';
import { Audiences } from './audiences.ts';
import type { RoomDeps } from './deps.ts';
import { Inbox, type InboxMessage, type Pace } from './inbox.ts';
import { messageRouter, type RouterPort } from './message-router.ts';
import { resultRows } from './party/scoreboard.ts';
import { signalMessage } from './state/chat.ts';
import { knowsToken, memberWithToken } from './state/members.ts';
import { type Context, memberOf, type Room } from './state/room.ts';
import { affectsViews, roomMessageChanged } from './state/room-message.ts';
import { tableOf } from './state/seats.ts';
import type { RoomEvent } from './state/step.ts';
import { rankingMessages } from './tables/ranking.ts';
import { hasLostMatch } from './tables/round-end.ts';
import { isSecret } from './tables/secrecy.ts';

/** The refusals of a `hello` after which a client should try again. */
const TEMPORARY = ['not-saved', 'room-busy', 'room-moving', 'game-failed'];

const BUSY = refuse('room-busy', { limit: LIMITS.queuedEvents });

/** The part of `LiveRoom` that its clients use. */
interface RoomPort extends RouterPort {
  readonly latest: Room;
  readonly context: Context;
  describe(): RoomMessages;
}

/** A room's clients: it lets them in, routes their messages to the room or the match, and tells them what has changed. */
export class RoomClients {
  readonly #live: RoomPort;
  readonly #deps: RoomDeps;
  /** The latest that each connection was sent. */
  readonly #rankings = new WeakMap<Connection, RankingMessage>();
  readonly #broadcaster: Broadcaster;
  readonly #audiences = new Audiences();
  /** The connections whose `hello` waits for the store, with the hash of each one's token. */
  readonly #joining = new Map<Connection, string>();
  /** The messages of all connections that are in an inbox or wait for the store. */
  #unanswered = 0;

  constructor(live: RoomPort, deps: RoomDeps) {
    this.#live = live;
    this.#deps = deps;
    this.#broadcaster = new Broadcaster(deps.clock, () => live.describe());
  }

  get connections(): Iterable<Connection> {
    return this.#broadcaster.connections;
  }

  audienceOf(match: number): Iterable<Connection> {
    return this.#audiences.of(match);
  }

  /** Returns the function that takes the connection's commands and inputs, and says whether its inbox holds one back. */
  join(connection: Connection, hello: Hello, pace: Pace): (command: InboxMessage) => boolean {
    const { name, role = 'player', token: offered, device, language, look } = hello;
    const resumes = offered && knowsToken(this.#live.latest, hashToken(offered), role);
    const token = resumes ? offered : newToken();
    const tokenHash = hashToken(token);
    const deviceHash = device ? hashToken(device) : null;
    const arrival = { tokenHash, deviceHash, name, role, look, language: isUiLanguage(language) ? language : null };
    const answerHello: Reply = (refusal) => {
      this.#unanswered--;
      this.#joining.delete(connection);
      if (refusal) connection.close(TEMPORARY.includes(refusal.code) ? CLOSE.tryLater : CLOSE.refused, refusal);
      else this.#welcome(connection, memberWithToken(this.#live.room, tokenHash)?.id ?? '', token);
      inbox.helloAnswered();
    };
    const answerCommand: Reply = (refusal) => {
      this.#unanswered--;
      if (refusal) this.#broadcaster.refuse(connection, refusal);
    };
    const inbox = new Inbox(messageRouter(this.#live, connection), answerCommand, pace);
    this.#joining.set(connection, tokenHash);
    if (++this.#unanswered > LIMITS.queuedEvents) answerHello(BUSY);
    else this.#live.submit({ type: 'join', arrival }, answerHello);
    return (command) => {
      if (++this.#unanswered <= LIMITS.queuedEvents) return inbox.add(command);
      answerCommand(BUSY);
      return false;
    };
  }

  disconnect(connection: Connection): void {
    connection.closed = true;
    this.#broadcaster.remove(connection);
    this.#audiences.remove(connection);
    this.updatePresence();
  }

  /** A client that has caught up is sent the room and the view afresh. */
  setBehind(connection: Connection, behind: boolean): void {
    connection.behind = behind;
    if (!behind && connection.member) this.#resync(connection);
    this.updatePresence();
  }

  setHidden(connection: Connection, hidden: boolean): void {
    connection.hidden = hidden;
    this.updatePresence();
  }

  /** Signals and reactions change no state, so they go straight to the others. */
  signal(connection: Connection, signal: Signal): void {
    const message = signalMessage(this.#live.room, connection.member, signal, this.#deps.games);
    if (message instanceof Refusal) this.#broadcaster.refuse(connection, message);
    else this.#broadcaster.relay(new Frame(message), connection, this.#receiversOf(connection, signal));
  }

  /**
   * A walk goes to big screens that show the lobby. With several tables, a signal stays at the sender's, and a reaction goes to
   * those who see what the sender sees and to big screens.
   */
  #receiversOf({ member, match }: Connection, { type }: Signal): Iterable<Connection> {
    const { room } = this.#live;
    const isDisplay = (other: Connection): boolean => memberOf(room, other.member)?.role === 'display';
    if (type === 'walk') return room.round ? [] : [...this.connections].filter(isDisplay);
    if (!room.round?.isShared) return this.connections;
    const audience = this.#audiences.of(match);
    if (type === 'react') return [...this.connections].filter((other) => audience.has(other) || isDisplay(other));
    return tableOf(room, member)?.match?.number === match ? [...audience].filter(({ covered }) => !covered) : [];
  }

  /** Answers one of the host's questions. */
  answer(connection: Connection, question: 'lag' | 'results'): void {
    const { room } = this.#live;
    if (connection.member === null || connection.member !== room.host) {
      this.#broadcaster.refuse(connection, refuse('host-only'));
    } else if (question === 'results' && isSecret(room)) {
      this.#broadcaster.refuse(connection, refuse('match-running'));
    } else {
      const members = Object.fromEntries([...this.connections].map(({ member, lagMs }) => [member, lagMs]));
      this.#broadcaster.sendGathered();
      connection.send(
        new Frame(question === 'lag' ? { type: 'lag', members } : { type: 'results', rows: resultRows(room) }),
      );
    }
  }

  /**
   * Tells the room who has a working connection. A program that is behind may only be thinking, and nothing waits for a big
   * screen, so those two count for as long as their sockets are open.
   */
  updatePresence(): void {
    const room = this.#live.latest;
    const here: MemberId[] = [];
    const hidden: MemberId[] = [];
    for (const connection of this.connections) {
      const { member, behind, closed } = connection;
      if (!member || closed) continue;
      const role = behind || connection.hidden ? memberOf(room, member)?.role : undefined;
      if (role === 'program' || role === 'display') here.push(member);
      else if (connection.hidden) hidden.push(member);
      else if (!behind) here.push(member);
    }
    for (const [{ closed }, tokenHash] of this.#joining) {
      const member = memberWithToken(room, tokenHash);
      if (member && !closed) here.push(member.id);
    }
    this.#live.submit({ type: 'presence', here, hidden });
  }

  /** Tells the clients of a confirmed change to the room. Returns the numbers of the matches that have gained viewers. */
  sendChange(before: Room, event: RoomEvent, after: Room): Set<number> {
    const broadcaster = this.#broadcaster;
    const line = after.chat !== before.chat && after.chat.at(-1);
    if (line) {
      broadcaster.sendGathered();
      this.#sendChat(line, this.connections);
    }
    if (event.type === 'command' && event.command.type === 'remove') {
      broadcaster.of(event.command.member)?.close(CLOSE.refused, refuse('removed'));
    }
    if (before.members !== after.members) {
      for (const connection of this.connections) if (!memberOf(after, connection.member)) connection.close(CLOSE.left);
    }
    const all = [...this.connections];
    const hasRoundFailed = event.type === 'match-failed' && !after.round;
    const failed = all.filter(({ member }) => hasRoundFailed || hasLostMatch(before, after, member));
    const needViews = new Set(all.flatMap((connection) => this.#audiences.place(connection, after) ?? []));
    if (roomMessageChanged(before, after))
      broadcaster.roomChanged(all.filter(({ member }) => affectsViews(before, after, member)));
    for (const connection of failed) connection.send(errorFrame(refuse('game-failed')));
    // A client drops its ranking when any of these changes.
    const phaseOf = ({ round, schedule }: Room): unknown[] => [round?.first, round?.over, round?.isShared, !schedule];
    if (!isEqual(phaseOf(before), phaseOf(after))) this.#sendRanking(all);
    else if (before.clock !== after.clock && !after.round?.over) this.#sendRanking(all, true);
    return needViews;
  }

  /** Sends the room as it stands, without gathering further changes: to those who are shown this match, or to all. */
  sendRoomNow(match?: number): void {
    this.#broadcaster.refresh([...(match === undefined ? this.connections : this.#audiences.of(match))]);
  }

  #sendChat({ to, ...line }: Room['chat'][number], connections: Iterable<Connection>): void {
    const frame = new Frame({ type: 'chat', ...line });
    for (const connection of connections) if (!to || to.includes(connection.member ?? '')) connection.send(frame);
  }

  /** Any gathered change goes first, since the ranking names members and tables. */
  #sendRanking(connections: readonly Connection[], onlyIfChanged = false): void {
    const { room, context } = this.#live;
    const asking = connections.filter(({ wants }) => wants.ranking);
    if (!room.round?.isShared || asking.length === 0) return;
    const messageFor = rankingMessages(room, room.round, context);
    this.#broadcaster.sendGathered();
    for (const connection of asking) {
      const message = messageFor(connection.member);
      if (onlyIfChanged && isEqual(message, this.#rankings.get(connection) ?? {})) continue;
      this.#rankings.set(connection, message);
      connection.send(new Frame(message));
    }
  }

  closeAll(code: number): void {
    for (const connection of this.#joining.keys()) connection.close(CLOSE.tryLater, refuse('room-moving'));
    this.#broadcaster.closeAll(code);
  }

  /** A connection that has closed meanwhile still gets its member, so that the messages it sent take effect. */
  #welcome(connection: Connection, member: MemberId, token: string): void {
    connection.member = member;
    if (connection.closed) return;
    const older = this.#broadcaster.of(member);
    if (older) this.#audiences.remove(older);
    this.#broadcaster.add(member, connection);
    this.#audiences.place(connection, this.#live.room);
    connection.sendEvenIfBehind(new Frame({ type: 'welcome', member, token, build: this.#deps.build }));
    this.#resync(connection);
    if (connection.behind || connection.hidden) this.updatePresence();
  }

  #resync(connection: Connection): void {
    this.#broadcaster.resync(connection);
    for (const line of this.#live.room.chat) this.#sendChat(line, [connection]);
    this.#live.matches.get(connection.match ?? 0)?.sendViews();
    this.#sendRanking([connection]);
  }
}
