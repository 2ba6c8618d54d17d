import { levelWords } from './levels-fr.ts';
import type { lobbyWords as english } from './lobby-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colonie', rescue: 'Sauvetage', editor: 'Éditeur' };

export const lobbyWords: typeof english = {
  ruleSet: 'Règles',
  rules,
  how: {
    colony: 'Ajoutez des lemmings dans une même grotte, jouez des tours et déplacez les murs pour les faire sortir.',
    rescue: 'Choisis un talent et touche un lemming. Ramènes-en assez avant la fin du temps.',
    editor: 'Peignez une carte ensemble et essayez-la aussitôt. Exportez-la pour la garder.',
  },
  replaces: 'Si tu modifies cette carte, elle remplacera celle déjà dessinée.',
  keepPainted: 'Reprendre notre carte',
  blank: 'Nouvelle carte',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `${goal} à sauver sur ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Niveaux',
  level: (number, title) => `Niveau ${number}\u00a0: ${title}`,
  solvedLevel: (number, title) => `Niveau ${number}\u00a0: ${title}, réussi`,
  options: {
    rules: { label: 'Règles', values: rules },
    map: {
      label: 'Carte',
      values: { auto: 'Automatique', painted: 'Notre carte', blank: 'Nouvelle carte', ...titles },
    },
    goal: { label: 'Lemmings à sauver' },
    crew: { label: 'Équipe\u00a0: répartir les talents' },
  },
};
