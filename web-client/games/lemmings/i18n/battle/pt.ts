import type * as english from './en.ts';

const number = new Intl.NumberFormat('pt', { maximumFractionDigits: 1 });

export const featMessages: typeof english.featMessages = {
  'last-second': { title: 'Resgate no último segundo', detail: (seconds) => `Por ${number.format(seconds)} s` },
  steal: { title: 'O grande roubo', detail: (count) => `Roubados em dez segundos: ${count}` },
  'late-lead': { title: 'Virada no fim', detail: (seconds) => `Na frente a ${number.format(seconds)} s do fim` },
  homecoming: { title: 'De volta para casa', detail: (count) => `Levados para casa: ${count}` },
};

const maps = {
  crossing: {
    title: 'A travessia',
    idea: 'Fure, atravesse a ponte e cave do outro lado. Um buraco engole quem chegar.',
  },
  'tug-of-war': {
    title: 'Cabo de guerra',
    idea: 'Todos caem na mesma bacia. Abra um túnel para o seu lado, e as duas turmas podem ir atrás.',
  },
  drawbridge: {
    title: 'Ponte levadiça',
    idea: 'Passe sobre o primeiro fosso e caia no segundo. Depois quebre a ponte deles.',
  },
  summit: {
    title: 'O cume',
    idea: 'Construa até o segundo patamar do outro lado. Uma escada leva quem andar no sentido dela.',
  },
  carousel: { title: 'Carrossel', idea: 'Fure e cave até o porão seguinte. O seu vizinho passa por cima dele.' },
  'thin-ice': { title: 'Gelo fino', idea: 'O seu caminho passa sob os pés do vizinho. Uma bomba derruba o teto.' },
  'two-doors': {
    title: 'Duas portas',
    idea: 'Fure o seu morro pelos dois vales. Um guarda manda todos para o seu lado.',
  },
  commons: { title: 'O campo', idea: 'Construa até a sua plataforma. Cave as escadas que vierem antes.' },
  neighbours: { title: 'Bons vizinhos', idea: 'Saia de um pátio construindo e do outro cavando, antes dos vizinhos.' },
  cascade: { title: 'Cascata', idea: 'Cave de bandeja em bandeja. Um só buraco esvazia a bandeja de todos.' },
};

export const battleMessages: typeof english.battleMessages = {
  name: 'Batalha',
  how: 'Cada colônia tem a sua saída. Você só comanda os seus lemmings, mas qualquer um que entre na sua saída pontua para você.',
  maps,
  auto: {
    title: 'Mapa surpresa',
    idea: 'Combina com o número de jogadores e muda a cada partida. Um robô cuida de cada colônia sem ninguém.',
  },
  colonyCount: (count) => `${count} colônias`,
  colonies: ['Coroas', 'Chifres', 'Cartolas', 'Brotos'],
  roles: ['do time Coroas', 'do time Chifres', 'do time Cartolas', 'do time Brotos'],
  brief: {
    goal: 'Ponha mais lemmings que todos na sua saída em três minutos. Os de outras colônias também contam.',
    keys: 'Escolha uma habilidade de 1 a 8. Clique num lemming seu, ou escolha-o com X e C e aperte Enter.',
    touch: 'Toque numa habilidade e depois num lemming seu. Segure para ver o que ele fará, e solte para confirmar.',
  },
  you: 'Você',
  home: 'Sua saída',
  bot: 'Robô',
  foreman: 'Capataz',
  scores: 'Placar',
  prompts: {
    start: 'Os seus usam este chapéu. Escolha uma habilidade e toque ou segure um deles.',
    restock: (seconds) => `Acabou. Chega mais uma em ${seconds} s.`,
    blocker: 'Toque num lemming: por 15 segundos ele faz todos voltarem, os seus e os outros.',
    bomber: 'Toque num lemming: depois de uma contagem ele explode e abre um buraco.',
  },
  news: {
    stealing: 'Você está roubando!',
    robbed: 'Estão roubando os seus!',
    theft: (colony) => `O time ${colony} está roubando!`,
  },
  youWin: 'Sua colônia venceu!',
  wins: (colony) => `O time ${colony} venceu!`,
  winsWith: (colony, names) => `O time ${colony} venceu: ${names}!`,
  draw: 'Empate',
  level: (score) => `Empate em ${score} na liderança.`,
  haul: (score, stolen) => `Em casa: ${score}. Desses, roubados: ${stolen}.`,
};
