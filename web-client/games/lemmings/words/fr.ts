import type { words as english } from './en.ts';
import { lobbyWords } from './lobby-fr.ts';
import { refusals } from './refusals-fr.ts';

export { editorWords } from './editor-fr.ts';
export { expeditionWords, lessonWords, levelWords } from './levels-fr.ts';
export { lobbyWords };

const any = new Intl.ListFormat('fr', { type: 'disjunction' });
const plurals = new Intl.PluralRules('fr');
const savedCount = (saved: number): string => (plurals.select(saved) === 'one' ? `${saved} sauvé` : `${saved} sauvés`);

export const words: typeof english = {
  blurb: 'Ils ne savent que marcher. Creusez, bâtissez et ramenez-les ensemble.',
  briefs: {
    colony: {
      goal: 'Ensemble, menez les lemmings à une sortie.',
      keys: 'A ajoute un lemming, Espace lance la colonie et W bâtit des murs.',
      touch: 'Touche Ajouter, puis Lancer. Mur transforme la grotte.',
    },
    rescue: {
      goal: 'Ensemble, menez assez de lemmings à une sortie avant la fin du temps.',
      keys: 'Choisis un talent de 1 à 8, et clique sur un lemming. Espace met en pause.',
      touch: 'Touche un talent, puis un lemming.',
    },
    editor: {
      goal: 'Peignez une carte ensemble, et essayez-la.',
      keys: 'Choisis un pinceau de 1 à 8, et fais glisser.',
      touch: 'Touche un pinceau, et glisse le doigt.',
    },
  },
  seat: (seat) => `Joueur ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'La carte', zoomIn: 'Agrandir', zoomOut: 'Réduire', showAll: 'Tout voir' },
  untitled: 'Notre carte',
  stats: { saved: 'Sauvés', out: 'Dehors', lost: 'Perdus', time: 'Temps', turn: 'Tour', inPlay: 'En jeu' },
  paused: 'En pause',
  seconds: (seconds) => `${seconds} s`,

  skillBar: 'Talents',
  skills: {
    climber: { name: 'Grimpeur', prompt: 'Touche un lemming\u00a0: il escaladera désormais tous les murs.' },
    floater: { name: 'Planeur', prompt: 'Touche un lemming\u00a0: son parapluie le sauvera de toutes les chutes.' },
    bomber: { name: 'Bombe', prompt: 'Touche un lemming\u00a0: dans trois secondes, il explose et laisse un trou.' },
    blocker: { name: 'Bloqueur', prompt: 'Touche un lemming\u00a0: il s’arrête et fait faire demi-tour aux autres.' },
    builder: { name: 'Maçon', prompt: 'Touche un lemming\u00a0: il pose cinq marches qui montent devant lui.' },
    basher: { name: 'Foreur', prompt: 'Touche un lemming\u00a0: il perce le prochain mur de terre.' },
    miner: { name: 'Mineur', prompt: 'Touche un lemming\u00a0: il creuse en pente vers le bas.' },
    digger: { name: 'Creuseur', prompt: 'Touche un lemming\u00a0: il creuse droit sous ses pieds.' },
  },
  hintLabel: (skill, direction) => (direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill),

  controls: {
    run: 'Lancer',
    pause: 'Pause',
    step: 'Un pas',
    fast: 'Vite',
    rewind: 'Reculer',
    restart: 'Refaire',
    giveUp: 'Abandon',
    hint: 'Aide',
    ping: 'Signal',
    add: 'Ajouter',
    wall: 'Mur',
  },
  keyCaps: { space: 'Espace' },
  release: { label: 'Débit', less: 'Réduire le débit', more: 'Augmenter le débit' },
  speed: { label: 'Vitesse', less: 'Moins vite', more: 'Plus vite' },
  every: (seconds) => `${seconds.toLocaleString('fr')} s`,
  perSecond: (turns) => `${turns.toLocaleString('fr')}/s`,
  backToPainting: 'Retour au dessin',
  cancel: 'Annuler',

  prompts: {
    watching: 'Tu regardes. Touche la carte pour montrer quelque chose.',
    ping: 'Touche la carte pour montrer quelque chose à tout le monde.',
    spent: 'Tu n’as plus de talents. Appuie sur Vite pour les presser, ou recule.',
    pickAnother: 'Choisis un talent qu’il te reste.',
    voting: 'Tout s’arrête pendant que l’équipe vote.',
    heldBy: (names) => `Demande ce talent à ${any.format(names)}. Touche la carte pour montrer où.`,
    hint: 'Donne le talent indiqué à un lemming dans le cercle. La pause aide.',
    hintFacing: 'Donne le talent indiqué à un lemming du cercle qui va dans le sens de la flèche.',
    wall: 'Touche une case vide pour bâtir un mur, ou un mur pour l’enlever.',
    add: 'Ajoute un lemming, puis avance d’un pas ou lance la colonie.',
    step: 'Avance d’un pas ou lance la colonie. Ajoutes-en dès que la trappe est libre.',
    running: 'Ajoute encore des lemmings, et guide-les vers la sortie avec des murs.',
  },

  rewinds: { title: 'Reculer de combien\u00a0?', ago: (seconds) => `Il y a ${seconds} s`, start: 'Au début' },
  confirm: { restart: 'Recommencer ce niveau\u00a0?', 'give-up': 'Abandonner ce niveau\u00a0?' },
  vote: {
    rewind: (name, seconds) => `${name} veut reculer de ${seconds} s.`,
    restart: (name) => `${name} veut recommencer.`,
    'give-up': (name) => `${name} veut abandonner.`,
    someone: 'Quelqu’un',
    yes: 'Oui',
    no: 'Non',
  },
  endings: {
    won: 'Sauvés\u00a0!',
    'given-up': 'Abandon',
    'too-few': 'Trop de pertes',
    'out-of-time': 'Temps écoulé',
    'all-blocking': 'Il ne reste que des bloqueurs',
    colony: 'La colonie est rentrée\u00a0!',
    editor: 'La carte est prête',
  },
  tally: (saved, goal) => `${savedCount(saved)}, pour un objectif de ${goal}.`,
  colonyTally: (saved, turn) => `${savedCount(saved)} au tour ${turn}.`,
  mapKept: 'Le salon la garde. Comment voulez-vous y jouer\u00a0?',
  rematches: {
    next: 'Niveau suivant',
    again: 'Refaire ce niveau',
    rescue: 'En sauvetage',
    colony: 'En colonie',
    paint: 'Peindre encore',
  },
};
