import type { variants as english, KindMessages, VariantMessages } from './en.ts';

const wumpus: KindMessages = {
  name: 'Wumpus',
  warning: 'Algo huele muy mal.',
  threat: 'Un choque o un disparo fallido lo despierta. Puede moverse, y se come a quien esté en su sala.',
  shifted: 'El wumpus se arrastra a otra sala.',
};

const classic: VariantMessages = {
  rules: [
    'Un wumpus duerme en la oscuridad. Dale con una flecha y gana todo el equipo.',
    'Percibes al wumpus, los pozos y los murciélagos a una sala de distancia, pero no en qué dirección.',
    'Una flecha torcida cruza hasta cinco salas. Las flechas son de todos, y un fallo despierta a la bestia.',
  ],
  kinds: {
    quarry: wumpus,
    pit: {
      name: 'Pozo',
      warning: 'Sopla un aire frío.',
      threat: 'No tiene fondo. Si entras, quedas fuera.',
      shifted: 'Los pozos han cambiado de lugar.',
    },
    bats: {
      name: 'Murciélagos',
      warning: 'Chillan murciélagos.',
      threat: 'Te llevan volando y te sueltan en cualquier parte.',
      shifted: 'Los murciélagos tienen nuevos refugios.',
    },
  },
  calm: 'Todo está en calma.',
  shoot: 'Disparar',
  ammunition: (count) => (count === 1 ? '1 flecha' : `${count} flechas`),
  seized: (name, room) => `¡Los murciélagos se llevan a ${name} de la sala ${room}!`,
  bumped: (name, room) => `¡${name} choca con el wumpus en la sala ${room}!`,
  fell: {
    quarry: (name, room) => `El wumpus se zampa a ${name} en la sala ${room}.`,
    pit: (name, room) => `${name} se cae al pozo de la sala ${room}.`,
    shot: (name, room) => `La flecha le da a ${name} en la sala ${room}. ¡Uy!`,
  },
  shot: (name, rooms) => `${name} dispara una flecha: ${rooms}.`,
  hit: '¡Le da al wumpus!',
  woke: 'El wumpus se despierta. Puede haberse movido.',
  headlines: {
    won: '¡Wumpus cazado!',
    'no-hunters': 'No queda nadie en pie',
    'no-arrows': 'No quedan flechas',
    'no-light': 'Se apagan los faroles',
  },
  won: (room, round) => `La flecha lo alcanzó en la sala ${room}, en la ronda ${round}.`,
  lost: (room) => `El wumpus vuelve a acomodarse en la sala ${room}.`,
};

const castle: VariantMessages = {
  ...classic,
  rules: [
    'Un wumpus ha tomado el castillo. Dale con una flecha y gana todo el equipo. Si te topas con él, eres su cena.',
    'Percibes al wumpus, el ácido y los murciélagos gigantes a una sala de distancia, pero no en qué dirección.',
    'Una flecha solo llega a la sala vecina. Las flechas son de todos, y un fallo despierta a la bestia.',
  ],
  kinds: {
    quarry: {
      ...wumpus,
      warning: 'Un hedor llena el salón.',
      threat: 'Se come a quien esté en su sala. Un disparo fallido puede hacer que se mueva.',
    },
    bats: {
      name: 'Murciélago gigante',
      warning: 'Baten unas alas enormes.',
      threat: 'Te suelta en cualquier parte, y todos los murciélagos se mueven.',
      shifted: 'Los murciélagos gigantes vuelan a otras vigas.',
    },
    pit: {
      name: 'Pozo de ácido',
      warning: 'Burbujea el ácido.',
      threat: 'Si entras, quedas fuera.',
      shifted: 'El ácido se ha filtrado a otras salas.',
    },
  },
  calm: 'Los salones están en silencio.',
  seized: (name, room) => `¡Un murciélago gigante se lleva a ${name} de la sala ${room}!`,
  fell: { ...classic.fell, pit: (name, room) => `${name} resbala y cae al ácido en la sala ${room}. Fsss.` },
  lost: (room) => `El wumpus se queda con su castillo y se duerme en la sala ${room}.`,
};

const superhack: VariantMessages = {
  rules: [
    'Un hacker legendario se esconde en el noveno piso. Dale con un pastel de crema y gana todo el equipo.',
    'Lo percibes a él, a las estrellas de cine, a los droides y a los lusers a una sala de distancia, pero no en qué dirección.',
    'Un pastel cruza hasta cinco salas. La bandeja es de todos, y un fallo lo pone en alerta.',
  ],
  kinds: {
    quarry: {
      name: 'Superhack',
      warning: 'Huele a pizza vieja.',
      threat: 'Un choque o un pastel fallido lo alerta. Puede moverse, y fulmina a quien esté en su sala.',
      shifted: 'El superhack se cambia de terminal.',
    },
    pit: {
      name: 'Estrella',
      warning: 'Hay perfume en el aire.',
      threat: 'Haces fila por un autógrafo y olvidas la cacería.',
      shifted: 'Las estrellas se han ido a otras salas.',
    },
    bats: {
      name: 'Droide',
      warning: 'Zumban los droides.',
      threat: 'Te escolta a cualquier otra sala.',
      shifted: 'Los droides ocupan nuevos puestos.',
    },
    lusers: {
      name: 'Lusers',
      warning: 'Rugen tripas de lusers.',
      threat: 'Se comen un pastel cada vez que alguien entra.',
      shifted: 'Los lusers se han ido a otras salas.',
    },
  },
  calm: 'Solo se oyen los ventiladores.',
  shoot: 'Lanzar',
  ammunition: (count) => (count === 1 ? '1 pastel' : `${count} pasteles`),
  seized: (name, room) => `¡Sin credencial! Un droide saca a ${name} de la sala ${room}.`,
  bumped: (name, room) => `¡${name} tropieza con el superhack en la sala ${room}!`,
  fell: {
    quarry: (name, room) => `El superhack fulmina a ${name} en la sala ${room}, todo en mayúsculas.`,
    pit: (name, room) => `${name} conoce a una estrella de cine en la sala ${room} y olvida la cacería.`,
    shot: (name, room) => `${name} recibe el pastelazo en la sala ${room} y se va a casa a lavarse.`,
  },
  shot: (name, rooms) => `${name} lanza un pastel: ${rooms}.`,
  hit: '¡Plaf! ¡De lleno en el superhack!',
  woke: 'El superhack levanta la vista. Puede haberse movido.',
  headlines: {
    won: '¡Pastelazo al superhack!',
    'no-hunters': 'No queda nadie en pie',
    'no-arrows': 'No quedan pasteles',
    'no-light': 'El laboratorio cierra por hoy',
  },
  won: (room, round) => `El pastel lo alcanzó en la sala ${room}, en la ronda ${round}.`,
  lost: (room) => `El superhack sigue tecleando en la sala ${room}.`,
};

const descent: VariantMessages = {
  ...classic,
  rules: [
    'Caza al wumpus de cada cueva para bajar a la siguiente. El aceite debe durar las tres, y cada ronda gasta un poco.',
    'Cada cazador percibe solo algunos peligros, a una sala de distancia. A quien cae se le rescata desde la sala vecina.',
    'Una flecha cruza hasta dos salas. El último wumpus merodea y exige dos flechas en una ronda, salvo que caces en solitario.',
  ],
  kinds: {
    ...classic.kinds,
    quarry: { ...wumpus, threat: 'Derriba a quien esté en su sala. Un choque o un disparo fallido puede moverlo.' },
    pit: { ...(classic.kinds.pit as KindMessages), threat: 'Si entras, no sales hasta que te rescaten o trepes.' },
  },
  fell: { ...classic.fell, quarry: (name, room) => `El wumpus derriba a ${name} en la sala ${room}.` },
  headlines: { ...classic.headlines, won: '¡Cayeron los tres!', 'no-light': 'Se acabó el aceite' },
};

export const variants: typeof english = { classic, castle, superhack, descent };
