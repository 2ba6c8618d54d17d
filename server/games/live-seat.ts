/** A program that plays a seat of a live room, from this machine. The server only ever sees its inputs. */
import { WebSocket } from 'ws';
import { JoinedRoom } from '../../client/joined-room.ts';
import type { RoomClient } from '../../client/room.ts';
import type { SeatId } from '../../shared/game.ts';
import type { RoomMessage, ServerMessage } from '../../shared/protocol.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { RunOptions } from '../programs/program-player.ts';
import { faultLogger, type ProgramReport } from '../programs/report.ts';
import { stderrPrinter } from '../programs/stderr-printer.ts';

/** A seat in one match. */
export interface SeatInMatch {
  readonly client: RoomClient<unknown>;
  readonly seat: SeatId;
  readonly runOptions: RunOptions;
  /** False while the connection is lost or the match is paused, and once the match is over. */
  isPlaying(): boolean;
}

/** Plays one match. */
export interface LivePlayer {
  /** Called for every message. It answers the latest view, and skips those that have passed meanwhile. */
  hear(message: ServerMessage): Promise<void>;
  end(): Pick<ProgramReport, 'late' | 'bad'>;
}

/** How a program plays one game. */
export interface LiveGame {
  readonly seat: SeatId;
  /** Why it cannot play in this room as it is set up, if it cannot. */
  obstacleIn(room: RoomMessage): string | undefined;
  playerFor(match: SeatInMatch): LivePlayer;
}

export interface Assignment {
  readonly url: URL;
  readonly name: string;
  readonly trace?: string;
  /** Called once, with the room as it is on arrival. */
  gameIn(room: RoomMessage): LiveGame;
  say(line: string): void;
}

export class LiveSeat {
  /** Resolves once the seat is first held. */
  readonly seated: Promise<SeatId>;
  /** Rejects with a `Failure` when the program can play no more. */
  readonly ended: Promise<void>;
  readonly #task: Assignment;
  readonly #client: JoinedRoom<unknown, unknown>;
  #game: LiveGame | undefined;
  #onSeated = (_seat: SeatId): void => {};
  #fail = (_error: unknown): void => {};
  /** The seat has been asked for since this socket opened and the game was chosen. */
  #asked = false;
  /** As of the previous `room` message. */
  #held = false;
  #obstacle: string | undefined;
  #match: { readonly number: number; readonly player: LivePlayer } | undefined;
  #everSeated = false;

  constructor(task: Assignment) {
    this.#task = task;
    const client = new JoinedRoom(WebSocket, task.url, { name: task.name, role: 'program' });
    this.#client = client;
    this.seated = new Promise((resolve) => {
      this.#onSeated = resolve;
    });
    this.ended = new Promise<void>((resolve, reject) => {
      this.#fail = reject;
      void client.ended.then((reason) => (reason ? reject(reason) : resolve()));
    }).finally(() => this.leave());
    client.on('message', (message) => this.#onMessage(message).catch(this.#fail));
    client.on('change', () => {
      if (client.isReconnecting) task.say('The connection was lost. Trying again…');
    });
  }

  /** Frees the seat at once. */
  leave(): void {
    this.#endMatch();
    void this.#client.leave();
  }

  async #onMessage(message: ServerMessage): Promise<void> {
    if (message.type === 'welcome') this.#asked = false;
    if (message.type === 'room') this.#onRoom(message);
    if (message.type === 'error' && !this.#everSeated && ['seat-taken', 'no-such-seat'].includes(message.code)) {
      throw new Failure(tidyLine(message.message));
    }
    this.#beginMatch();
    await this.#match?.player.hear(message);
  }

  #onRoom(room: RoomMessage): void {
    this.#game ??= this.#task.gameIn(room);
    const { seat } = this.#game;
    const holds = this.#client.seats.includes(seat);
    const isOpen = room.seats.some(({ id, open }) => id === seat && open);
    if (room.match?.number !== this.#match?.number || room.phase === 'over') this.#endMatch();
    const obstacle = this.#game.obstacleIn(room);
    if (obstacle) {
      if (obstacle !== this.#obstacle) this.#task.say(obstacle);
      this.#asked = false;
    } else if (!this.#asked || (!this.#held && this.#everSeated && !holds && isOpen)) {
      this.#asked = true;
      this.#client.send({ type: 'sit', seat });
    } else if (this.#held && !holds) {
      this.#fail(new Failure(`the host has taken the seat ${seat} away.`));
    }
    this.#obstacle = obstacle;
    this.#held = holds;
    this.#everSeated ||= holds;
    if (holds && !obstacle) this.#onSeated(seat);
  }

  #canPlay(): boolean {
    const { connected, room, view } = this.#client;
    return connected && this.#held && !this.#obstacle && room.phase === 'playing' && view !== null;
  }

  #beginMatch(): void {
    const number = !this.#match && this.#canPlay() ? this.#client.room.match?.number : undefined;
    if (number === undefined || !this.#game) return;
    const { trace, say } = this.#task;
    const player: LivePlayer = this.#game.playerFor({
      client: this.#client,
      seat: this.#game.seat,
      runOptions: {
        trace: trace === undefined ? undefined : { folder: trace, prefix: `match${number}` },
        onFault: faultLogger(say),
        onTurn: stderrPrinter(console.error),
      },
      isPlaying: () => this.#match?.player === player && this.#canPlay(),
    });
    this.#match = { number, player };
  }

  #endMatch(): void {
    if (!this.#match) return;
    const { player, number } = this.#match;
    this.#match = undefined;
    const { late, bad } = player.end();
    this.#task.say(`Match ${number} is over for ${this.#game?.seat}, with ${late} late and ${bad} bad answers.`);
  }
}
