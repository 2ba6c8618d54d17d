import type { resultsMessages as english } from './en.ts';

export const resultsMessages: typeof english = {
  save: 'Desa els resultats',
  fileName: 'lantern-resultats',
  columns: {
    place: 'Posició',
    name: 'Nom',
    typedName: 'Nom escrit',
    team: 'Equip',
    points: 'Punts',
    matches: 'Partides',
    wins: 'Victòries',
    solved: 'Paraules encertades',
    missed: 'Paraules fallades',
    solvedCount: 'Nombre d’encertades',
    missedCount: 'Nombre de fallades',
  },
};
