import type { drawingMessages as english } from './en.ts';

export const drawingMessages: typeof english = {
  reading: 'Lendo o arquivo…',
  unreadable: 'Não foi possível ler esse arquivo. Salve-o como .txt ou .csv, ou cole o texto.',
  tooLarge: (kibibytes) => `É grande demais: o limite é de ${kibibytes} KiB.`,
  notices: {
    title: ({ line, text }) => `A linha ${line}, "${text}", foi tomada como título.`,
    skipped: ({ line, text }) => `A linha ${line}, "${text}", não é parte do desenho nem um ajuste, e ficou de fora.`,
    'more-skipped': ({ count, line }) => `Mais linhas ficaram de fora do mesmo modo (${count}), até a linha ${line}.`,
    indented: () =>
      'Os espaços no início de cada linha foram tomados como recuo. Escreva pontos se forem casas vazias.',
    sheet: ({ name }) => `Só a primeira planilha, "${name}", foi lida.`,
    dots: ({ count }) => `Os pontos (${count}) foram lidos como chão vazio, mas talvez sejam bolinhas.`,
  },
  readDots: 'Ler os pontos como bolinhas',
  legend: {
    title: 'O que significam estes caracteres?',
    standsFor: (character) => `${character} significa`,
    where: (count, line) => (count === 1 ? `na linha ${line}` : `${count} vezes, desde a linha ${line}`),
    empty: 'Vazio',
    stillWrong: 'Com estas respostas:',
    discard: 'Deixar',
    use: 'Usar assim',
  },
};
