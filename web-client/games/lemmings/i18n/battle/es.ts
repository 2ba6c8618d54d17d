import type * as english from './en.ts';

const number = new Intl.NumberFormat('es', { maximumFractionDigits: 1 });

export const featMessages: typeof english.featMessages = {
  'last-second': { title: 'Rescate en el último segundo', detail: (seconds) => `Por ${number.format(seconds)} s` },
  steal: { title: 'El gran robo', detail: (count) => `Robados en diez segundos: ${count}` },
  'late-lead': { title: 'Remontada final', detail: (seconds) => `En cabeza a falta de ${number.format(seconds)} s` },
  homecoming: { title: 'Vuelta a casa', detail: (count) => `Llevados a casa: ${count}` },
};

const maps = {
  crossing: {
    title: 'El cruce',
    idea: 'Perfora, cruza el puente y cava al otro lado. Un agujero se traga a quien llegue.',
  },
  'tug-of-war': {
    title: 'Tira y afloja',
    idea: 'Todos caen en el mismo hoyo. Abre un túnel hacia tu lado y quizá te sigan los dos grupos.',
  },
  drawbridge: { title: 'Puente levadizo', idea: 'Salva el primer foso y cae en el segundo. Luego rompe su puente.' },
  summit: {
    title: 'La cumbre',
    idea: 'Construye hasta la segunda cornisa del otro lado. Una escalera sube a quien vaya en su sentido.',
  },
  carousel: { title: 'Carrusel', idea: 'Perfora y cava hasta el siguiente sótano. Por encima pasa tu vecino.' },
  'thin-ice': { title: 'Hielo fino', idea: 'Tu camino pasa bajo los pies de tu vecino. Una explosión hunde el techo.' },
  'two-doors': {
    title: 'Dos puertas',
    idea: 'Perfora tu colina desde los dos valles. Un bloqueo los manda a todos hacia ti.',
  },
  commons: { title: 'El prado', idea: 'Construye hasta tu plataforma. Cava las escaleras que haya antes.' },
  neighbours: {
    title: 'Buenos vecinos',
    idea: 'Sal de un patio construyendo y del otro cavando, antes que tus vecinos.',
  },
  cascade: { title: 'Cascada', idea: 'Cava de bandeja en bandeja. Un solo agujero vacía la bandeja de todos.' },
};

export const battleMessages: typeof english.battleMessages = {
  name: 'Batalla',
  how: 'Cada colonia tiene su salida. Solo mandas en tus lemmings, pero cualquiera que entre en tu salida puntúa para ti.',
  maps,
  auto: {
    title: 'Mapa sorpresa',
    idea: 'Se ajusta al número de jugadores y cambia en cada partida. Las colonias sin nadie las lleva un bot.',
  },
  colonyCount: (count) => `${count} colonias`,
  colonies: ['Coronas', 'Cuernos', 'Chisteras', 'Brotes'],
  roles: ['del equipo Coronas', 'del equipo Cuernos', 'del equipo Chisteras', 'del equipo Brotes'],
  brief: {
    goal: 'Mete en tu salida más lemmings que nadie en tres minutos. Los de otras colonias también cuentan.',
    keys: 'Elige una habilidad con las teclas 1 a 8. Haz clic en un lemming tuyo, o elígelo con X y C y pulsa Intro.',
    touch: 'Toca una habilidad y luego un lemming tuyo. Mantén el dedo para ver qué hará, y suelta para dársela.',
  },
  you: 'Tú',
  home: 'Tu salida',
  bot: 'Bot',
  foreman: 'Capataz',
  scores: 'Marcador',
  prompts: {
    start: 'Los tuyos llevan este gorro. Elige una habilidad y toca o mantén uno.',
    restock: (seconds) => `Se ha agotado. Llega otra en ${seconds} s.`,
    blocker: 'Toca un lemming: durante 15 segundos hace dar la vuelta a todos, tuyos y ajenos.',
    bomber: 'Toca un lemming: tras una cuenta atrás explota, abre un agujero y lo pierdes.',
  },
  news: {
    stealing: '¡Estás robando!',
    robbed: '¡Te están robando!',
    theft: (colony) => `¡El equipo ${colony} está robando!`,
  },
  youWin: '¡Gana tu colonia!',
  wins: (colony) => `¡Gana el equipo ${colony}!`,
  winsWith: (colony, names) => `¡Gana el equipo ${colony}: ${names}!`,
  draw: 'Empate',
  level: (score) => `Empate a ${score} en cabeza.`,
  haul: (score, stolen) => `En casa: ${score}. De ellos, robados: ${stolen}.`,
};
