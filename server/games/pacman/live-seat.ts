/** A program that plays a seat of a live room, from this machine. The server only ever sees its moves. */
import { WebSocket } from 'ws';
import { JoinedRoom } from '../../../client/joined-room.ts';
import type { SeatId } from '../../../shared/game.ts';
import type { PacmanInput, PacmanView } from '../../../shared/games/pacman/view.ts';
import type { RoomMessage, ServerMessage } from '../../../shared/protocol.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { faultLogger } from '../../programs/report.ts';
import { stderrPrinter } from '../../programs/stderr-printer.ts';
import { type PacmanProgram, PacmanProgramPlayer } from './program.ts';

export interface Assignment {
  readonly url: URL;
  readonly seat: SeatId;
  readonly name: string;
  readonly program: PacmanProgram;
  readonly trace?: string;
  say(line: string): void;
}

export class LiveSeat {
  /** Resolves once the seat is first held. */
  readonly seated: Promise<void>;
  /** Rejects with a `Failure` when the program can play no more. */
  readonly ended: Promise<void>;
  readonly #task: Assignment;
  readonly #client: JoinedRoom<PacmanView, PacmanInput>;
  #onSeated = (): void => {};
  #fail = (_error: unknown): void => {};
  /** The seat has been asked for since this socket opened and Pacman was chosen. */
  #asked = false;
  /** As of the previous `room` message. */
  #held = false;
  #obstacle: string | undefined;
  #match: { readonly number: number; readonly player: PacmanProgramPlayer; turn: number; missed: number } | undefined;
  #thinking = false;
  #everSeated = false;

  constructor(task: Assignment) {
    this.#task = task;
    const client = new JoinedRoom<PacmanView, PacmanInput>(WebSocket, task.url, { name: task.name, role: 'program' });
    this.#client = client;
    this.seated = new Promise((resolve) => {
      this.#onSeated = resolve;
    });
    this.ended = new Promise<void>((resolve, reject) => {
      this.#fail = reject;
      void client.ended.then((reason) => (reason ? reject(reason) : resolve()));
    }).finally(() => this.leave());
    client.on('message', (message) => this.#onMessage(message));
    client.on('change', () => {
      if (client.isReconnecting) task.say('The connection was lost. Trying again…');
    });
  }

  /** Frees the seat at once. */
  leave(): void {
    this.#endMatch();
    void this.#client.leave();
  }

  #onMessage(message: ServerMessage): void {
    if (message.type === 'welcome') {
      this.#asked = false;
      // A move that was sent as the socket died may never have arrived.
      if (this.#match) this.#match.turn = 0;
    }
    if (message.type === 'room') this.#onRoom(message);
    if (message.type === 'error' && message.code === 'wrong-turn' && this.#match) this.#match.missed++;
    if (message.type === 'error' && !this.#everSeated && ['seat-taken', 'no-such-seat'].includes(message.code)) {
      this.#fail(new Failure(tidyLine(message.message)));
    }
    this.#think().catch(this.#fail);
  }

  #onRoom(room: RoomMessage): void {
    const { seat, say } = this.#task;
    const holds = this.#client.seats.includes(seat);
    const isOpen = room.seats.some(({ id, open }) => id === seat && open);
    if (room.match?.number !== this.#match?.number || room.phase === 'over') this.#endMatch();
    const obstacle = obstacleIn(room);
    if (obstacle) {
      if (obstacle !== this.#obstacle) say(obstacle);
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
    if (holds) this.#onSeated();
  }

  /** Answers the latest turn. Turns that have passed meanwhile are skipped. */
  async #think(): Promise<void> {
    const { connected, room, view } = this.#client;
    if (this.#thinking || !connected || !this.#held || this.#obstacle) return;
    if (room.phase !== 'playing' || !room.match || !view || view.result) return;
    const { program, seat, trace, say } = this.#task;
    const { number } = room.match;
    const where = trace === undefined ? undefined : { folder: trace, prefix: `match${number}` };
    const timeout = Number(room.options.timeout);
    // The room's clock is running, so a program that has answered cannot be given the rest of its turn to exit in.
    const options = {
      trace: where,
      lingerMs: timeout / 3,
      onFault: faultLogger(say),
      onTurn: stderrPrinter(console.error),
    };
    this.#match ??= { number, player: new PacmanProgramPlayer(program, seat, options), turn: 0, missed: 0 };
    const match = this.#match;
    if (match.turn === view.turn) return;

    this.#thinking = true;
    const direction = await match.player.choose(view, timeout);
    this.#thinking = false;
    if (match === this.#match && this.#client.room.phase === 'playing') {
      match.turn = view.turn;
      this.#client.act({ type: 'move', turn: view.turn, direction }, seat);
    }
    this.#think().catch(this.#fail);
  }

  #endMatch(): void {
    if (!this.#match) return;
    const { player, number, missed } = this.#match;
    this.#match = undefined;
    player.end();
    const { seat, late, bad } = player.report;
    this.#task.say(`Match ${number} is over for ${seat}, with ${Math.max(late, missed)} late and ${bad} bad answers.`);
  }
}

/** Why a program cannot play in this room as it is set up, if it cannot. */
function obstacleIn({ game, options }: RoomMessage): string | undefined {
  if (game !== 'pacman') return 'This room is playing another game. Waiting for Pacman…';
  return options.rules === 'lab'
    ? undefined
    : 'Programs play only by the lab rules. Waiting for the host to choose them…';
}
