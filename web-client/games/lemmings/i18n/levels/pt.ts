import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mundos',
  rankNames: { cave: 'Cavernas', forest: 'Floresta', desert: 'Deserto', glacier: 'Geleira', foundry: 'Fundição' },
  rank: (name, solved, total) => `${name}: ${solved} de ${total} resolvidos`,
  levels: 'Níveis',
  level: (number, title) => `Nível ${number}: ${title}`,
  solved: 'resolvido',
  crew: 'para grupo',
  crewKey: 'Nível de grupo: trabalho para três ou quatro',
};

export const rescueLevelMessages: typeof english.rescueLevelMessages = {
  downstairs: { title: 'Andar de baixo', idea: 'Escolha o cavador e toque num lemming; repita no andar seguinte.' },
  'three-crags': { title: 'Três penhascos', idea: 'O furador anda até a próxima parede de terra e abre um túnel.' },
  'long-way-down': {
    title: 'A longa descida',
    idea: 'O planador sobrevive a qualquer queda: distribua guarda-chuvas antes da beira.',
  },
  'giants-steps': { title: 'Degraus de gigante', idea: 'O alpinista sobe todas as paredes que encontra: faça quatro.' },
  'zigzag-mine': {
    title: 'A mina em zigue-zague',
    idea: 'O mineiro cava uma rampa para onde olha: primeiro à direita, depois à esquerda.',
  },
  'about-turn': { title: 'Meia-volta', idea: 'O guarda fica parado e afasta os outros do perigo.' },
  'short-fuse': { title: 'Pavio curto', idea: 'O lemming-bomba anda mais três segundos e abre um buraco na terra.' },
  'mind-the-gap': {
    title: 'Cuidado com o vão',
    idea: 'O pedreiro faz cinco degraus; toque nele de novo no último para mais cinco.',
  },
  'the-well': { title: 'O poço', idea: 'Quem cava demais encontra água, mas um cavador pode mudar de ofício.' },
  'soft-landing': { title: 'Queda suave', idea: 'Não há guarda-chuvas para todos: encurte a queda.' },
  'the-castle': { title: 'O castelo', idea: 'As muralhas não são de aço até o alto, e a porta fica no subsolo.' },
  'hold-the-line': {
    title: 'Ninguém passa',
    idea: 'Um trabalha, os outros esperam, e a espera acaba com um estrondo.',
  },
  'pit-stop': { title: 'Sala de espera', idea: 'Sem guardas, a multidão precisa de outro lugar para esperar.' },
  'meet-halfway': { title: 'A meio caminho', idea: 'Há túneis que se cavam pelas duas pontas.' },
  pagoda: { title: 'O templo', idea: 'Os pisos são finos, mas veja o que há por baixo.' },
  'stepping-stones': {
    title: 'De pedra em pedra',
    idea: 'Um vai à frente até o farol, e os outros esperam na margem.',
  },
  'head-start': { title: 'Na dianteira', idea: 'Nada detém esta multidão: alguém precisa chegar primeiro.' },
  stowaways: { title: 'Clandestinos', idea: 'Um passa por cima das velas, e os outros vão pelo porão.' },
  'two-shafts': { title: 'Dois poços', idea: 'Há trabalho a leste e a oeste antes que mais alguém desça.' },
  airdrop: { title: 'Vindos do céu', idea: 'As nuvens aguentam alguns batedores, e há trabalho debaixo de cada uma.' },
};
