import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mons',
  rankNames: { cave: 'Coves', forest: 'Bosc', desert: 'Desert', glacier: 'Glacera', foundry: 'Foneria' },
  solvedOfRank: 'superats',
  levels: 'Nivells',
  level: (number, title) => `Nivell ${number}: ${title}`,
  solved: 'superat',
  crew: 'per a equip',
  crewKey: 'Nivell d’equip: feina per a tres o quatre',
};

export const rescueLevelMessages: typeof english.rescueLevelMessages = {
  downstairs: { title: 'Cap avall', idea: 'Tria el cavador i toca un lemming; després torna-hi al pis de sota.' },
  'three-crags': { title: 'Tres penyals', idea: 'Un picador camina fins a la propera paret de terra i la travessa.' },
  'long-way-down': {
    title: 'La gran caiguda',
    idea: 'Un planador aguanta qualsevol caiguda: reparteix paraigües abans de la vora.',
  },
  'giants-steps': {
    title: 'L’escala del gegant',
    idea: 'Un escalador puja totes les parets que troba: fes-ne quatre.',
  },
  'zigzag-mine': {
    title: 'La mina en ziga-zaga',
    idea: 'Un miner obre un pendent cap a on mira: primer a la dreta, després a l’esquerra.',
  },
  'about-turn': { title: 'Mitja volta', idea: 'Un guàrdia es queda quiet i fa girar els altres abans del perill.' },
  'short-fuse': { title: 'Metxa curta', idea: 'Un petard camina tres segons més i després fa un forat a terra.' },
  'mind-the-gap': {
    title: 'Compte amb el forat',
    idea: 'Un paleta posa cinc graons; torna’l a tocar a l’últim i en posarà cinc més.',
  },
  'the-well': { title: 'El pou', idea: 'Si caves massa trobaràs aigua, però un cavador pot canviar de feina.' },
  'soft-landing': { title: 'Aterratge suau', idea: 'No hi ha prou paraigües: escurça la caiguda.' },
  'the-castle': { title: 'El castell', idea: 'Els murs no són d’acer fins a dalt, i la porta és al celler.' },
  'hold-the-line': { title: 'Que no passi ningú', idea: 'Un treballa, la resta s’espera, i tot acaba amb un esclat.' },
  'pit-stop': { title: 'Parada al clot', idea: 'Sense guàrdies, la colla necessita un altre lloc on esperar-se.' },
  'meet-halfway': { title: 'A mig camí', idea: 'Hi ha túnels que s’han de cavar per tots dos extrems.' },
  pagoda: { title: 'La pagoda', idea: 'Els terres són prims, però mira què hi ha a sota.' },
  'stepping-stones': {
    title: 'De pedra en pedra',
    idea: 'Un s’avança fins al far mentre la resta s’espera a la riba.',
  },
  'head-start': { title: 'Amb avantatge', idea: 'Res no aturarà aquesta colla: algú hi ha d’arribar abans.' },
  stowaways: { title: 'Polissons', idea: 'Un passa per damunt de les veles, i la resta, per sota la coberta.' },
  'two-shafts': { title: 'Dos pous', idea: 'Hi ha feina a l’est i a l’oest abans que baixi ningú més.' },
  airdrop: {
    title: 'Caiguts del cel',
    idea: 'Els núvols aguanten uns quants exploradors, i sota cada un hi ha feina.',
  },
  caravanserai: {
    title: 'El caravanserrall',
    idea: 'Sense pressa: cada sala demana l’habilitat d’un jugador, i després la del següent.',
  },
  mirage: { title: 'El miratge', idea: 'Ningú no pot arribar a la porta de la palmera. Mira cap a l’altra banda.' },
  'two-roads': {
    title: 'Dos camins',
    idea: 'Tres s’enfilen a l’est i tres planen a l’oest, i tots sis han d’arribar.',
  },
  'lone-rider': { title: 'El genet solitari', idea: 'Un lemming, una habilitat de cada i un sol ordre que funciona.' },
  'booby-traps': {
    title: 'La tomba dels paranys',
    idea: 'Esquiva els primers paranys, passa per sota dels següents i per sobre dels últims.',
  },
  'cut-down-to-size': {
    title: 'Rebaixes',
    idea: 'Cada cingle és massa alt, i cadascun es rebaixa d’una manera diferent.',
  },
  'three-wells': { title: 'Tres pous', idea: 'Envia un explorador a tapar l’aigua abans que ningú cavi un pou.' },
  minaret: { title: 'El minaret', idea: 'Cada tram d’escala va al revés que el de sota.' },
  aqueduct: {
    title: 'L’aqüeducte',
    idea: 'Cada pis està trencat al final. Posa-hi un guàrdia i puja amb una escala a la tornada.',
  },
  'snake-pit': {
    title: 'El clot de les serps',
    idea: 'Un altre miner pot començar dins del túnel, mirant a l’altra banda.',
  },
  'rope-team': { title: 'La cordada', idea: 'El primer obre camí, i tots quatre han d’enfilar-se i planar.' },
  'u-turn': { title: 'Canvi de sentit', idea: 'No hi ha guàrdies, però un túnel que acaba en acer fa girar tothom.' },
  'tip-of-the-iceberg': {
    title: 'La punta de l’iceberg',
    idea: 'Gairebé tot el camí va sota l’aigua: cava fins a l’acer i continua de costat.',
  },
  'ski-jump': {
    title: 'El trampolí',
    idea: 'Amb cinc graons la caiguda és massa llarga: dona una altra feina al paleta a mig fer.',
  },
  igloo: { title: 'L’iglú', idea: 'Per entrar cal baixar per fora, passar sota terra i pujar pel porxo.' },
  'ice-fishing': {
    title: 'Pesca al gel',
    idea: 'Una explosió no basta per a aquest gel. Fes el forat damunt de l’illa.',
  },
  stragglers: {
    title: 'Els ressagats',
    idea: 'Alguns cauran a l’esquerda abans que hi hagi el pont. No els abandonis.',
  },
  'two-birds': { title: 'Dos ocells d’un tret', idea: 'Cada escala ha de salvar un parany i arribar a un replà.' },
  avalanche: { title: 'L’allau', idea: 'No hi ha on esperar. Vigila el primer i tingues l’habilitat a punt.' },
  cornice: { title: 'La cornisa', idea: 'Un sortint atura qui s’enfila, però la metxa crema mentre puja.' },
  'smash-and-grab': {
    title: 'El gran cop',
    idea: 'Cada mur és d’acer per sota: un puja fins als maons i un altre els trenca.',
  },
  'clocking-off': { title: 'Hora de plegar', idea: 'Hi arribarien sols, però no a temps. Agafa totes les dreceres.' },
  'drill-team': {
    title: 'Els pouaires',
    idea: 'A un pou tan fondo només hi sobreviu qui el cava. Tres caven el seu i tres duen paraigua.',
  },
  'buffer-stop': {
    title: 'El topall',
    idea: 'Una escala que acaba en una biga atura el grup, fins que algú la forada.',
  },
  'assembly-line': {
    title: 'La cadena de muntatge',
    idea: 'Tots necessiten el mateix equip, i qui s’enfila abans d’hora acaba al dipòsit.',
  },
  'mind-your-head': {
    title: 'Compte amb el cap',
    idea: 'Un paleta que toca el sostre es gira: just el que necessita l’explorador.',
  },
  demolition: {
    title: 'Enderroc',
    idea: 'Baixa per l’edifici a cop d’explosió mentre un explorador fa ponts al pati.',
  },
  'goods-lift': {
    title: 'El muntacàrregues',
    idea: 'Qui és al clot amb el cavador baixa amb ell fins al fons. Abans, arregla el camí.',
  },
  pipework: { title: 'Canonades', idea: 'Un sol túnel ha d’esquivar totes les canonades: ves canviant de direcció.' },
  clockwork: {
    title: 'Com un rellotge',
    idea: 'Les vuit habilitats, dins i fora de la torre, i cadascuna a la seva hora.',
  },
};
