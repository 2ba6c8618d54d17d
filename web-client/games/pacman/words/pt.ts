import type { SeatId } from '../../../../shared/game.ts';
import type { words as english } from './en.ts';

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('pt');
const points = (score: number): string => (score === 1 ? '1 ponto' : `${figure(score)} pontos`);
const at = ({ line, column }: { line: number; column: number }): string => `Linha ${line}, coluna ${column}`;

export const words: typeof english = {
  blurb: 'Um de vocês limpa o labirinto. Os outros são os fantasmas.',
  brief: { keys: 'Use as setas, WASD ou IJKL.', touch: 'Deslize o dedo ou toque nas setas.' },
  seat: (seat) => (seat === 'pacman' ? 'Pacman' : `Fantasma ${ghostNumber(seat)}`),
  bots: {
    random: 'Aleatório',
    'smart-random': 'Andarilho',
    chaser: 'Perseguidor',
    pack: 'Caçador em bando',
    blinky: 'Blinky',
    pinky: 'Pinky',
    inky: 'Inky',
    clyde: 'Clyde',
    expert: 'Perito',
  },
  options: {
    rules: { label: 'Regras', values: { lab: 'Laboratório' } },
    maze: {
      label: 'Labirinto',
      values: { classic: 'Clássico', garden: 'Jardim', crossroads: 'Encruzilhada', warren: 'Toca' },
    },
    ghosts: { label: 'Fantasmas' },
    pace: { label: 'Tempo por passo (ms)' },
    maxTurns: { label: 'Limite de turnos' },
    timeout: { label: 'Tempo para um programa jogar (ms)' },
  },
  refusals: {
    'maze-empty': () => 'O labirinto não tem linhas.',
    'maze-too-large': (details) =>
      `${at(details)}: um labirinto tem no máximo ${details.rows} linhas e ${details.cols} colunas.`,
    'maze-row-count': (details) =>
      `${at(details)}: o número de linhas indicado é ${details.expected}, mas o labirinto tem ${details.found}.`,
    'maze-row-width': (details) =>
      `${at(details)}: esta linha tem largura ${details.found}, mas a do labirinto é ${details.expected}.`,
    'maze-blank-row': (details) =>
      `${at(details)}: esta linha de espaços pode ser parte do labirinto ou estar em branco. Escreva-a com pontos ou apague-a.`,
    'maze-unknown-character': (details) =>
      `${at(details)}: "${details.character}" não faz parte de um labirinto. Use um espaço ou um destes: ${details.known}`,
    'maze-no-start': (details) => `${at(details)}: o labirinto que começa aqui não tem o P de onde parte o Pacman.`,
    'maze-two-starts': (details) => `${at(details)}: este é um segundo P, e o Pacman só tem um ponto de partida.`,
    'maze-no-pellet': (details) => `${at(details)}: o labirinto que começa aqui não tem nenhuma bolinha.`,
    'no-such-maze': ({ mazes }) => `Nenhum labirinto do jogo tem esse nome. Existem estes: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) =>
      `Há mais fantasmas (${ghosts}) do que casas para eles neste labirinto (${homes}).`,
    'wrong-turn': ({ sent, turn }) => `Essa jogada é para o turno ${sent}, mas estamos no turno ${turn}.`,
  },

  howToPlay: [
    'O Pacman tem três vidas para comer todas as bolinhas. Depois de uma grande, também come fantasmas.',
    'Use as setas, WASD, IJKL ou deslize o dedo. Vire antes da hora para entrar na próxima esquina.',
  ],
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `O Pacman não pode vencer: a bolinha marcada (linha ${row + 1}, coluna ${col + 1}) está fora de alcance.`
      : `O Pacman não pode vencer: ${figure(count)} bolinhas estão fora de alcance. A primeira está marcada (linha ${row + 1}, coluna ${col + 1}).`,

  board: 'O labirinto',
  score: 'Pontos',
  lives: 'Vidas',
  power: 'Poder',
  ready: 'Atenção!',
  you: 'Você',
  youAre: (seat) => (seat === 'pacman' ? 'Você é o Pacman' : `Você é o Fantasma ${ghostNumber(seat)}`),
  watching: 'Você está assistindo',
  goals: {
    pacman: { usual: 'Coma todas as bolinhas.', powered: 'Coma os fantasmas!' },
    ghost: { usual: 'Capture o Pacman.', powered: 'Fuja!' },
  },
  keySets: { arrows: 'Setas', wasd: 'WASD', ijkl: 'IJKL' },
  keyCaps: { arrows: '↑←↓→', wasd: 'WASD', ijkl: 'IJKL' },
  directions: { left: 'Esquerda', right: 'Direita', up: 'Cima', down: 'Baixo' },
  swipe: 'Ou deslize o dedo',

  headlines: { pacman: 'O Pacman venceu!', ghosts: 'Os fantasmas venceram!', unfinished: 'Acabou o tempo' },
  details: {
    pacman: ({ score }) => `Labirinto limpo, com ${points(score)}.`,
    ghosts: ({ score }) => `O Pacman ficou sem vidas, com ${points(score)}.`,
    unfinished: ({ score, turn }) => `O Pacman tinha ${points(score)} no fim do turno ${figure(turn)}.`,
  },
};
