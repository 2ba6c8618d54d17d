import type { descent as english } from './en.ts';

const all = new Intl.ListFormat('fr', { type: 'conjunction' });

export const descent: typeof english = {
  goal: 'Trois grottes, trois wumpus, une seule réserve d’huile. Chacun perçoit autre chose\u00a0: parlez-vous.',
  rankedBy:
    'Les gagnants d’abord, par nombre de tours. Les autres\u00a0: 100 × la grotte atteinte, moins les tours pour y arriver (en grotte 1, les salles explorées). Les flèches départagent.',
  caves: { grotto: 'Grotte moussue', lake: 'Lac gelé', furnace: 'La Fournaise' },
  depth: (depth, depths) => `Grotte ${depth} sur ${depths}`,
  reached: (depth, depths) => `Vous avez atteint la grotte ${depth} sur ${depths}.`,
  oil: (oil) => `Huile\u00a0: ${oil}`,
  youSense: {
    quarry: 'Ton sens\u00a0: wumpus',
    pit: 'Ton sens\u00a0: gouffres',
    bats: 'Ton sens\u00a0: chauves-souris',
  },
  yourSenses: 'Tes sens',
  senses: (kinds) => `Perçoit\u00a0: ${all.format(kinds)}`,
  readings: { near: 'à côté\u00a0!', clear: 'rien', unknown: 'inconnu' },
  nothing: { quarry: 'Pas d’odeur.', pit: 'Pas de courant d’air.', bats: 'Pas de couinement.' },
  down: 'à l’aide',
  hauls: (room) => `hisse en ${room}`,
  needs: (arrows) => (arrows === 1 ? 'Une flèche suffit' : 'Il faut deux flèches dans le même tour'),
  roamsNow: 'Bouge après ce tour',
  rests: 'Se repose ce tour-ci',
  offers: { haul: 'Hisser', shoot: 'Tirer aussi' },
  prompts: {
    aim: (reach) => `Choisis ta cible, à ${reach} salles au plus.`,
    haul: (name, room) => `${name} est à terre en ${room}.`,
    shoot: (name, room) => `${name} vise la salle ${room}.`,
    flask: (room, steps) => `Peu d’huile\u00a0! Une fiole en salle ${room}, à ${steps} pas.`,
    noFlask: 'Peu d’huile, aucune fiole à ta portée. Trouve le wumpus\u00a0!',
    alone: 'Une flèche ne suffit pas. Demandes-en une autre\u00a0!',
    down: (rounds) => `Tu es à terre. Appelle à l’aide\u00a0! Tours avant de remonter\u00a0: ${rounds}.`,
  },
  room: {
    fallen: (names) => `À terre\u00a0: ${all.format(names)}.`,
    loot: { oil: (amount) => `Huile\u00a0: +${amount}.`, arrows: (amount) => `Flèches\u00a0: +${amount}.` },
    tracks: 'Le wumpus vient d’en sortir.',
    unsensed: (kind) => `Inconnu\u00a0: ${kind}.`,
  },
  log: {
    descended: (cave) => `On descend\u00a0: ${cave}.`,
    found: {
      oil: (name, amount) => `${name} trouve de l’huile\u00a0: +${amount}.`,
      arrows: (name, amount) => `${name} garnit le carquois\u00a0: +${amount}.`,
    },
    hauled: (name, fallen, oil) => `${name} hisse ${fallen}. Huile\u00a0: −${oil}.`,
    climbed: (name, room, oil) => `${name} rampe jusqu’à la salle ${room}. Huile\u00a0: −${oil}.`,
    rationed: (oil) => `L’équipe grandit, il y a plus de lanternes à remplir. Huile\u00a0: −${oil}.`,
    shrugged: 'Une seule flèche ne fait que l’agacer.',
    roamed: (room) => `Le wumpus quitte la salle ${room} d’un pas lourd.`,
  },
  legend: {
    unsensed: 'Ce sens manque encore ici',
    oil: 'Huile\u00a0: une dose par tour',
    fallen: 'À hisser depuis la salle voisine',
    tracks: 'Le dernier wumpus a pris l’un de ces chemins',
  },
};
