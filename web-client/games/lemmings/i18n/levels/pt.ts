import type * as english from './en.ts';

export const pickerMessages: typeof english.pickerMessages = {
  ranks: 'Mundos',
  rankNames: { cave: 'Cavernas', forest: 'Floresta', desert: 'Deserto', glacier: 'Geleira', foundry: 'Fundição' },
  solvedOfRank: 'resolvidos',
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
  caravanserai: {
    title: 'O caravançará',
    idea: 'Sem pressa: cada sala pede a habilidade de um jogador, e depois a do seguinte.',
  },
  mirage: { title: 'A miragem', idea: 'Ninguém chega à porta da palmeira. Olhe para o outro lado.' },
  'two-roads': { title: 'Dois caminhos', idea: 'Três escalam a leste e três planam a oeste, e os seis têm de chegar.' },
  'lone-rider': {
    title: 'O cavaleiro solitário',
    idea: 'Um lemming, uma habilidade de cada e uma só ordem que dá certo.',
  },
  'booby-traps': {
    title: 'A tumba das armadilhas',
    idea: 'Contorne as primeiras armadilhas, passe por baixo das seguintes e por cima das últimas.',
  },
  'cut-down-to-size': {
    title: 'Um pouco mais baixo',
    idea: 'Cada penhasco é alto demais, e cada um se rebaixa de um jeito.',
  },
  'three-wells': { title: 'Três poços', idea: 'Mande um batedor cobrir a água antes que alguém cave um poço.' },
  minaret: { title: 'O minarete', idea: 'Cada lance de escada vai no sentido contrário ao de baixo.' },
  aqueduct: {
    title: 'O aqueduto',
    idea: 'Cada andar está quebrado na ponta. Ponha ali um guarda e construa para cima na volta.',
  },
  'snake-pit': {
    title: 'O fosso das cobras',
    idea: 'Outro mineiro pode começar dentro do túnel, virado para o outro lado.',
  },
  'rope-team': { title: 'A cordada', idea: 'O primeiro abre caminho, e os quatro precisam escalar e planar.' },
  'u-turn': { title: 'Retorno', idea: 'Não há guardas, mas um túnel que acaba no aço faz todos voltarem.' },
  'tip-of-the-iceberg': {
    title: 'A ponta do iceberg',
    idea: 'Quase todo o caminho fica sob a água: cave até o aço e siga de lado.',
  },
  'ski-jump': {
    title: 'O trampolim',
    idea: 'Com cinco degraus a queda é alta demais: dê outro ofício ao pedreiro no meio.',
  },
  igloo: { title: 'O iglu', idea: 'Para entrar, desça por fora, passe sob o chão e suba pela entrada.' },
  'ice-fishing': { title: 'Pesca no gelo', idea: 'Uma explosão não basta para este gelo. Abra o buraco sobre a ilha.' },
  stragglers: {
    title: 'Os retardatários',
    idea: 'Alguns vão cair na fenda antes de a ponte ficar pronta. Volte para buscá-los.',
  },
  'two-birds': {
    title: 'Dois coelhos de uma vez',
    idea: 'Cada escada tem de passar por uma armadilha e alcançar um patamar.',
  },
  avalanche: { title: 'A avalanche', idea: 'Não há onde esperar. Fique de olho no primeiro, com a habilidade pronta.' },
  cornice: { title: 'A cornija', idea: 'Um beiral detém quem escala, mas o pavio queima durante a subida.' },
  'smash-and-grab': {
    title: 'O grande assalto',
    idea: 'Toda parede é de aço embaixo: um sobe até os tijolos e outro os quebra.',
  },
  'clocking-off': {
    title: 'Fim do expediente',
    idea: 'Eles chegariam sozinhos, mas não a tempo. Pegue todos os atalhos.',
  },
  'drill-team': {
    title: 'Os poceiros',
    idea: 'Só quem cava sobrevive a um poço tão fundo. Três cavam o seu, e três levam guarda-chuva.',
  },
  'buffer-stop': {
    title: 'Fim de linha',
    idea: 'Uma escada que acaba numa viga segura o grupo, até que alguém a cave.',
  },
  'assembly-line': {
    title: 'A linha de montagem',
    idea: 'Todos precisam do mesmo equipamento, e quem escala cedo demais cai no tanque.',
  },
  'mind-your-head': {
    title: 'Cuidado com a cabeça',
    idea: 'Um pedreiro que bate no teto dá meia-volta: bem o que o batedor precisa.',
  },
  demolition: {
    title: 'Demolição',
    idea: 'Desça pelo prédio à base de explosões enquanto um batedor faz pontes no pátio.',
  },
  'goods-lift': {
    title: 'O elevador de carga',
    idea: 'Quem está no buraco com o cavador desce com ele até o fim. Antes, conserte o caminho.',
  },
  pipework: { title: 'Encanamento', idea: 'Um só túnel tem de desviar de todos os canos: vá mudando de direção.' },
  clockwork: { title: 'Como um relógio', idea: 'As oito habilidades, dentro e fora da torre, e cada uma na sua hora.' },
};
