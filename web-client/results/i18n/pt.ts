import type { resultsMessages as english } from './en.ts';

export const resultsMessages: typeof english = {
  save: 'Salvar os resultados',
  fileName: 'lantern-resultados',
  columns: {
    place: 'Posição',
    name: 'Nome',
    typedName: 'Nome digitado',
    team: 'Equipe',
    points: 'Pontos',
    matches: 'Partidas',
    wins: 'Vitórias',
    solved: 'Palavras acertadas',
    missed: 'Palavras erradas',
    solvedCount: 'N.º de acertadas',
    missedCount: 'N.º de erradas',
  },
};
