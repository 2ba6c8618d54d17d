import type { VariantName } from '../../../../../shared/games/wumpus/view.ts';
import type { KindMessages, VariantMessages } from './en.ts';

const wumpus: KindMessages = {
  name: 'Wumpus',
  warning: 'Que cheiro horrível.',
  threat: 'Acorda com um encontrão ou um tiro errado. Pode mudar de sala, e come quem estiver na dele.',
  shifted: 'O wumpus se arrasta para outra sala.',
};

const classic: VariantMessages = {
  rules: [
    'Um wumpus dorme em algum lugar no escuro. Acertem nele e todos ganham.',
    'Vocês sentem o wumpus, os poços e os morcegos a uma sala de distância, mas não de que lado estão.',
    'Uma flecha torta atravessa até cinco salas. As flechas são de todos, e um tiro errado acorda a fera.',
  ],
  kinds: {
    quarry: wumpus,
    pit: {
      name: 'Poço',
      warning: 'Sopra um vento frio.',
      threat: 'Não tem fundo. Quem entra fica fora do jogo.',
      shifted: 'Os poços mudaram de lugar.',
    },
    bats: {
      name: 'Morcegos',
      warning: 'Os morcegos guincham.',
      threat: 'Levam você pelos ares para qualquer sala.',
      shifted: 'Os morcegos encontraram novos abrigos.',
    },
  },
  calm: 'Tudo calmo.',
  shoot: 'Atirar',
  ammunition: (count) => (count === 1 ? '1 flecha' : `${count} flechas`),
  seized: (name, room) => `Os morcegos levam ${name} da sala ${room}!`,
  bumped: (name, room) => `${name} esbarra no wumpus na sala ${room}!`,
  fell: {
    quarry: (name, room) => `O wumpus devora ${name} na sala ${room}.`,
    pit: (name, room) => `${name} cai no poço da sala ${room}.`,
    shot: (name, room) => `A flecha atinge ${name} na sala ${room}. Ups.`,
  },
  shot: (name, rooms) => `${name} dispara uma flecha: ${rooms}.`,
  hit: 'Em cheio no wumpus!',
  woke: 'O wumpus acorda. Pode ter mudado de sala.',
  headlines: {
    won: 'Acertaram no wumpus!',
    'no-hunters': 'Não resta nenhum caçador',
    'no-arrows': 'Acabaram as flechas',
    'no-light': 'As lanternas se apagam',
  },
  won: (room, round) => `A flecha o encontrou na sala ${room}, na rodada ${round}.`,
  lost: (room) => `O wumpus volta a dormir na sala ${room}.`,
};

const castle: VariantMessages = {
  ...classic,
  rules: [
    'Um wumpus tomou o castelo. Acertem nele e todos ganham. Quem entrar na sala dele é o jantar.',
    'Vocês sentem o wumpus, o ácido e os morcegos gigantes a uma sala de distância, mas não de que lado estão.',
    'Uma flecha só alcança a sala vizinha. As flechas são de todos, e um tiro errado acorda a fera.',
  ],
  kinds: {
    quarry: {
      ...wumpus,
      warning: 'Um fedor enche o salão.',
      threat: 'Come quem estiver na sala dele. Um tiro errado pode fazê-lo mudar de sala.',
    },
    bats: {
      name: 'Morcego gigante',
      warning: 'Batem asas enormes.',
      threat: 'Larga você em qualquer sala, e todos os morcegos mudam de lugar.',
      shifted: 'Os morcegos gigantes voam para outras vigas.',
    },
    pit: {
      name: 'Poço de ácido',
      warning: 'O ácido borbulha.',
      threat: 'Quem entra fica fora do jogo.',
      shifted: 'O ácido escorreu para outras salas.',
    },
  },
  calm: 'Silêncio nos salões.',
  seized: (name, room) => `Um morcego gigante arranca ${name} da sala ${room}!`,
  fell: { ...classic.fell, pit: (name, room) => `${name} escorrega para o ácido na sala ${room}. Tsss.` },
  lost: (room) => `O wumpus fica com o castelo e adormece na sala ${room}.`,
};

const superhack: VariantMessages = {
  rules: [
    'Um hacker lendário se esconde no nono andar. Acertem nele com uma torta de creme e todos ganham.',
    'Vocês sentem o hacker, as estrelas, os robôs e os novatos a uma sala de distância, mas não de que lado estão.',
    'Uma torta atravessa até cinco salas. A bandeja é de todos, e uma torta perdida alerta o hacker.',
  ],
  kinds: {
    quarry: {
      name: 'Superhack',
      warning: 'Cheira a pizza velha.',
      threat: 'Desperta com um encontrão ou uma torta perdida. Pode mudar de sala, e arrasa quem estiver na dele.',
      shifted: 'O superhack muda de terminal.',
    },
    pit: {
      name: 'Estrela',
      warning: 'Há perfume no ar.',
      threat: 'Você entra na fila dos autógrafos e esquece a caçada.',
      shifted: 'As estrelas desfilaram para outras salas.',
    },
    bats: {
      name: 'Robô',
      warning: 'Há um zumbido de robôs.',
      threat: 'Escolta você até outra sala qualquer.',
      shifted: 'Os robôs mudaram de posto.',
    },
    lusers: {
      name: 'Novatos',
      warning: 'Ronca a barriga dos novatos.',
      threat: 'Comem uma torta sempre que alguém entra.',
      shifted: 'Os novatos foram para outras salas.',
    },
  },
  calm: 'Só se ouvem as ventoinhas.',
  shoot: 'Lançar',
  ammunition: (count) => (count === 1 ? '1 torta' : `${count} tortas`),
  seized: (name, room) => `Sem crachá! Um robô expulsa ${name} da sala ${room}.`,
  bumped: (name, room) => `${name} tropeça no superhack na sala ${room}!`,
  fell: {
    quarry: (name, room) => `O superhack arrasa ${name} na sala ${room}, tudo em maiúsculas.`,
    pit: (name, room) => `${name} encontra uma estrela na sala ${room} e esquece a caçada.`,
    shot: (name, room) => `${name} leva a torta na cara na sala ${room} e vai para casa tomar banho.`,
  },
  shot: (name, rooms) => `${name} lança uma torta: ${rooms}.`,
  hit: 'Plaft! Em cheio no superhack!',
  woke: 'O superhack levanta os olhos. Pode ter mudado de sala.',
  headlines: {
    won: 'Torta na cara do superhack!',
    'no-hunters': 'Não resta nenhum caçador',
    'no-arrows': 'Acabaram as tortas',
    'no-light': 'O laboratório fecha por hoje',
  },
  won: (room, round) => `A torta o encontrou na sala ${room}, na rodada ${round}.`,
  lost: (room) => `O superhack continua a teclar na sala ${room}.`,
};

const descent: VariantMessages = {
  ...classic,
  rules: [
    'Acertem o wumpus de cada caverna para descer à seguinte. O óleo deve durar as três, e cada rodada gasta um pouco.',
    'Cada caçador sente só alguns perigos, a uma sala de distância. Quem cai é resgatado a partir da sala vizinha.',
    'Uma flecha atravessa até duas salas. O último wumpus vagueia e exige duas flechas na mesma rodada, a não ser que você cace sem companhia.',
  ],
  kinds: {
    ...classic.kinds,
    quarry: {
      ...wumpus,
      threat: 'Derruba quem estiver na sala dele. Um encontrão ou um tiro errado pode fazê-lo mudar de sala.',
    },
    pit: { ...(classic.kinds.pit as KindMessages), threat: 'Quem entra fica preso até ser resgatado ou escalar.' },
  },
  fell: { ...classic.fell, quarry: (name, room) => `O wumpus derruba ${name} na sala ${room}.` },
  headlines: { ...classic.headlines, won: 'Acertaram nos três!', 'no-light': 'O óleo acabou' },
};

export const variants: Readonly<Record<VariantName, VariantMessages>> = { classic, castle, superhack, descent };
