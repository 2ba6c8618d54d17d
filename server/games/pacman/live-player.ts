/** A Pacman program in a live room. */
import type { SeatId } from '../../../shared/game.ts';
import type { PacmanInput, PacmanView } from '../../../shared/games/pacman/view.ts';
import type { RoomMessage } from '../../../shared/protocol.ts';
import type { LiveGame, LivePlayer, SeatInMatch } from '../live-seat.ts';
import { type PacmanProgram, PacmanProgramPlayer } from './program.ts';

export function livePacman(program: PacmanProgram, seat: SeatId): LiveGame {
  return { seat, obstacleIn, playerFor: (match) => playerFor(program, match) };
}

function obstacleIn({ game, options }: RoomMessage): string | undefined {
  if (game !== 'pacman') return 'This room is playing another game. Waiting for Pacman…';
  return options.rules === 'lab'
    ? undefined
    : 'Programs play only by the lab rules. Waiting for the host to choose them…';
}

function playerFor(program: PacmanProgram, { client, seat, runOptions, isPlaying }: SeatInMatch): LivePlayer {
  const timeout = Number(client.room.options.timeout);
  // The room's clock is running, so a program that has answered cannot be given the rest of its turn to exit in.
  const player = new PacmanProgramPlayer(program, seat, { ...runOptions, lingerMs: timeout / 3 });
  let answeredTurn = 0;
  let missed = 0;
  let isThinking = false;

  async function think(): Promise<void> {
    const view = client.view as PacmanView;
    if (isThinking || !isPlaying() || view.result || view.turn === answeredTurn) return;
    isThinking = true;
    const direction = await player.choose(view, timeout);
    isThinking = false;
    if (isPlaying()) {
      answeredTurn = view.turn;
      client.act({ type: 'move', turn: view.turn, direction } satisfies PacmanInput, seat);
    }
    return think();
  }

  return {
    hear(message) {
      // A move that was sent as the socket died may never have arrived.
      if (message.type === 'welcome') answeredTurn = 0;
      if (message.type === 'error' && message.code === 'wrong-turn') missed++;
      return think();
    },
    end() {
      player.end();
      return { late: Math.max(player.report.late, missed), bad: player.report.bad };
    },
  };
}
