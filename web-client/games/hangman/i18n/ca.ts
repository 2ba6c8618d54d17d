import type { messages as english } from './en.ts';

export const count = (number: number): string => number.toLocaleString('ca');
export const wordCount = (number: number): string => (number === 1 ? '1 paraula' : `${count(number)} paraules`);

export const messages: typeof english = {
  rankedBy: 'Per paraules encertades, i després per temps',
  blurb: 'Troba la paraula, lletra a lletra, abans que s’acabi el ninot.',
  brief: {
    goals: {
      together: 'Endevineu la paraula per torns, abans de fer sis errors.',
      race: 'Endevina la paraula abans que ningú. Amb sis errors quedes fora.',
      sprint: 'Endevina cada paraula de pressa i amb pocs errors. Cada cop són més difícils.',
      setter: 'Endevina les paraules de la resta, i posa’n una que no encerti ningú.',
    },
    keys: 'Escriu una lletra.',
    touch: 'Toca una lletra.',
  },
  seat: (seat) => `Jugador ${seat.replace('player', '')}`,
  bots: { normal: 'Setciències', easy: 'Principiant' },
  options: {
    mode: { label: 'Mode', values: { together: 'En equip', race: 'Cursa', sprint: 'Esprint', setter: 'Posa paraula' } },
    language: {
      label: 'Llengua de les paraules',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Categoria',
      values: {
        all: 'Totes',
        animals: 'Animals',
        food: 'Menjar',
        home: 'Casa',
        nature: 'Natura',
        school: 'Escola',
        sports: 'Esports i jocs',
        body: 'El cos',
        clothes: 'Roba',
        travel: 'Viatges',
        arts: 'Música i art',
        jobs: 'Oficis',
        tales: 'Contes',
        science: 'Ciència',
        town: 'Ciutat',
      },
    },
    rounds: { label: 'Paraules per partida' },
    seconds: { label: 'Segons per torn' },
  },
  refusals: {
    'guess-empty': () => 'Escriu una lletra o la paraula sencera.',
    'not-a-letter': ({ character }) => `${character} no és una lletra d’aquesta llengua.`,
    'one-letter': () => 'Això és més d’una lletra. Prova-les d’una en una, o digues la paraula sencera.',
    'letter-tried': ({ letter }) => `La lletra ${letter} ja s’ha provat.`,
    'word-tried': () => 'Aquesta paraula ja s’ha provat.',
    'word-too-long': ({ limit }) => `Una paraula té com a màxim ${limit} caràcters.`,
    'not-your-turn': () => 'Ara no et toca.',
    'not-guessing': () => 'Ara no tens cap paraula per endevinar.',
    'not-setting': () => 'No et toca posar la paraula.',
    'entry-letter': ({ entry, line, character }) =>
      `Línia ${line}: «${entry}» conté ${character}, que no és una lletra d’aquesta llengua. Corregeix-ho o tria una altra llengua.`,
    'entry-too-long': ({ entry, line, limit }) =>
      `Línia ${line}: «${entry}» té més de ${limit} caràcters. Posa cada paraula en una línia o separa-les amb comes.`,
    'entry-separator': ({ entry, line }) =>
      `Línia ${line}: «${entry}» és una sola cel·la entre cometes amb una coma, un punt i coma, un tabulador o un salt de línia. Treu-lo o posa cada paraula en una cel·la.`,
    'entry-no-letter': ({ entry, line }) => `Línia ${line}: «${entry}» no té cap lletra per endevinar.`,
    'list-empty': () => 'La llista no té paraules. Posa’n una a cada línia.',
    'list-too-long': ({ limit }) => `Una llista té com a màxim ${wordCount(limit)}.`,
    'list-not-utf8': () =>
      'La llista no és un text llegible. Torna-la a desar com a UTF-8, o com a .xlsx des d’un full de càlcul.',
    'list-too-large': ({ limit }) => `Aquest fitxer és massa gran: el límit d’una llista és ${limit} MiB.`,
    'list-bad-json': () =>
      'La llista comença com a JSON, però no és JSON vàlid. Mira si hi falten cometes o claudàtors, o si hi sobra una coma.',
    'list-bad-workbook': () =>
      'El fitxer no és un full de càlcul llegible. Torna’l a desar com a .xlsx sense contrasenya, o com a CSV.',
    'list-workbook-too-large': () =>
      'El full de càlcul conté massa coses. Copia les paraules en un de nou o desa’l com a CSV.',
    'no-such-category': ({ categories }) => `Les categories d’aquesta llengua són: ${categories}.`,
  },
  feats: {
    'last-chance': { title: 'Última oportunitat', detail: () => 'La va encertar sense marge per a cap més error' },
    'bold-guess': {
      title: 'L’aposta més valenta',
      detail: (hidden) => `Va endevinar la paraula amb ${hidden} lletres amagades`,
    },
    quickest: { title: 'La paraula més ràpida', detail: (seconds) => `Resolta en ${seconds.toLocaleString('ca')} s` },
    stumper: {
      title: 'Paraula impossible',
      detail: (letters) => `Ningú no va encertar la seva paraula de ${letters} lletres`,
    },
  },
  finalScores: 'Puntuació final',
  lastWord: (word) => `L’última paraula era ${word}.`,

  round: (round, rounds) => `Paraula ${round}/${rounds}`,
  seconds: (seconds) => `${seconds} s`,
  clue: (clue) => `Pista: ${clue}`,
  difficulty: (level, hardest) => `Dificultat ${level} de ${hardest}`,
  status: {
    youSet: 'Pensa una paraula',
    setting: (name) => `${name} està pensant una paraula`,
    yourTurn: 'Et toca: tria una lletra',
    turn: (name) => `Ara juga ${name}`,
    race: 'Corre! Tria lletres',
    scored: (points) => `Resolta! +${points}`,
    watchingRace: 'La cursa és en marxa',
    finished: 'Ja la tens! La cursa continua',
    out: 'Has esgotat els errors. La cursa continua',
    solved: 'Encertada!',
    hanged: 'Aquest cop no',
    covered: 'Les paraules queden amagades fins que acabin totes les taules',
    raceOver: 'S’ha acabat la cursa',
  },
  right: (name, guess) => `${name} ha provat ${guess}: sí!`,
  wrong: (name, guess) => `${name} ha provat ${guess}: no.`,
  setBy: (name) => `L’ha posada ${name}`,

  mask: {
    blank: 'buit',
    space: 'espai',
    spelt: (characters) => `La paraula: ${characters.join(', ')}.`,
    told: (word) => `La paraula era ${word}.`,
  },
  figure: {
    drawn: (parts, all) => `Parts del ninot dibuixades: ${parts} de ${all}.`,
    solved: 'El ninot és lliure i ho celebra.',
    hanged: 'S’obre la trapa i el ninot diu «Adeu».',
    says: { solved: 'Visca!', hanged: 'Adeu' },
  },
  letters: {
    title: 'Lletres',
    hit: (letter) => `${letter}: és a la paraula`,
    miss: (letter) => `${letter}: no és a la paraula`,
    misses: 'Errors',
    left: (misses) => (misses === 1 ? 'Queda 1 error' : `Queden ${misses} errors`),
    type: 'Escriu una lletra',
  },
  guess: { field: 'La paraula sencera', send: 'Endevina-la' },
  secret: {
    field: 'La teva paraula secreta',
    show: 'Mostra',
    send: 'Posa-la',
    draw: 'Tria per mi',
  },
  players: {
    title: 'Participants',
    away: 'absent',
    you: 'Tu',
    gained: (points) => `+${points}`,
    found: (found, letters) => `Lletres trobades: ${found}/${letters}`,
    callouts: {
      'just-solved': 'L’acaba d’encertar!',
      solved: 'Resolta',
      out: 'Fora',
      'last-miss': 'Últim error!',
      close: 'Gairebé la té!',
    },
    place: (place) => `#${place}`,
  },

  lobby: {
    how: {
      together: ['Una paraula i un ninot per a tothom.', 'Jugueu per torns. Amb sis errors perdeu la paraula.'],
      race: [
        'La mateixa paraula, i un ninot per cap.',
        'Les teves lletres són secretes. Qui acaba abans fa més punts.',
      ],
      sprint: [
        'La mateixa paraula per a tothom, amb la categoria com a pista.',
        'Puntuen la rapidesa i els pocs errors, i cada paraula és més difícil.',
      ],
      setter: ['Per torns, escriviu una paraula per a la resta.', 'Qui la posa suma punts per cada error.'],
    },
    builtIn: (number) => `Hi ha ${wordCount(number)} en joc.`,
    own: (number) => `La llista de l’amfitrió, en lloc d’una categoria: ${wordCount(number)}.`,
    crowded: 'Amb tanta gent, el torn triga a arribar. En una cursa, tothom juga alhora.',
    race: 'Fem cursa',
  },
  listNotLoaded: 'L’editor de paraules no s’ha carregat. Torna a carregar la pàgina.',
};
