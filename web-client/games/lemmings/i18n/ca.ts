import { battleMessages, featMessages } from './battle/ca.ts';
import type * as english from './en.ts';
import { rescueLevelMessages } from './levels/ca.ts';

export { battleMessages } from './battle/ca.ts';
export { pickerMessages, rescueLevelMessages } from './levels/ca.ts';

export const levelMessages: typeof english.levelMessages = {
  burrow: { title: 'El cau', idea: 'Un sol camí baixa fent revolts. Afegeix lemmings i mira com el troben.' },
  hourglass: {
    title: 'El rellotge de sorra',
    idea: 'Tots han de passar pel mig, i quan s’amunteguen es fan girar els uns als altres.',
  },
  sieve: { title: 'El sedàs', idea: 'Els terres són plens de forats. Tapa’ls, o ningú no arribarà a casa.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Colònia', rescue: 'Rescat', battle: battleMessages.name, editor: 'Editor' };

export const lobbyMessages: typeof english.lobbyMessages = {
  ruleSet: 'Regles',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Afegiu lemmings a una cova compartida, jugueu torns i moveu parets per fer-los sortir.',
    rescue: 'Tria una habilitat i toca un lemming. Porta’n prou a casa abans que s’acabi el temps.',
    editor: 'Pinteu un mapa en equip i proveu-lo a l’instant. Es desa al prestatge de qui el pinta.',
  },
  replaces: 'Si pintes aquest mapa, substituirà el que ja hi havia pintat.',
  keepPainted: 'Continua amb el nostre mapa',
  blank: 'Un mapa nou',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salva’n ${goal}/${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Regles', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automàtic', painted: 'El que hem pintat', blank: 'Un mapa nou', ...titles },
    },
    goal: { label: 'Lemmings que cal salvar' },
    crew: { label: 'Equip: reparteix les habilitats' },
    people: { label: 'Persones per taula' },
    again: { label: 'Repetir el nivell' },
  },
};

export const editorMessages: typeof english.editorMessages = {
  tools: 'Eines',
  toolNames: {
    earth: 'Terra',
    steel: 'Acer',
    water: 'Aigua',
    trap: 'Trampa',
    exit: 'Sortida',
    entrance: 'Entrada',
    empty: 'Goma',
    move: 'Mou',
  },
  advice: {
    earth: 'Arrossega per pintar terra. Els lemmings la poden foradar.',
    steel: 'Arrossega per pintar acer. No hi ha res que el foradi.',
    water: 'Arrossega per pintar aigua. Els lemmings s’hi ofeguen.',
    trap: 'Toca just a sobre del terra per parar-hi una trampa.',
    exit: 'Toca just a sobre del terra per posar-hi una sortida.',
    entrance: 'Toca per on han de caure els lemmings.',
    empty: 'Arrossega per esborrar.',
    move: 'Arrossega per recórrer el mapa i després tria un pinzell.',
  },
  needsExit: 'Per provar el mapa, cal una sortida. Tria Sortida i toca a sobre del terra.',
  watching: 'Estàs mirant com pinten el mapa.',
  size: (cells) => `Mida ${cells}`,
  undo: 'Desfés',
  try: { rescue: 'Prova el rescat', colony: 'Prova la colònia' },
  save: 'Desa',
  fileName: 'mapa-lemmings',
  done: 'Fet',
  finish: {
    title: 'Vols acabar de pintar?',
    replaces: 'Aquest mapa substituirà el que s’havia pintat abans.',
    others: 'L’editor es tancarà per a tothom.',
  },
  settings: {
    button: 'Opcions',
    title: 'Opcions del mapa',
    name: 'Nom',
    numbers: {
      cols: 'Amplada',
      rows: 'Alçada',
      lemmings: 'Lemmings',
      goal: 'Cal salvar',
      time: 'Temps (s)',
      interval: 'Cada (s)',
    },
    map: 'Mapa',
    rescue: 'Rescat',
    stock: 'Habilitats disponibles',
    apply: 'Aplica',
  },
  open: {
    button: 'Obre',
    title: 'Obre un mapa',
    note: 'Substituirà aquest mapa. Amb Desfés el pots recuperar.',
    file: 'Tria un fitxer…',
    paste: 'O enganxa un mapa aquí',
    use: 'Obre el text',
    close: 'Tanca',
  },
};

type At = { line: number; column: number };
const at = ({ line, column }: At): string => `Línia ${line}, columna ${column}:`;

const refusals: typeof english.messages.refusals = {
  'map-empty': () =>
    'Aquí no hi ha cap mapa. Dibuixa’n un amb # per a les parets, un forat a la fila de dalt per entrar-hi i una O de sortida.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} un mapa té com a màxim ${cols} columnes i ${rows} files. Retalla’l.`,
  'map-character': ({ character, ...place }) =>
    `${at(place)} ${character} no forma part d’un mapa. Fes servir # (paret), un espai o . (buit), O (sortida), I (entrada), X, ~ o ^.`,
  'map-tab': (place) => `${at(place)} una tabulació no té una amplada fixa. Canvia-la per espais.`,
  'map-note': ({ text, ...place }) =>
    `${at(place)} «${text}» no forma part d’un mapa. Posa-ho en una línia a sobre del mapa o esborra-ho.`,
  'map-no-exit': (place) => `${at(place)} el mapa no té sortida. Posa una O aquí o on vulguis.`,
  'map-no-entrance': (place) =>
    `${at(place)} el mapa no té entrada. Deixa un forat en aquesta fila de dalt o posa-hi una I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} aquesta és la segona entrada, després de la de la línia ${first}. Treu-ne una.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} necessita un nombre enter entre 1 i ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} indica el temps en segons, o com a 2:30, fins a ${most} minuts.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} escriu les habilitats així: «digger 2, builder 5», com a màxim ${most} de cada. Són: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} l’objectiu supera el nombre de lemmings (${lemmings}). Abaixa’l o apuja «lemmings».`,
  'no-such-map': ({ maps }) => `Cap mapa no es diu així. Hi ha aquests: ${maps}.`,
  'not-for-battle': ({ maps }) =>
    `Una batalla necessita una entrada i una sortida per colònia, i un fitxer de mapa no les pot donar. Tria un mapa de batalla: ${maps}.`,
  'only-for-battle': () => 'Aquest mapa té entrades per a diverses colònies, i només serveix per a una batalla.',
  'nothing-painted': () => 'En aquesta sala encara no s’ha pintat res. Obre primer l’editor.',
  'needs-exit': () => 'El mapa encara no té sortida. Pinta’n una.',
  'goal-too-high': ({ lemmings }) => `L’objectiu no pot superar el nombre de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `«${input}» no forma part de les regles «${rules}».`,
  'off-map': () => 'Això és fora del mapa.',
  'entrance-taken': () => 'Encara hi ha un lemming a l’entrada. Juga un torn abans.',
  'colony-full': ({ limit }) => `Una colònia té com a màxim ${limit} lemmings en joc.`,
  'cell-taken': () => 'No es pot posar una paret on hi ha un lemming, l’entrada o una sortida.',
  'no-wall': () => 'Aquí no hi ha cap paret, sinó un lemming, l’entrada o una sortida.',
  'no-such-lemming': () => 'Aquest lemming encara no ha sortit.',
  gone: () => 'Aquest lemming ja no hi és.',
  already: () => 'Aquest lemming ja té aquesta habilitat.',
  busy: () => 'Ara aquest lemming no pot rebre aquesta habilitat.',
  steel: () => 'Hi ha acer pel mig.',
  'picked-first': () => 'Algú ha triat aquest lemming abans que tu.',
  'not-yours': () => 'Aquest lemming és d’una altra colònia.',
  'none-left': () => 'Ja no en queda cap.',
  'not-in-hand': () => 'Aquesta habilitat la té algú altre de l’equip.',
  'too-slow': ({ slowest }) => `En aquest nivell surt un lemming almenys cada ${slowest} tics.`,
  halted: () => 'Aquest rescat s’ha aturat. Recula, reinicia o abandona.',
  voting: () => 'L’equip està votant.',
  'no-vote': () => 'No hi ha res per votar.',
  'no-rewind': () => 'No es pot tornar a aquest moment.',
  'no-hint': ({ advice }) =>
    advice === 'rewind'
      ? 'Des d’aquí ja no es pot seguir la solució. Recula o reinicia.'
      : 'No hi ha cap més pas per mostrar.',
  'stroke-too-long': ({ limit }) => `Un traç cobreix com a màxim ${limit} caselles. Pinta’l a trossos.`,
  'nothing-to-undo': () => 'No hi ha res per desfer.',
  'cuts-entrance': () => 'L’entrada quedaria fora. Mou-la abans.',
};

const any = new Intl.ListFormat('ca', { type: 'disjunction' });
const savedCount = (saved: number): string => (saved === 1 ? '1 salvat' : `${saved} salvats`);

export const messages: typeof english.messages = {
  rankedBy: 'Per lemmings salvats, i després per temps',
  blurb: 'Només caminen. Caveu, construïu i porteu-los a casa en equip.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Porteu els lemmings a una sortida, en equip.',
      keys: 'La A afegeix un lemming, Espai engega la colònia i la W fa parets.',
      touch: 'Toca Posa i després Som-hi. Amb Paret canvies la cova.',
    },
    rescue: {
      goal: 'En equip, porteu prou lemmings a una sortida abans que s’acabi el temps.',
      keys: 'Tria una habilitat de l’1 al 8. Clica un lemming, o tria’l amb X i C i prem Retorn. Espai fa una pausa.',
      touch: 'Toca una habilitat i després un lemming. Mantén-hi el dit per veure abans què farà.',
    },
    editor: {
      goal: 'Pinteu un mapa en equip i proveu-lo.',
      keys: 'Tria un pinzell de l’1 al 8 i arrossega.',
      touch: 'Toca un pinzell i arrossega.',
    },
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'El mapa', zoomIn: 'Apropa', zoomOut: 'Allunya', showAll: 'Mira-ho tot' },
  demoLevel: { title: 'Primers passos', idea: 'Un túnel, un pou i una escala porten a casa.' },
  untitled: 'El nostre mapa',
  stats: { saved: 'Salvats', out: 'Fora', lost: 'Perduts', time: 'Temps', turn: 'Torn', inPlay: 'En joc' },
  paused: 'En pausa',
  seconds: (seconds) => `${seconds} s`,

  skillBar: 'Habilitats',
  skills: {
    climber: { name: 'Escalador', prompt: 'Toca un lemming: a partir d’ara escalarà totes les parets.' },
    floater: { name: 'Planador', prompt: 'Toca un lemming: el paraigua el salvarà de qualsevol caiguda.' },
    bomber: { name: 'Petard', prompt: 'Toca un lemming: al cap de tres segons esclata, fa un forat i el perds.' },
    blocker: { name: 'Guàrdia', prompt: 'Toca un lemming: es queda quiet i fa girar els altres.' },
    builder: { name: 'Paleta', prompt: 'Toca un lemming: posa cinc graons, amunt i endavant.' },
    basher: { name: 'Picador', prompt: 'Toca un lemming: forada la propera paret de terra que trobi.' },
    miner: { name: 'Miner', prompt: 'Toca un lemming: cava cap avall en diagonal.' },
    digger: { name: 'Cavador', prompt: 'Toca un lemming: cava recte cap avall.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Som-hi',
    pause: 'Pausa',
    step: 'Pas',
    fast: 'Ràpid',
    rewind: 'Recula',
    restart: 'Reinicia',
    giveUp: 'Abandona',
    hint: 'Pista',
    ping: 'Avís',
    add: 'Posa',
    wall: 'Paret',
  },
  facing: { either: 'Qualsevol sentit', left: 'Cap a l’esquerra', right: 'Cap a la dreta' },
  keyCaps: { space: 'Espai' },
  release: { label: 'Ritme', less: 'Que surtin més a poc a poc', more: 'Que surtin més de pressa' },
  speed: { label: 'Velocitat', less: 'Més lent', more: 'Més ràpid' },
  every: (seconds) => `${seconds.toLocaleString('ca')} s`,
  perSecond: (turns) => `${turns.toLocaleString('ca')}/s`,
  backToPainting: 'Torna a pintar',
  cancel: 'Cancel·la',

  prompts: {
    watching: 'Estàs mirant. Toca el mapa per assenyalar alguna cosa.',
    ping: 'Toca el mapa per assenyalar alguna cosa a tothom.',
    heldByOthers: 'Les habilitats les té el teu equip. Assenyala on al mapa.',
    spent: 'No et queden habilitats. Prem Ràpid perquè s’afanyin, o recula.',
    pickAnother: 'Tria una habilitat que encara tinguis.',
    voting: 'Tot s’atura mentre l’equip vota.',
    notYours: (skill, names) => `${any.format(names)} té «${skill}». Demana-li que ho faci servir.`,
    heldBy: (names) => `Demana aquesta habilitat a ${any.format(names)}. Toca el mapa per indicar on.`,
    hint: 'Dona l’habilitat marcada a un lemming del cercle. Va bé fer una pausa.',
    hintHeldBy: (skill, names) => `Pista: ${any.format(names)} té «${skill}» i ho ha de fer servir al cercle.`,
    hintFacing: 'Dona l’habilitat marcada a un lemming del cercle que miri cap a on indica la fletxa.',
    wall: 'Toca una casella buida per fer-hi una paret, o una paret per treure-la.',
    add: 'Posa un lemming i després avança un torn o deixa’l fer.',
    step: 'Avança un torn o deixa’ls fer. Posa’n més quan la trapa sigui lliure.',
    running: 'Ves posant lemmings i guia’ls cap a la sortida amb parets.',
  },

  rewinds: {
    title: 'Fins on reculem?',
    ago: (seconds) => `Fa ${seconds} s`,
    start: 'L’inici',
  },
  confirm: { restart: 'Vols reiniciar el nivell?', 'give-up': 'Vols abandonar el nivell?' },
  vote: {
    rewind: (name, seconds) => `${name} vol recular ${seconds} s.`,
    restart: (name) => `${name} vol tornar a començar.`,
    'give-up': (name) => `${name} vol abandonar.`,
    someone: 'Algú',
    yes: 'Sí',
    no: 'No',
  },
  news: {
    choosing: (name) => `${name} està triant fins on recular.`,
    asked: {
      rewind: (name) => `${name} ha demanat recular.`,
      restart: (name) => `${name} ha demanat tornar a començar.`,
      'give-up': (name) => `${name} ha demanat abandonar.`,
    },
    outcomes: {
      passed: 'L’equip hi ha estat d’acord.',
      failed: 'L’equip ha dit que no.',
      dropped: 'La proposta s’ha retirat.',
    },
  },
  deaths: {
    splatted: (count) => `Per caure de massa amunt: ${count}.`,
    drowned: (count) => `Ofegats: ${count}.`,
    trapped: (count) => `En una trampa: ${count}.`,
    exploded: (count) => `Per explosió: ${count}.`,
    'fell-out': (count) => `Per caure fora del mapa: ${count}.`,
  },
  endings: {
    won: 'Rescatats!',
    'given-up': 'Nivell abandonat',
    'too-few': 'Se n’han perdut massa',
    'out-of-time': 'S’ha acabat el temps',
    'all-blocking': 'Només queden guàrdies',
    colony: 'La colònia ja és a casa!',
    editor: 'El mapa és a punt',
    noExit: 'Al mapa li falta una sortida',
  },
  tally: (saved, goal) => `${savedCount(saved)}; ${goal === 1 ? 'en calia 1' : `en calien ${goal}`}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} fins al torn ${turn}.`,
  mapKept: 'Queda desat a la sala. Com hi voleu jugar?',
  draftKept: 'La sala el desa. Pinta-hi una sortida i s’hi podrà jugar.',
  rematches: {
    next: 'Nivell següent',
    again: 'Repeteix el nivell',
    rescue: 'Juga un rescat',
    colony: 'Juga en colònia',
    paint: 'Pinta més',
  },
};
