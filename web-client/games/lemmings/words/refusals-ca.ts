import type { refusals as english } from '../../../../shared/games/lemmings/refusals.ts';

type At = { line: number; column: number };
const at = ({ line, column }: At): string => `Línia ${line}, columna ${column}:`;

export const refusals: typeof english = {
  'map-empty': () =>
    'Aquí no hi ha cap mapa. Dibuixa’n un amb # per a les parets, un forat a la fila de dalt per entrar-hi i una O de sortida.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} un mapa té com a màxim ${cols} columnes i ${rows} files. Retalla’l.`,
  'map-character': ({ character, ...place }) =>
    `${at(place)} ${character} no forma part d’un mapa. Fes servir # (paret), un espai o . (buit), O (sortida), I (entrada), X, ~ o ^.`,
  'map-tab': (place) => `${at(place)} una tabulació no té una amplada fixa. Canvia-la per espais.`,
  'map-not-utf8': (place) => `${at(place)} això no és text UTF-8. Torna a desar el fitxer com a UTF-8.`,
  'map-no-exit': (place) => `${at(place)} el mapa no té sortida. Posa una O aquí o on vulguis.`,
  'map-no-entrance': (place) =>
    `${at(place)} el mapa no té entrada. Deixa un forat en aquesta fila de dalt o posa-hi una I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} aquesta és la segona entrada, després de la de la línia ${first}. Treu-ne una.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} necessita un nombre enter entre 1 i ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} indica el temps en segons, o com a 2:30, fins a ${most} minuts.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} escriu les habilitats així: «digger 2, builder 5», com a màxim ${most} de cada. Són: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} l’objectiu supera el nombre de lemmings (${lemmings}). Abaixa’l o apuja «lemmings».`,
  'no-such-map': ({ maps }) => `Cap mapa no es diu així. Hi ha aquests: ${maps}.`,
  'nothing-painted': () => 'En aquesta sala encara no s’ha pintat res. Obre primer l’editor.',
  'needs-exit': () => 'El mapa encara no té sortida. Pinta’n una.',
  'goal-too-high': ({ lemmings }) => `L’objectiu no pot superar el nombre de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `«${input}» no forma part de les regles «${rules}».`,
  'off-map': () => 'Això és fora del mapa.',
  'entrance-taken': () => 'Encara hi ha un lemming a l’entrada. Juga un torn abans.',
  'colony-full': ({ limit }) => `Una colònia té com a màxim ${limit} lemmings en joc.`,
  'cell-taken': () => 'No es pot posar una paret on hi ha un lemming, l’entrada o una sortida.',
  'no-wall': () => 'Aquí no hi ha cap paret, sinó un lemming, l’entrada o una sortida.',
  'no-such-lemming': () => 'Aquest lemming encara no ha sortit.',
  gone: () => 'Aquest lemming ja no hi és.',
  already: () => 'Aquest lemming ja té aquesta habilitat.',
  busy: () => 'Ara aquest lemming no pot rebre aquesta habilitat.',
  steel: () => 'Hi ha acer pel mig.',
  'picked-first': () => 'Algú ha triat aquest lemming abans que tu.',
  'none-left': () => 'Ja no en queda cap.',
  'not-in-hand': () => 'Aquesta habilitat la té algú altre de l’equip.',
  'too-slow': ({ slowest }) => `En aquest nivell surt un lemming almenys cada ${slowest} tics.`,
  halted: () => 'Aquest rescat s’ha aturat. Recula, reinicia o abandona.',
  voting: () => 'L’equip està votant.',
  'no-vote': () => 'No hi ha res per votar.',
  'no-rewind': () => 'No es pot tornar a aquest moment.',
  'no-hint': () => 'No hi ha cap més pas per mostrar.',
  'stroke-too-long': ({ limit }) => `Un traç cobreix com a màxim ${limit} caselles. Pinta’l a trossos.`,
  'nothing-to-undo': () => 'No hi ha res per desfer.',
  'cuts-entrance': () => 'L’entrada quedaria fora. Mou-la abans.',
};
