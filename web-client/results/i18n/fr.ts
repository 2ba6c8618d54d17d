import type { resultsMessages as english } from './en.ts';

export const resultsMessages: typeof english = {
  save: 'Enregistrer les résultats',
  fileName: 'lantern-resultats',
  columns: {
    place: 'Place',
    name: 'Nom',
    typedName: 'Nom saisi',
    team: 'Équipe',
    points: 'Points',
    matches: 'Parties',
    wins: 'Victoires',
    solved: 'Mots trouvés',
    missed: 'Mots manqués',
    solvedCount: 'Nombre de mots trouvés',
    missedCount: 'Nombre de mots manqués',
  },
};
