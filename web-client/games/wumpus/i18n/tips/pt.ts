import type { tips as english } from './en.ts';

const any = new Intl.ListFormat('pt', { type: 'disjunction' });

export const tips: typeof english = {
  dismiss: 'OK',
  lessons: {
    move: (room) => `Você está na sala ${room}. Escolha uma sala com anel pontilhado para ir até lá.`,
    together: 'A rodada acontece quando todos escolhem. As setas coloridas mostram os planos.',
    warning: (kind, rooms) => `Um aviso! ${kind}: na sala ${any.format(rooms.map(String))}. Não se sabe em qual.`,
    located: (kind, room) => `Um aviso! ${kind}: na sala ${room}, pois as outras duas estão descartadas.`,
    aim: (quarry, room) => `${quarry}: ao lado da sala ${room}! Descubra onde e use Mirar.`,
    hint: 'Não sabe para onde ir? A dica mostra o risco de cada sala.',
    senses: 'Você não sente tudo. Um “?” numa sala pede o sentido de outra pessoa.',
    oil: 'Cada rodada gasta óleo, e ele deve durar três cavernas. Pegue frascos e flechas.',
    haul: (oil) => `Alguém caiu! Fique ao lado e escolha a sala para resgatar, por ${oil} de óleo.`,
    down: (haul, climb) => `Você segue no jogo. Um resgate custa ${haul} de óleo, e sair por conta própria, ${climb}.`,
    volley: 'Este wumpus exige duas flechas na mesma rodada. Combinem uma sala e atirem juntos.',
    tracks: (room) => `Ele acabou de sair da sala ${room}: está atrás de uma das três pegadas.`,
  },
};
