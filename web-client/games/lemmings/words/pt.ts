import type { words as english } from './en.ts';
import { lobbyWords } from './lobby-pt.ts';
import { refusals } from './refusals-pt.ts';

export { editorWords } from './editor-pt.ts';
export { expeditionWords, lessonWords, levelWords } from './levels-pt.ts';
export { lobbyWords };

const any = new Intl.ListFormat('pt', { type: 'disjunction' });
const savedCount = (saved: number): string => (saved === 1 ? '1 salvo' : `${saved} salvos`);

export const words: typeof english = {
  blurb: 'Eles só sabem andar. Cavem, construam e levem todos para casa.',
  briefs: {
    colony: {
      goal: 'Juntos, levem os lemmings a uma saída.',
      keys: 'A solta um lemming, Espaço põe a colônia em marcha e W constrói paredes.',
      touch: 'Toque em Soltar e depois em Andar. Parede muda a caverna.',
    },
    rescue: {
      goal: 'Juntos, levem lemmings suficientes a uma saída antes que o tempo acabe.',
      keys: 'Escolha uma habilidade de 1 a 8 e clique num lemming. Espaço pausa.',
      touch: 'Toque numa habilidade e depois num lemming.',
    },
    editor: {
      goal: 'Pintem um mapa juntos e experimentem.',
      keys: 'Escolha um pincel de 1 a 8 e arraste.',
      touch: 'Toque num pincel e arraste.',
    },
  },
  seat: (seat) => `Jogador ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'O mapa', zoomIn: 'Ampliar', zoomOut: 'Reduzir', showAll: 'Ver tudo' },
  untitled: 'O nosso mapa',
  stats: { saved: 'Salvos', out: 'Soltos', lost: 'Perdas', time: 'Tempo', turn: 'Turno', inPlay: 'Em jogo' },
  paused: 'Em pausa',
  seconds: (seconds) => `${seconds} s`,

  skillBar: 'Habilidades',
  skills: {
    climber: { name: 'Alpinista', prompt: 'Toque num lemming: ele passa a escalar todas as paredes.' },
    floater: { name: 'Planador', prompt: 'Toque num lemming: o guarda-chuva o salva de qualquer queda.' },
    bomber: { name: 'Bomba', prompt: 'Toque num lemming: em três segundos ele explode e abre um buraco.' },
    blocker: { name: 'Guarda', prompt: 'Toque num lemming: ele fica parado e faz os outros voltarem.' },
    builder: { name: 'Pedreiro', prompt: 'Toque num lemming: ele faz cinco degraus, para cima e em frente.' },
    basher: { name: 'Furador', prompt: 'Toque num lemming: ele fura a próxima parede de terra.' },
    miner: { name: 'Mineiro', prompt: 'Toque num lemming: ele cava para baixo, na diagonal.' },
    digger: { name: 'Cavador', prompt: 'Toque num lemming: ele cava direto para baixo.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Andar',
    pause: 'Pausa',
    step: 'Passo',
    fast: 'Rápido',
    rewind: 'Recuar',
    restart: 'Reiniciar',
    giveUp: 'Desistir',
    hint: 'Dica',
    ping: 'Sinal',
    add: 'Soltar',
    wall: 'Parede',
  },
  keyCaps: { space: 'Espaço' },
  release: { label: 'Ritmo', less: 'Soltar mais devagar', more: 'Soltar mais depressa' },
  speed: { label: 'Rapidez', less: 'Mais devagar', more: 'Mais depressa' },
  every: (seconds) => `${seconds.toLocaleString('pt')} s`,
  perSecond: (turns) => `${turns.toLocaleString('pt')}/s`,
  backToPainting: 'Voltar a pintar',
  cancel: 'Cancelar',

  prompts: {
    watching: 'Você está assistindo. Toque no mapa para apontar algo.',
    ping: 'Toque no mapa para mostrar algo a todos.',
    spent: 'As suas habilidades acabaram. Use Rápido para apressá-los, ou recue.',
    pickAnother: 'Escolha uma habilidade que ainda tenha.',
    voting: 'Tudo espera enquanto o grupo vota.',
    heldBy: (names) => `Peça essa habilidade a ${any.format(names)}. Toque no mapa para mostrar onde.`,
    hint: 'Dê a habilidade marcada a um lemming no círculo. Pausar ajuda.',
    hintFacing: 'Dê a habilidade marcada a um lemming no círculo que siga no sentido da seta.',
    wall: 'Toque numa casa vazia para fazer uma parede, ou numa parede para tirá-la.',
    add: 'Solte um lemming e depois avance um turno ou deixe andar.',
    step: 'Avance um turno ou deixe andar. Solte mais sempre que a entrada estiver livre.',
    running: 'Continue a soltar lemmings e use paredes para guiá-los à saída.',
  },

  rewinds: { title: 'Recuar quanto?', ago: (seconds) => `Há ${seconds} s`, start: 'O início' },
  confirm: { restart: 'Reiniciar este nível?', 'give-up': 'Desistir deste nível?' },
  vote: {
    rewind: (name, seconds) => `${name} quer recuar ${seconds} s.`,
    restart: (name) => `${name} quer reiniciar.`,
    'give-up': (name) => `${name} quer desistir.`,
    someone: 'Alguém',
    yes: 'Sim',
    no: 'Não',
  },
  endings: {
    won: 'Resgatados!',
    'given-up': 'Fica para a próxima',
    'too-few': 'Foram perdas demais',
    'out-of-time': 'Acabou o tempo',
    'all-blocking': 'Só restam guardas',
    colony: 'A colônia está em casa!',
    editor: 'O mapa está pronto',
  },
  tally: (saved, goal) => `${savedCount(saved)}, para uma meta de ${goal}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} até o turno ${turn}.`,
  mapKept: 'Fica guardado na sala. Como querem jogá-lo?',
  rematches: {
    next: 'Próximo nível',
    again: 'Repetir o nível',
    rescue: 'Jogar resgate',
    colony: 'Jogar colônia',
    paint: 'Pintar mais',
  },
};
