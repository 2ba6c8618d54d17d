import { levelWords } from './levels-ca.ts';
import type { lobbyWords as english } from './lobby-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colònia', rescue: 'Rescat', editor: 'Editor' };

export const lobbyWords: typeof english = {
  ruleSet: 'Regles',
  rules,
  how: {
    colony: 'Afegiu lemmings a una cova compartida, jugueu torns i moveu parets per fer-los sortir.',
    rescue: 'Tria una habilitat i toca un lemming. Porta’n prou a casa abans que s’acabi el temps.',
    editor: 'Pinteu un mapa en equip i proveu-lo a l’instant. Deseu-lo en un fitxer per conservar-lo.',
  },
  replaces: 'Si pintes aquest mapa, substituirà el que ja hi havia pintat.',
  keepPainted: 'Continua amb el nostre mapa',
  blank: 'Un mapa nou',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salva’n ${goal}/${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Nivells',
  level: (number, title) => `Nivell ${number}: ${title}`,
  solvedLevel: (number, title) => `Nivell ${number}: ${title}, superat`,
  options: {
    rules: { label: 'Regles', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automàtic', painted: 'El que hem pintat', blank: 'Un mapa nou', ...titles },
    },
    goal: { label: 'Lemmings que cal salvar' },
    crew: { label: 'Equip: reparteix les habilitats' },
  },
};
