import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mundos',
  rankNames: { cave: 'Cuevas', forest: 'Bosque', desert: 'Desierto', glacier: 'Glaciar', foundry: 'Fundición' },
  rank: (name, solved, total) => `${name}: ${solved} de ${total} superados`,
  levels: 'Niveles',
  level: (number, title) => `Nivel ${number}: ${title}`,
  solved: 'superado',
  crew: 'para equipo',
  crewKey: 'Nivel de equipo: trabajo para tres o cuatro',
};

export const rescueLevelMessages: typeof english.rescueLevelMessages = {
  downstairs: { title: 'Al piso de abajo', idea: 'Elige Cavar y toca un lemming; luego repite en el piso siguiente.' },
  'three-crags': {
    title: 'Tres peñascos',
    idea: 'Con Perforar, un lemming camina hasta la próxima pared de tierra y la atraviesa.',
  },
  'long-way-down': {
    title: 'La gran caída',
    idea: 'Quien flota sobrevive a cualquier caída: reparte paraguas antes del borde.',
  },
  'giants-steps': {
    title: 'La escalera del gigante',
    idea: 'Quien trepa sube todas las paredes que encuentra: pon a trepar a cuatro.',
  },
  'zigzag-mine': {
    title: 'La mina en zigzag',
    idea: 'Quien pica abre una rampa hacia donde mira: primero a la derecha, luego a la izquierda.',
  },
  'about-turn': { title: 'Media vuelta', idea: 'Quien bloquea se queda quieto y aleja a los demás del peligro.' },
  'short-fuse': {
    title: 'Mecha corta',
    idea: 'Con Explotar, un lemming camina tres segundos más y abre un agujero en la tierra.',
  },
  'mind-the-gap': {
    title: 'Cuidado con el hueco',
    idea: 'Quien construye pone cinco escalones; tócalo otra vez en el último para que ponga cinco más.',
  },
  'the-well': {
    title: 'El pozo',
    idea: 'Si cavas demasiado, das con el agua, pero quien cava puede cambiar de oficio.',
  },
  'soft-landing': { title: 'Aterrizaje suave', idea: 'No hay paraguas suficientes, así que acorta la caída.' },
  'the-castle': {
    title: 'El castillo',
    idea: 'Los muros no son de acero hasta arriba, y la puerta está en el sótano.',
  },
  'hold-the-line': {
    title: 'Todos quietos',
    idea: 'Uno trabaja mientras los demás esperan, y la espera acaba con un estallido.',
  },
  'pit-stop': { title: 'Parada técnica', idea: 'Sin nadie que bloquee, el grupo necesita otro lugar donde esperar.' },
  'meet-halfway': { title: 'A medio camino', idea: 'Algunos túneles hay que cavarlos por los dos extremos.' },
  pagoda: { title: 'La pagoda', idea: 'Los suelos son finos, pero mira lo que hay debajo.' },
  'stepping-stones': {
    title: 'De piedra en piedra',
    idea: 'Uno se adelanta hasta el faro mientras los demás esperan en la orilla.',
  },
  'head-start': { title: 'Con ventaja', idea: 'Nada detendrá a este grupo, así que alguien tiene que llegar antes.' },
  stowaways: { title: 'Polizones', idea: 'Uno pasa sobre las velas y los demás van bajo cubierta.' },
  'two-shafts': { title: 'Dos pozos', idea: 'Hay trabajo al este y al oeste antes de que baje nadie más.' },
  airdrop: {
    title: 'Caídos del cielo',
    idea: 'Las nubes aguantan a unos pocos exploradores, y hay trabajo debajo de cada una.',
  },
};
