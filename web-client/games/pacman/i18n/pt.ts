import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/pt.ts';
import type { messages as english } from './en.ts';

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('pt');
const points = (score: number): string => (score === 1 ? '1 ponto' : `${figure(score)} pontos`);

export const messages: typeof english = {
  blurb: 'O Pacman limpa o labirinto, e os fantasmas correm atrás dele.',
  keys: (sets: string): string => `Teclas: ${sets}.`,
  touch: 'Deslize o dedo ou toque nas setas.',
  seat: (seat) => (seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Fantasma ').replace('player', 'Jogador ')),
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
    ace: 'Ás',
  },
  options: {
    rules: { label: 'Regras', values: { lab: 'Laboratório', arcade: 'Arcade', versus: 'Versus' } },
    maze: {
      label: 'Labirinto',
      values: {
        classic: 'Clássico',
        garden: 'Jardim',
        crossroads: 'Encruzilhada',
        warren: 'Toca',
        citadel: 'Cidadela',
        harbour: 'Porto',
      },
    },
    ghosts: { label: 'Fantasmas' },
    target: { label: 'Pontos para vencer' },
    side: { label: 'Lado', values: { ghosts: 'Fantasmas' } },
    pace: { label: 'Tempo por passo (ms)' },
    maxTurns: { label: 'Limite de turnos' },
    timeout: { label: 'Tempo para um programa jogar (ms)' },
  },

  feats: {
    escape: {
      title: 'Por um triz',
      detail: (steps: number): string =>
        steps === 1 ? 'Um fantasma estava a um passo' : `Um fantasma estava a ${steps} passos`,
    },
    feast: {
      title: 'O maior banquete',
      detail: (ghosts: number): string => `${ghosts} fantasmas com uma só pastilha grande`,
    },
    ambush: {
      title: 'A melhor emboscada',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'Pegou o Pacman sem ajuda' : `Pegou o Pacman num cerco de ${ghosts} fantasmas`,
    },
    'photo-finish': { title: 'Vitória apertada', detail: (lead: number): string => `Venceu por ${points(lead)}` },
  },

  board: 'O labirinto',
  score: 'Pontos',
  lives: 'Vidas',
  power: 'Poder',
  ready: 'Atenção!',
  you: 'Você',
  youAre: (seat) => (seat === 'pacman' ? 'Você é o Pacman' : `Você é o Fantasma ${ghostNumber(seat)}`),
  watching: 'Você está assistindo',
  watchingFog: 'Você só vê o que os fantasmas veem',
  goals: {
    pacman: { usual: 'Coma todas as bolinhas.', powered: 'Coma os fantasmas!' },
    ghost: { usual: 'Capture o Pacman.', powered: 'Fuja!' },
  },
  arrows: 'Setas',
  changeKeys: 'Mudar teclas',
  directions,
  swipe: 'Ou deslize o dedo',

  headlines: { pacman: 'O Pacman venceu!', ghosts: 'Os fantasmas venceram!', unfinished: 'Acabou o tempo' },
  details: {
    pacman: ({ score }) => `Labirinto limpo, com ${points(score)}.`,
    ghosts: ({ score }) => `O Pacman ficou sem vidas, com ${points(score)}.`,
    unfinished: ({ score, turn }) => `O Pacman tinha ${points(score)} no fim do turno ${figure(turn)}.`,
  },

  howTo: {
    lab: 'O Pacman tem três vidas para comer todas as bolinhas. Depois de uma grande, também come fantasmas.',
    arcade:
      'Limpe um labirinto após o outro, cada vez mais rápido. A fruta é um bônus, e 10.000 pontos valem uma vida.',
    versus:
      'Capture o Pacman e você vira o Pacman. Os fantasmas só veem o que suas lanternas iluminam. Vence quem chegar primeiro à meta.',
  },
  swipeOnly: 'Deslize para virar',
  hidePad: 'Ocultar as setas',
  showPad: 'Mostrar as setas',
  controllerOnly: 'Só controle',
  level: 'Nível',
  arcadeGoal: 'Passe quantos níveis conseguir.',
  versusGoals: { pacman: 'Coma bolinhas e fique longe dos fantasmas.', ghost: 'Capture o Pacman para virar o Pacman.' },
  eaten: 'Pegaram você! Você já volta.',
  inLine: (place) => `Seu lugar na fila: ${place}`,
  roles: { pacman: 'o Pacman', ghost: 'um fantasma', waiting: 'reserva' },
  yourRole: { pacman: 'Você é o Pacman', ghost: 'Você é um fantasma', waiting: 'Você está na fila' },
  newRole: { pacman: 'Agora você é o Pacman!', ghost: 'Agora você é um fantasma!', waiting: 'Descanse um pouco!' },
  firstTo: (target) => `Meta: ${figure(target)}`,
  raceWon: (name: string): string => `${name} venceu!`,
  gameOver: 'Fim de jogo',
  reached: ({ score, level }) => `O Pacman chegou ao nível ${level} com ${points(score)}.`,
};
