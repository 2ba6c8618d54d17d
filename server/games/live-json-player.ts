/** A program that plays in JSON, in a live room. It needs nothing of the game, because the server says when to act. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { SeatId } from '../../shared/game.ts';
import type { ErrorMessage, ServerMessage, Turn } from '../../shared/protocol.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Program } from '../programs/command.ts';
import { JsonPlayer } from '../programs/json-player.ts';
import type { ProgramReport } from '../programs/report.ts';
import type { LiveGame, LivePlayer, SeatInMatch } from './live-seat.ts';

/** A turn takes up to two messages, so this keeps within a socket's rate limit. */
const SHORTEST_TURN_MS = 50;
/** A question that was refused, or lost with the socket, is asked again after this long. */
const ANSWER_MS = 2000;
/** Refusals that say nothing about the input. */
const ROOM_REFUSALS = ['no-match', 'paused', 'not-your-seat', 'too-fast', 'room-busy', 'room-moving', 'not-saved'];

export function liveJsonGame(program: Program, game: string, seat: SeatId, timeoutMs: number): LiveGame {
  return {
    seat,
    obstacleIn: (room) =>
      room.game === game ? undefined : `This room is playing another game. Waiting for ${tidyLine(game)}…`,
    playerFor: (match) =>
      new LiveJsonPlayer(
        new JsonPlayer(program, seat, timeoutMs, { ...match.runOptions, lingerMs: timeoutMs / 3 }),
        match,
      ),
  };
}

class LiveJsonPlayer implements LivePlayer {
  readonly #player: JsonPlayer;
  readonly #match: SeatInMatch;
  #onTurn = (_turn: Turn): void => {};
  /** Something has happened since the server was last asked. */
  #isStale = true;
  #isRunning = false;

  constructor(player: JsonPlayer, match: SeatInMatch) {
    this.#player = player;
    this.#match = match;
  }

  async hear(message: ServerMessage): Promise<void> {
    if (message.type === 'turn') this.#onTurn(message);
    if (message.type === 'error') this.#onError(message);
    this.#isStale ||= ['room', 'view', 'patch'].includes(message.type);
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isStale && this.#match.isPlaying() && !this.#player.isStopped) {
      this.#isStale = false;
      await Promise.all([this.#playTurn(), sleep(SHORTEST_TURN_MS)]);
    }
    this.#isRunning = false;
  }

  end(): ProgramReport {
    this.#player.end();
    return this.#player.report;
  }

  #onError(error: ErrorMessage): void {
    if (ROOM_REFUSALS.includes(error.code)) return;
    if (this.#player.turns > 0) this.#player.refused(error);
    else if (error.code === 'bad-message')
      throw new Failure('this server is too old for programs in any game but Pacman.');
  }

  async #playTurn(): Promise<void> {
    const { client, seat, isPlaying } = this.#match;
    let turn = await this.#askTurn();
    if (turn?.open && turn.pause > 0) {
      await sleep(turn.pause, undefined, { ref: false });
      turn = await this.#askTurn();
    }
    this.#isStale ||= !turn;
    if (!turn?.open || !isPlaying() || this.#player.isStopped) return;
    const input = await this.#player.choose(client.view, turn.realTime);
    if (input !== null && isPlaying()) client.act(input, seat);
    // A refused or missing input changes no view, and the game still waits.
    this.#isStale ||= !turn.realTime;
  }

  async #askTurn(): Promise<Turn | undefined> {
    const { client, seat, isPlaying } = this.#match;
    if (!isPlaying()) return undefined;
    const answer = new Promise<Turn>((resolve) => {
      this.#onTurn = resolve;
    });
    client.send({ type: 'turn', seat });
    return Promise.race([answer, sleep(ANSWER_MS, undefined, { ref: false })]);
  }
}
