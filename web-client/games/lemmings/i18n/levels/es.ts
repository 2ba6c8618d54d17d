import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mundos',
  rankNames: { cave: 'Cuevas', forest: 'Bosque', desert: 'Desierto', glacier: 'Glaciar', foundry: 'Fundición' },
  solvedOfRank: 'superados',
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
  caravanserai: {
    title: 'El caravasar',
    idea: 'Sin prisas: cada sala pide la habilidad de un jugador, y luego la del siguiente.',
  },
  mirage: { title: 'El espejismo', idea: 'Nadie puede llegar a la puerta de la palmera. Mira hacia el otro lado.' },
  'two-roads': {
    title: 'Dos caminos',
    idea: 'Tres trepan al este y tres flotan al oeste, y los seis tienen que llegar.',
  },
  'lone-rider': {
    title: 'El jinete solitario',
    idea: 'Un lemming, una habilidad de cada y un solo orden que funciona.',
  },
  'booby-traps': {
    title: 'La tumba de las trampas',
    idea: 'Rodea las primeras trampas, pasa bajo las siguientes y sobre las últimas.',
  },
  'cut-down-to-size': {
    title: 'Rebajas',
    idea: 'Cada precipicio es demasiado alto, y cada uno se rebaja de otra manera.',
  },
  'three-wells': {
    title: 'Tres pozos',
    idea: 'Manda a un explorador a tapar el agua antes de que nadie cave un pozo.',
  },
  minaret: { title: 'El alminar', idea: 'Cada tramo de escalera va al revés que el de abajo.' },
  aqueduct: {
    title: 'El acueducto',
    idea: 'Cada piso está roto al final. Bloquea allí y construye hacia arriba a la vuelta.',
  },
  'snake-pit': {
    title: 'El foso de las serpientes',
    idea: 'Se puede empezar a picar dentro del túnel, mirando al lado contrario.',
  },
  'rope-team': { title: 'La cordada', idea: 'El primero abre camino, y los cuatro tienen que trepar y flotar.' },
  'u-turn': {
    title: 'Cambio de sentido',
    idea: 'No hay quien bloquee, pero un túnel que acaba en acero da la vuelta a todos.',
  },
  'tip-of-the-iceberg': {
    title: 'La punta del iceberg',
    idea: 'Casi todo el camino va bajo el agua: cava hasta el acero y sigue de lado.',
  },
  'ski-jump': {
    title: 'El trampolín',
    idea: 'Con cinco peldaños la caída es excesiva: dale otro oficio a quien construye.',
  },
  igloo: { title: 'El iglú', idea: 'Para entrar hay que bajar por fuera, pasar bajo el suelo y subir por el porche.' },
  'ice-fishing': {
    title: 'Pesca en el hielo',
    idea: 'Una explosión no basta para este hielo. Haz el agujero sobre la isla.',
  },
  stragglers: {
    title: 'Los rezagados',
    idea: 'Algunos caerán en la grieta antes de que esté el puente. No los abandones.',
  },
  'two-birds': {
    title: 'Dos pájaros de un tiro',
    idea: 'Cada escalera tiene que salvar una trampa y llegar a un saliente.',
  },
  avalanche: { title: 'La avalancha', idea: 'No hay dónde esperar. Vigila al primero y ten tu habilidad a punto.' },
  cornice: { title: 'La cornisa', idea: 'Un saliente frena a quien trepa, pero la mecha arde mientras sube.' },
  'smash-and-grab': {
    title: 'El butrón',
    idea: 'Cada muro es de acero por abajo: uno sube hasta los ladrillos y otro los rompe.',
  },
  'clocking-off': { title: 'Fin de turno', idea: 'Llegarían solos, pero no a tiempo. Toma todos los atajos.' },
  'drill-team': {
    title: 'Los poceros',
    idea: 'A un pozo tan hondo solo sobrevive quien lo cava. Tres cavan el suyo y tres llevan paraguas.',
  },
  'buffer-stop': {
    title: 'El tope',
    idea: 'Una escalera que acaba en una viga frena al grupo, hasta que alguien la cava.',
  },
  'assembly-line': {
    title: 'La cadena de montaje',
    idea: 'Todos necesitan el mismo equipo, y quien trepa antes de tiempo acaba en la cuba.',
  },
  'mind-your-head': {
    title: 'Cuidado con la cabeza',
    idea: 'Quien construye y da con el techo se vuelve: justo lo que necesita el explorador.',
  },
  demolition: {
    title: 'Demolición',
    idea: 'Baja por el edificio a golpe de explosión mientras un explorador tiende puentes en el patio.',
  },
  'goods-lift': {
    title: 'El montacargas',
    idea: 'Quien está en el hoyo con el que cava baja con él hasta el fondo. Antes, arregla el camino.',
  },
  pipework: { title: 'Cañerías', idea: 'Un solo túnel debe sortear todas las tuberías: ve cambiando de dirección.' },
  clockwork: {
    title: 'Como un reloj',
    idea: 'Las ocho habilidades, dentro y fuera de la torre, y cada una a su hora.',
  },
};
