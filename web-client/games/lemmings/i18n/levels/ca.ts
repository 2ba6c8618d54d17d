import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mons',
  rankNames: { cave: 'Coves', forest: 'Bosc', desert: 'Desert', glacier: 'Glacera', foundry: 'Foneria' },
  rank: (name, solved, total) => `${name}: ${solved} de ${total} superats`,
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
};
