import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mondes',
  rankNames: { cave: 'Grottes', forest: 'Forêt', desert: 'Désert', glacier: 'Glacier', foundry: 'Fonderie' },
  rank: (name, solved, total) => `${name}\u00a0: ${solved} sur ${total} réussis`,
  levels: 'Niveaux',
  level: (number, title) => `Niveau ${number}\u00a0: ${title}`,
  solved: 'réussi',
  crew: 'en équipe',
  crewKey: 'Niveau d’équipe\u00a0: du travail pour trois ou quatre',
};

export const rescueLevelMessages: typeof english.rescueLevelMessages = {
  downstairs: {
    title: 'Tout le monde descend',
    idea: 'Choisis le creuseur et touche un lemming, puis recommence à l’étage suivant.',
  },
  'three-crags': { title: 'Les trois rochers', idea: 'Un foreur marche jusqu’au prochain mur de terre et le perce.' },
  'long-way-down': {
    title: 'La grande chute',
    idea: 'Un planeur survit à toutes les chutes\u00a0: distribue les parapluies avant le bord.',
  },
  'giants-steps': {
    title: 'L’escalier du géant',
    idea: 'Un grimpeur escalade tous les murs qu’il rencontre\u00a0: il t’en faut quatre.',
  },
  'zigzag-mine': {
    title: 'La mine en zigzag',
    idea: 'Un mineur creuse en pente devant lui\u00a0: d’abord à droite, puis à gauche.',
  },
  'about-turn': { title: 'Demi-tour', idea: 'Un bloqueur reste sur place et détourne les autres du danger.' },
  'short-fuse': {
    title: 'Mèche courte',
    idea: 'Une bombe marche encore trois secondes, puis fait un trou dans la terre.',
  },
  'mind-the-gap': {
    title: 'Gare au trou',
    idea: 'Un maçon pose cinq marches\u00a0; touche-le sur la dernière pour cinq de plus.',
  },
  'the-well': { title: 'Le puits', idea: 'Trop profond, c’est l’eau, mais un creuseur peut changer de métier.' },
  'soft-landing': { title: 'Tout en douceur', idea: 'Il manque des parapluies, alors raccourcis la chute.' },
  'the-castle': {
    title: 'Le château',
    idea: 'Les murs ne sont pas en acier jusqu’en haut, et la porte est à la cave.',
  },
  'hold-the-line': { title: 'Tenez bon', idea: 'L’un travaille, les autres attendent, et tout finit par un boum.' },
  'pit-stop': { title: 'Salle d’attente', idea: 'Sans bloqueurs, la foule doit patienter ailleurs.' },
  'meet-halfway': { title: 'À mi-chemin', idea: 'Certains tunnels se creusent par les deux bouts.' },
  pagoda: { title: 'La pagode', idea: 'Les planchers sont minces, mais regarde ce qu’il y a dessous.' },
  'stepping-stones': { title: 'Le gué', idea: 'L’un part devant vers le phare, les autres attendent sur la rive.' },
  'head-start': {
    title: 'Une longueur d’avance',
    idea: 'Rien n’arrêtera cette foule\u00a0: quelqu’un doit arriver avant elle.',
  },
  stowaways: { title: 'Passagers clandestins', idea: 'L’un passe par-dessus les voiles, les autres par la cale.' },
  'two-shafts': {
    title: 'Les deux puits',
    idea: 'Il y a du travail à l’est et à l’ouest avant que les autres descendent.',
  },
  airdrop: {
    title: 'Parachutage',
    idea: 'Les nuages peuvent porter quelques éclaireurs, et il y a du travail sous chacun.',
  },
};
