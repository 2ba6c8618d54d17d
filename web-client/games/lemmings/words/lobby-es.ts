import { levelWords } from './levels-es.ts';
import type { lobbyWords as english } from './lobby-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colonia', rescue: 'Rescate', editor: 'Editor' };

export const lobbyWords: typeof english = {
  ruleSet: 'Reglas',
  rules,
  how: {
    colony: 'Añade lemmings a una cueva compartida, juega turnos y mueve muros para guiarlos a la salida.',
    rescue: 'Elige una habilidad y toca un lemming. Lleva a casa a los suficientes antes de que se acabe el tiempo.',
    editor: 'Pinta un mapa en equipo y pruébalo al momento. Guárdalo como archivo para conservarlo.',
  },
  replaces: 'Si pintas este mapa, sustituirá al que ya estaba pintado.',
  keepPainted: 'Seguir con nuestro mapa',
  blank: 'Mapa nuevo',
  size: (cols, rows) => `${cols} × ${rows}`,
  goalOf: (goal, lemmings) => `Salva ${goal} de ${lemmings}`,
  time: (minutes, seconds) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Niveles',
  level: (number, title) => `Nivel ${number}: ${title}`,
  solvedLevel: (number, title) => `Nivel ${number}: ${title}, superado`,
  options: {
    rules: { label: 'Reglas', values: rules },
    map: {
      label: 'Mapa',
      values: { auto: 'Automático', painted: 'El mapa que pintamos', blank: 'Mapa nuevo', ...titles },
    },
    goal: { label: 'Lemmings que salvar' },
    crew: { label: 'Equipo: repartir las habilidades' },
  },
};
