import type { descent as english } from './en.ts';

const all = new Intl.ListFormat('pt', { type: 'conjunction' });

export const descent: typeof english = {
  goal: 'Três cavernas, três wumpus, uma só reserva de óleo. Cada um sente uma coisa diferente: conversem.',
  rankedBy:
    'Primeiro quem vence, por menos rodadas. Os outros: 100 × a caverna alcançada, menos as rodadas até ela (na 1, salas exploradas). As flechas desempatam.',
  caves: { grotto: 'Gruta do Musgo', lake: 'Lago Gelado', furnace: 'A Fornalha' },
  depth: (depth, depths) => `Caverna ${depth} de ${depths}`,
  reached: (depth, depths) => `Vocês chegaram à caverna ${depth} de ${depths}.`,
  oil: (oil) => `Óleo: ${oil}`,
  youSense: { quarry: 'Seu sentido: wumpus', pit: 'Seu sentido: poços', bats: 'Seu sentido: morcegos' },
  yourSenses: 'Seus sentidos',
  senses: (kinds) => `Sente: ${all.format(kinds)}`,
  readings: { near: 'ao lado!', clear: 'não há', unknown: 'não se sabe' },
  nothing: { quarry: 'Sem cheiro.', pit: 'Sem vento.', bats: 'Sem guinchos.' },
  down: 'pede ajuda',
  hauls: (room) => `resgata na ${room}`,
  needs: (arrows) => (arrows === 1 ? 'Basta uma flecha' : 'São precisas duas flechas na mesma rodada'),
  roamsNow: 'Anda após a rodada',
  rests: 'Descansa nesta rodada',
  offers: { haul: 'Resgatar', shoot: 'Atirar junto' },
  prompts: {
    aim: (reach) => `Escolha o alvo, a até ${reach} salas.`,
    haul: (name, room) => `${name} caiu na sala ${room}.`,
    shoot: (name, room) => `${name} mira na sala ${room}.`,
    flask: (room, steps) => `Pouco óleo! Há um frasco na sala ${room}. Passos: ${steps}.`,
    noFlask: 'Pouco óleo e nenhum frasco ao seu alcance. Ache o wumpus!',
    alone: 'Uma flecha não basta. Peça outra!',
    down: (rounds) => `Você caiu. Peça ajuda! Rodadas para sair por conta própria: ${rounds}.`,
  },
  room: {
    fallen: (names) => `No chão: ${all.format(names)}.`,
    loot: { oil: (amount) => `Óleo: +${amount}.`, arrows: (amount) => `Flechas: +${amount}.` },
    tracks: 'O wumpus acabou de sair.',
    unsensed: (kind) => `Não se sabe: ${kind}.`,
  },
  log: {
    descended: (cave) => `Para baixo: ${cave}.`,
    found: {
      oil: (name, amount) => `${name} encontra óleo: +${amount}.`,
      arrows: (name, amount) => `${name} repõe as flechas: +${amount}.`,
    },
    hauled: (name, fallen, oil) => `${name} resgata ${fallen}. Óleo: −${oil}.`,
    climbed: (name, room, oil) => `${name} rasteja até a sala ${room}. Óleo: −${oil}.`,
    rationed: (oil) => `Uma equipe maior enche mais lanternas. Óleo: −${oil}.`,
    shrugged: 'Uma flecha sozinha só o irrita.',
    roamed: (room) => `O wumpus sai da sala ${room} pisando forte.`,
  },
  legend: {
    unsensed: 'Ainda falta este sentido aqui',
    oil: 'Óleo: cada rodada gasta um',
    fallen: 'Resgate a partir da sala vizinha',
    tracks: 'O último wumpus tomou um destes caminhos',
  },
};
