import type { resultsMessages as english } from './en.ts';

export const resultsMessages: typeof english = {
  save: 'Guardar los resultados',
  fileName: 'lantern-resultados',
  columns: {
    place: 'Puesto',
    name: 'Nombre',
    typedName: 'Nombre escrito',
    team: 'Equipo',
    points: 'Puntos',
    matches: 'Partidas',
    wins: 'Victorias',
    solved: 'Palabras acertadas',
    missed: 'Palabras falladas',
    solvedCount: 'N.º de acertadas',
    missedCount: 'N.º de falladas',
  },
};
