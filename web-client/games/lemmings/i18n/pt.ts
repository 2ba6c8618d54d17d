import { battleMessages, featMessages } from './battle/pt.ts';
import type * as english from './en.ts';
import { rescueLevelMessages } from './levels/pt.ts';

export { battleMessages } from './battle/pt.ts';
export { pickerMessages, rescueLevelMessages } from './levels/pt.ts';

export const levelMessages: typeof english.levelMessages = {
  burrow: { title: 'A toca', idea: 'Uma só descida, cheia de curvas. Solte lemmings e veja como a encontram.' },
  hourglass: { title: 'A ampulheta', idea: 'Todos se apertam para passar pelo meio, e quem esbarra dá meia-volta.' },
  sieve: { title: 'A peneira', idea: 'O chão está cheio de buracos. Tape-os, ou ninguém chega em casa.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Colônia', rescue: 'Resgate', battle: battleMessages.name, editor: 'Editor' };

export const lobbyMessages: typeof english.lobbyMessages = {
  ruleSet: 'Regras',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Soltem lemmings na mesma caverna, joguem turnos e mudem as paredes para levá-los à saída.',
    rescue: 'Escolha uma habilidade e toque num lemming. Salve o suficiente antes que o tempo acabe.',
    editor: 'Pintem um mapa juntos e testem na hora. Ele fica na estante de quem pintou.',
  },
  replaces: 'Se você pintar este mapa, ele substituirá o que já foi pintado.',
  keepPainted: 'Continuar o nosso mapa',
  blank: 'Um mapa novo',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salve ${goal} de ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Regras', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automático', painted: 'O mapa que pintamos', blank: 'Um mapa novo', ...titles },
    },
    goal: { label: 'Lemmings a salvar' },
    crew: { label: 'Em grupo: repartir as habilidades' },
    people: { label: 'Pessoas por mesa' },
    again: { label: 'Repetir o nível' },
  },
};

export const editorMessages: typeof english.editorMessages = {
  tools: 'Ferramentas',
  toolNames: {
    earth: 'Terra',
    steel: 'Aço',
    water: 'Água',
    trap: 'Cilada',
    exit: 'Saída',
    entrance: 'Entrada',
    empty: 'Apagar',
    move: 'Mover',
  },
  advice: {
    earth: 'Arraste para pintar terra. Os lemmings conseguem cavá-la.',
    steel: 'Arraste para pintar aço. Nada o atravessa.',
    water: 'Arraste para pintar água. Os lemmings se afogam nela.',
    trap: 'Toque logo acima do chão para armar uma cilada.',
    exit: 'Toque logo acima do chão para pôr uma saída.',
    entrance: 'Toque no ponto de onde os lemmings vão cair.',
    empty: 'Arraste para apagar.',
    move: 'Arraste para ver o mapa e depois escolha um pincel.',
  },
  needsExit: 'Para testar o mapa, falta uma saída. Escolha Saída e toque acima do chão.',
  watching: 'Você está assistindo à pintura do mapa.',
  size: (cells) => `Tamanho ${cells}`,
  undo: 'Desfazer',
  try: { rescue: 'Testar resgate', colony: 'Testar colônia' },
  save: 'Guardar',
  fileName: 'mapa-lemmings',
  done: 'Feito',
  finish: {
    title: 'Terminar de pintar?',
    replaces: 'Este mapa vai substituir o que foi pintado antes.',
    others: 'O editor vai fechar para todos.',
  },
  settings: {
    button: 'Ajustes',
    title: 'Ajustes do mapa',
    name: 'Nome',
    numbers: {
      cols: 'Largura',
      rows: 'Altura',
      lemmings: 'Lemmings',
      goal: 'A salvar',
      time: 'Tempo (s)',
      interval: 'A cada (s)',
    },
    map: 'Mapa',
    rescue: 'Resgate',
    stock: 'Habilidades disponíveis',
    apply: 'Aplicar',
  },
  open: {
    button: 'Abrir',
    title: 'Abrir um mapa',
    note: 'Ele substitui este mapa. Desfazer traz este de volta.',
    file: 'Escolher arquivo…',
    paste: 'Ou cole um mapa aqui',
    use: 'Abrir o texto',
    close: 'Fechar',
  },
};

const at = ({ line, column }: { line: number; column: number }): string => `Linha ${line}, coluna ${column}:`;
const TILES = '# para parede, um espaço ou . para vazio, O para uma saída, I para a entrada, X, ~ ou ^';

const refusals: typeof english.messages.refusals = {
  'map-empty': () =>
    'Não há nenhum mapa aqui. Desenhe um com # nas paredes, uma abertura na linha de cima para entrar e O na saída.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} um mapa tem no máximo ${cols} colunas e ${rows} linhas. Reduza-o a esse tamanho.`,
  'map-character': ({ character, ...place }) => `${at(place)} ${character} não faz parte de um mapa. Use ${TILES}.`,
  'map-tab': (place) => `${at(place)} uma tabulação não tem largura fixa. Troque-a por espaços.`,
  'map-note': ({ text, ...place }) =>
    `${at(place)} "${text}" não faz parte de um mapa. Passe isso para uma linha acima do mapa ou apague.`,
  'map-no-exit': (place) => `${at(place)} o mapa não tem saída. Ponha um O aqui ou em qualquer outro lugar.`,
  'map-no-entrance': (place) =>
    `${at(place)} o mapa não tem entrada. Deixe uma abertura nesta linha de cima ou ponha um I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} esta é uma segunda entrada, depois da que está na linha ${first}. Remova uma delas.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} precisa de um número inteiro de 1 a ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} indique o tempo em segundos, ou como 2:30, até ${most} minutos.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} liste as habilidades como em "digger 2, builder 5", no máximo ${most} de cada. São estas: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} a meta é maior que o número de lemmings (${lemmings}). Reduza-a ou aumente "lemmings".`,
  'no-such-map': ({ maps }) => `Nenhum mapa tem esse nome. Existem estes: ${maps}.`,
  'not-for-battle': ({ maps }) =>
    `Uma batalha precisa de uma entrada e uma saída por colônia, e um arquivo de mapa não tem como indicá-las. Escolha um mapa de batalha: ${maps}.`,
  'only-for-battle': () => 'Esse mapa tem entradas para várias colônias, por isso só serve para uma batalha.',
  'nothing-painted': () => 'Ainda não foi pintado nada nesta sala. Abra o editor primeiro.',
  'needs-exit': () => 'O mapa ainda não tem saída. Pinte uma primeiro.',
  'goal-too-high': ({ lemmings }) => `A meta não pode ser maior que o número de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `"${input}" não faz parte das regras "${rules}".`,
  'off-map': () => 'Isso fica fora do mapa.',
  'entrance-taken': () => 'Ainda há um lemming na entrada. Jogue um turno primeiro.',
  'colony-full': ({ limit }) => `Uma colônia tem no máximo ${limit} lemmings em jogo.`,
  'cell-taken': () => 'Não cabe uma parede onde há um lemming, a entrada ou uma saída.',
  'no-wall': () => 'Aí não há parede, e sim um lemming, a entrada ou uma saída.',
  'no-such-lemming': () => 'Esse lemming ainda não apareceu.',
  gone: () => 'Esse lemming já se foi.',
  already: () => 'Esse lemming já tem essa habilidade.',
  busy: () => 'Esse lemming não pode receber essa habilidade agora.',
  steel: () => 'Há aço no caminho.',
  'picked-first': () => 'Outra pessoa escolheu esse lemming primeiro.',
  'not-yours': () => 'Esse lemming é de outra colônia.',
  'none-left': () => 'Essa habilidade acabou.',
  'not-in-hand': () => 'Essa habilidade está com outra pessoa do grupo.',
  'too-slow': ({ slowest }) => `Este nível solta pelo menos um lemming a cada ${slowest} tiques.`,
  halted: () => 'Este resgate parou. Recue, reinicie ou desista.',
  voting: () => 'Há uma votação em curso.',
  'no-vote': () => 'Não há nada para votar.',
  'no-rewind': () => 'Não é possível voltar a esse momento.',
  'no-hint': ({ advice }) =>
    advice === 'rewind'
      ? 'Daqui já não dá para seguir a solução. Recue ou reinicie.'
      : 'Não há um próximo passo para mostrar.',
  'stroke-too-long': ({ limit }) => `Um traço cobre no máximo ${limit} casas. Pinte por partes.`,
  'nothing-to-undo': () => 'Não há nada para desfazer.',
  'cuts-entrance': () => 'Isso deixaria a entrada de fora. Mova-a primeiro.',
};

const any = new Intl.ListFormat('pt', { type: 'disjunction' });
const savedCount = (saved: number): string => (saved === 1 ? '1 salvo' : `${saved} salvos`);

export const messages: typeof english.messages = {
  rankedBy: 'Por lemmings salvos, depois por tempo',
  blurb: 'Eles só sabem andar. Cavem, construam e levem todos para casa.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Juntos, levem os lemmings a uma saída.',
      keys: 'A solta um lemming, Espaço põe a colônia em marcha e W constrói paredes.',
      touch: 'Toque em Soltar e depois em Andar. Parede muda a caverna.',
    },
    rescue: {
      goal: 'Juntos, levem lemmings suficientes a uma saída antes que o tempo acabe.',
      keys: 'Escolha uma habilidade de 1 a 8. Clique num lemming, ou escolha-o com X e C e aperte Enter. Espaço pausa.',
      touch: 'Toque numa habilidade e depois num lemming. Segure para ver antes o que ele fará.',
    },
    editor: {
      goal: 'Pintem um mapa juntos e experimentem.',
      keys: 'Escolha um pincel de 1 a 8 e arraste.',
      touch: 'Toque num pincel e arraste.',
    },
  },
  seat: (seat) => `Jogador ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'O mapa', zoomIn: 'Ampliar', zoomOut: 'Reduzir', showAll: 'Ver tudo' },
  demoLevel: { title: 'Primeiros passos', idea: 'Um túnel, um poço e uma escada levam para casa.' },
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
  facing: { either: 'Qualquer sentido', left: 'Para a esquerda', right: 'Para a direita' },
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
    heldByOthers: 'As habilidades estão com a sua equipe. Aponte onde no mapa.',
    spent: 'As suas habilidades acabaram. Use Rápido para apressá-los, ou recue.',
    pickAnother: 'Escolha uma habilidade que ainda tenha.',
    voting: 'Tudo espera enquanto o grupo vota.',
    notYours: (skill, names) => `“${skill}” é de ${any.format(names)}. Peça que use essa habilidade.`,
    heldBy: (names) => `Peça essa habilidade a ${any.format(names)}. Toque no mapa para mostrar onde.`,
    hint: 'Dê a habilidade marcada a um lemming no círculo. Pausar ajuda.',
    hintHeldBy: (skill, names) => `Dica: ${any.format(names)} tem “${skill}” e deve usá-lo no círculo.`,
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
  news: {
    choosing: (name) => `${name} está escolhendo quanto recuar.`,
    asked: {
      rewind: (name) => `${name} pediu para recuar.`,
      restart: (name) => `${name} pediu para reiniciar.`,
      'give-up': (name) => `${name} pediu para desistir.`,
    },
    outcomes: { passed: 'O grupo aceitou.', failed: 'O grupo disse que não.', dropped: 'O pedido foi retirado.' },
  },
  deaths: {
    splatted: (count) => `Por cair de muito alto: ${count}.`,
    drowned: (count) => `Afogados: ${count}.`,
    trapped: (count) => `Numa armadilha: ${count}.`,
    exploded: (count) => `Por explosão: ${count}.`,
    'fell-out': (count) => `Por cair para fora do mapa: ${count}.`,
  },
  endings: {
    won: 'Resgatados!',
    'given-up': 'Fica para a próxima',
    'too-few': 'Foram perdas demais',
    'out-of-time': 'Acabou o tempo',
    'all-blocking': 'Só restam guardas',
    colony: 'A colônia está em casa!',
    editor: 'O mapa está pronto',
    noExit: 'Falta uma saída no mapa',
  },
  tally: (saved, goal) => `${savedCount(saved)}, para uma meta de ${goal}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} até o turno ${turn}.`,
  mapKept: 'Fica guardado na sala. Como querem jogá-lo?',
  draftKept: 'Fica guardado na sala. Pinte uma saída para poder jogá-lo.',
  rematches: {
    next: 'Próximo nível',
    again: 'Repetir o nível',
    rescue: 'Jogar resgate',
    colony: 'Jogar colônia',
    paint: 'Pintar mais',
  },
};
