import type { words as english } from './en.ts';
import { lobbyWords } from './lobby-ca.ts';
import { refusals } from './refusals-ca.ts';

export { editorWords } from './editor-ca.ts';
export { expeditionWords, lessonWords, levelWords } from './levels-ca.ts';
export { lobbyWords };

const any = new Intl.ListFormat('ca', { type: 'disjunction' });
const savedCount = (saved: number): string => (saved === 1 ? '1 salvat' : `${saved} salvats`);

export const words: typeof english = {
  blurb: 'Només caminen. Caveu, construïu i porteu-los a casa en equip.',
  briefs: {
    colony: {
      goal: 'Porteu els lemmings a una sortida, en equip.',
      keys: 'La A afegeix un lemming, Espai engega la colònia i la W fa parets.',
      touch: 'Toca Posa i després Som-hi. Amb Paret canvies la cova.',
    },
    rescue: {
      goal: 'En equip, porteu prou lemmings a una sortida abans que s’acabi el temps.',
      keys: 'Tria una habilitat de l’1 al 8 i clica un lemming. Espai fa una pausa.',
      touch: 'Toca una habilitat i després un lemming.',
    },
    editor: {
      goal: 'Pinteu un mapa en equip i proveu-lo.',
      keys: 'Tria un pinzell de l’1 al 8 i arrossega.',
      touch: 'Toca un pinzell i arrossega.',
    },
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'El mapa', zoomIn: 'Apropa', zoomOut: 'Allunya', showAll: 'Mira-ho tot' },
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
    spent: 'No et queden habilitats. Prem Ràpid perquè s’afanyin, o recula.',
    pickAnother: 'Tria una habilitat que encara tinguis.',
    voting: 'Tot s’atura mentre l’equip vota.',
    heldBy: (names) => `Demana aquesta habilitat a ${any.format(names)}. Toca el mapa per indicar on.`,
    hint: 'Dona l’habilitat marcada a un lemming del cercle. Va bé fer una pausa.',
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
  endings: {
    won: 'Rescatats!',
    'given-up': 'Nivell abandonat',
    'too-few': 'Se n’han perdut massa',
    'out-of-time': 'S’ha acabat el temps',
    'all-blocking': 'Només queden guàrdies',
    colony: 'La colònia ja és a casa!',
    editor: 'El mapa és a punt',
  },
  tally: (saved, goal) => `${savedCount(saved)}; ${goal === 1 ? 'en calia 1' : `en calien ${goal}`}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} fins al torn ${turn}.`,
  mapKept: 'Queda desat a la sala. Com hi voleu jugar?',
  rematches: {
    next: 'Nivell següent',
    again: 'Repeteix el nivell',
    rescue: 'Juga un rescat',
    colony: 'Juga en colònia',
    paint: 'Pinta més',
  },
};
