import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mondes',
  rankNames: { cave: 'Grottes', forest: 'Forêt', desert: 'Désert', glacier: 'Glacier', foundry: 'Fonderie' },
  solvedOfRank: 'réussis',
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
  caravanserai: {
    title: 'Le caravansérail',
    idea: 'Rien ne presse\u00a0: chaque salle demande le talent d’un joueur, puis celui du suivant.',
  },
  mirage: { title: 'Le mirage', idea: 'Personne n’atteindra la porte près du palmier. Regarde de l’autre côté.' },
  'two-roads': {
    title: 'Deux routes',
    idea: 'Trois grimpent à l’est, trois planent à l’ouest, et les six doivent rentrer.',
  },
  'lone-rider': {
    title: 'Le cavalier solitaire',
    idea: 'Un seul lemming, un talent de chaque sorte, et un seul ordre qui marche.',
  },
  'booby-traps': {
    title: 'Le tombeau piégé',
    idea: 'Contourne les premiers pièges, passe sous les suivants et par-dessus les derniers.',
  },
  'cut-down-to-size': {
    title: 'Un cran plus bas',
    idea: 'Chaque falaise est trop haute, et chacune s’abaisse d’une autre façon.',
  },
  'three-wells': { title: 'Trois puits', idea: 'Envoie un éclaireur couvrir l’eau avant de creuser un puits.' },
  minaret: { title: 'Le minaret', idea: 'Chaque volée de marches part dans l’autre sens que la précédente.' },
  aqueduct: {
    title: 'L’aqueduc',
    idea: 'Chaque étage est brisé au bout. Places-y un bloqueur, et bâtis un escalier au retour.',
  },
  'snake-pit': {
    title: 'La fosse aux serpents',
    idea: 'Un autre mineur peut partir de l’intérieur du tunnel, dans l’autre sens.',
  },
  'rope-team': { title: 'La cordée', idea: 'Le premier ouvre la voie, et tous les quatre doivent grimper et planer.' },
  'u-turn': {
    title: 'Demi-tour forcé',
    idea: 'Pas de bloqueur, mais un tunnel qui bute sur l’acier renvoie tout le monde.',
  },
  'tip-of-the-iceberg': {
    title: 'La pointe de l’iceberg',
    idea: 'Presque tout se passe sous l’eau\u00a0: creuse jusqu’à l’acier, puis perce de côté.',
  },
  'ski-jump': {
    title: 'Le tremplin',
    idea: 'Avec cinq marches, la chute est trop haute\u00a0: change le métier du maçon en route.',
  },
  igloo: {
    title: 'L’igloo',
    idea: 'Pour entrer, on descend dehors, on passe sous le sol et on remonte par le porche.',
  },
  'ice-fishing': {
    title: 'Pêche sur glace',
    idea: 'Une explosion ne suffit pas pour cette glace. Fais le trou au-dessus de l’île.',
  },
  stragglers: {
    title: 'Les traînards',
    idea: 'Quelques-uns tomberont dans la crevasse avant que le pont soit prêt. Va les chercher.',
  },
  'two-birds': {
    title: 'D’une pierre deux coups',
    idea: 'Chaque escalier doit franchir un piège et atteindre une corniche.',
  },
  avalanche: { title: 'L’avalanche', idea: 'Nulle part où attendre. Surveille le premier, et tiens ton talent prêt.' },
  cornice: {
    title: 'La corniche',
    idea: 'Un surplomb arrête les grimpeurs, mais une mèche brûle pendant qu’ils montent.',
  },
  'smash-and-grab': {
    title: 'Le casse',
    idea: 'Chaque mur est en acier à sa base\u00a0: l’un monte jusqu’aux briques, l’autre les casse.',
  },
  'clocking-off': {
    title: 'Fin de journée',
    idea: 'Ils trouveraient seuls, mais trop tard. Prends tous les raccourcis.',
  },
  'drill-team': {
    title: 'Les puisatiers',
    idea: 'Seul celui qui creuse survit à un tel puits. Trois creusent le leur, trois ont un parapluie.',
  },
  'buffer-stop': {
    title: 'Le butoir',
    idea: 'Un escalier qui bute sur une poutre retient la foule, jusqu’à ce qu’on le creuse.',
  },
  'assembly-line': {
    title: 'La chaîne de montage',
    idea: 'Même équipement pour tous, et qui grimpe trop tôt finit dans la cuve.',
  },
  'mind-your-head': {
    title: 'Attention la tête',
    idea: 'Un maçon qui heurte le plafond fait demi-tour\u00a0: juste ce qu’il faut à l’éclaireur.',
  },
  demolition: {
    title: 'Démolition',
    idea: 'Descends dans l’immeuble à coups d’explosifs pendant qu’un éclaireur bâtit dans la cour.',
  },
  'goods-lift': {
    title: 'Le monte-charge',
    idea: 'Ceux qui sont dans le trou descendent avec celui qui creuse. Répare d’abord la route.',
  },
  pipework: {
    title: 'Tuyauterie',
    idea: 'Un seul tunnel doit se faufiler entre tous les tuyaux\u00a0: change souvent de direction.',
  },
  clockwork: { title: 'Comme une horloge', idea: 'Les huit talents, dans la tour et dehors, et chacun à son heure.' },
};
