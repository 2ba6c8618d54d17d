/** A program that plays a seat of a live room, from this machine. The server only ever sees its moves. */
import type { SeatId } from '../../../shared/game.ts';
import type { PacmanView } from '../../../shared/games/pacman/view.ts';
import type { Json } from '../../../shared/json.ts';
import type { MemberId, RoomMessage, ServerMessage } from '../../../shared/protocol.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { faultLogger } from '../../programs/report.ts';
import { RoomClient } from '../../programs/room-client.ts';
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
  readonly #client: RoomClient;
  #sat = (): void => {};
  #fail = (_error: unknown): void => {};
  #me: MemberId | undefined;
  #room: RoomMessage | undefined;
  #view: PacmanView | undefined;
  /** The seat has been asked for since this socket opened and Pacman was chosen. */
  #asked = false;
  #match: { readonly number: number; readonly player: PacmanProgramPlayer; turn: number; missed: number } | undefined;
  #thinking = false;
  #everSeated = false;

  constructor(task: Assignment) {
    this.#task = task;
    this.#client = new RoomClient(
      task.url,
      { name: task.name },
      {
        message: (message, view) => this.#hear(message, view),
        lost: () => task.say('The connection was lost. Trying again…'),
      },
    );
    this.seated = new Promise((resolve) => {
      this.#sat = resolve;
    });
    const failed = new Promise<void>((_resolve, reject) => {
      this.#fail = reject;
    });
    this.ended = Promise.race([this.#client.ended, failed]).finally(() => this.leave());
  }

  /** Frees the seat at once. */
  leave(): void {
    this.#endMatch();
    this.#client.send({ type: 'leave' });
  }

  #hear(message: ServerMessage, view: Json): void {
    if (message.type === 'welcome') {
      this.#me = message.member;
      this.#asked = false;
      // A move that was sent as the socket died may never have arrived.
      if (this.#match) this.#match.turn = 0;
    }
    if (message.type === 'room') this.#hearRoom(message);
    if (message.type === 'view' || message.type === 'patch') this.#view = view as PacmanView;
    if (message.type === 'error' && message.code === 'wrong-turn' && this.#match) this.#match.missed++;
    if (message.type === 'error' && !this.#everSeated && ['seat-taken', 'no-such-seat'].includes(message.code)) {
      this.#fail(new Failure(tidyLine(message.message)));
    }
    this.#think().catch(this.#fail);
  }

  #hearRoom(room: RoomMessage): void {
    const { seat, say } = this.#task;
    const [before, held] = [this.#room, this.#holdsSeat()];
    this.#room = room;
    if (room.match?.number !== before?.match?.number) this.#view = undefined;
    if (room.match?.number !== this.#match?.number || room.phase === 'over') this.#endMatch();
    const obstacle = obstacleIn(room);
    if (obstacle) {
      if (!before || obstacleIn(before) !== obstacle) say(obstacle);
      this.#asked = false;
    } else if (!this.#asked || (!held && this.#everSeated && !this.#holdsSeat() && this.#isOpen())) {
      this.#asked = true;
      this.#client.send({ type: 'sit', seat });
    } else if (held && !this.#holdsSeat()) {
      this.#fail(new Failure(`the host has taken the seat ${seat} away.`));
    }
    this.#everSeated ||= this.#holdsSeat();
    if (this.#everSeated) this.#sat();
  }

  #isOpen(): boolean {
    return this.#room?.seats.some(({ id, open }) => id === this.#task.seat && open) ?? false;
  }

  #holdsSeat(): boolean {
    return this.#room?.seats.some(({ id, member }) => id === this.#task.seat && member === this.#me) ?? false;
  }

  /** Answers the latest turn. Turns that went by meanwhile are not made up for. */
  async #think(): Promise<void> {
    const [room, view] = [this.#room, this.#view];
    if (this.#thinking || room?.phase !== 'playing' || !room.match || !view || view.result || !this.#holdsSeat())
      return;
    if (obstacleIn(room)) return;
    const { program, seat, trace, say } = this.#task;
    const { number } = room.match;
    const where = trace === undefined ? undefined : { folder: trace, prefix: `match${number}` };
    const timeout = Number(room.options.timeout);
    // The room's clock is running, so a program that has answered cannot be given the rest of its turn to exit in.
    const options = { trace: where, lingerMs: timeout / 3, onFault: faultLogger(say) };
    this.#match ??= { number, player: new PacmanProgramPlayer(program, seat, options), turn: 0, missed: 0 };
    const match = this.#match;
    if (match.turn === view.turn) return;

    this.#thinking = true;
    const direction = await match.player.choose(view, timeout);
    this.#thinking = false;
    if (match === this.#match && this.#room?.phase === 'playing') {
      match.turn = view.turn;
      this.#client.send({ type: 'input', seat, input: { type: 'move', turn: view.turn, direction } });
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
