import { levelWords } from './levels-pt.ts';
import type { lobbyWords as english } from './lobby-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colônia', rescue: 'Resgate', editor: 'Editor' };

export const lobbyWords: typeof english = {
  ruleSet: 'Regras',
  rules,
  how: {
    colony: 'Soltem lemmings na mesma caverna, joguem turnos e mudem as paredes para levá-los à saída.',
    rescue: 'Escolha uma habilidade e toque num lemming. Salve o suficiente antes que o tempo acabe.',
    editor: 'Pintem um mapa juntos e testem na hora. Guardem num arquivo para não o perder.',
  },
  replaces: 'Se você pintar este mapa, ele substituirá o que já foi pintado.',
  keepPainted: 'Continuar o nosso mapa',
  blank: 'Um mapa novo',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salve ${goal} de ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Níveis',
  level: (number, title) => `Nível ${number}: ${title}`,
  solvedLevel: (number, title) => `Nível ${number}: ${title}, resolvido`,
  options: {
    rules: { label: 'Regras', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automático', painted: 'O mapa que pintamos', blank: 'Um mapa novo', ...titles },
    },
    goal: { label: 'Lemmings a salvar' },
    crew: { label: 'Em grupo: repartir as habilidades' },
  },
};
