import type { words as english } from './en.ts';

const at = ({ line, column }: { line: number; column: number }): string => `Linha ${line}, coluna ${column}:`;
const TILES = '# para parede, um espaço ou . para vazio, O para uma saída, I para a entrada, X, ~ ou ^';

export const refusals: typeof english.refusals = {
  'map-empty': () =>
    'Não há nenhum mapa aqui. Desenhe um com # nas paredes, uma abertura na linha de cima para entrar e O na saída.',
  'map-too-large': ({ rows, cols, ...place }) =>
    `${at(place)} um mapa tem no máximo ${cols} colunas e ${rows} linhas. Reduza-o a esse tamanho.`,
  'map-character': ({ character, ...place }) => `${at(place)} ${character} não faz parte de um mapa. Use ${TILES}.`,
  'map-tab': (place) => `${at(place)} uma tabulação não tem largura fixa. Troque-a por espaços.`,
  'map-not-utf8': (place) => `${at(place)} isto não é texto UTF-8. Guarde o arquivo de novo como UTF-8.`,
  'map-no-exit': (place) => `${at(place)} o mapa não tem saída. Ponha um O aqui ou em qualquer outro lugar.`,
  'map-no-entrance': (place) =>
    `${at(place)} o mapa não tem entrada. Deixe uma abertura nesta linha de cima ou ponha um I.`,
  'map-two-entrances': ({ first, ...place }) =>
    `${at(place)} esta é uma segunda entrada, depois da que está na linha ${first}. Remova uma delas.`,
  'map-number': ({ key, most, ...place }) => `${at(place)} ${key} precisa de um número inteiro de 1 a ${most}.`,
  'map-time': ({ most, ...place }) => `${at(place)} indique o tempo em segundos, ou como 2:30, até ${most} minutos.`,
  'map-skills': ({ skills, most, ...place }) =>
    `${at(place)} liste as habilidades como em "digger 2, builder 5", no máximo ${most} de cada. São estas: ${skills}.`,
  'map-goal': ({ lemmings, ...place }) =>
    `${at(place)} a meta é maior que o número de lemmings (${lemmings}). Reduza-a ou aumente "lemmings".`,
  'no-such-map': ({ maps }) => `Nenhum mapa tem esse nome. Existem estes: ${maps}.`,
  'nothing-painted': () => 'Ainda não foi pintado nada nesta sala. Abra o editor primeiro.',
  'needs-exit': () => 'O mapa ainda não tem saída. Pinte uma primeiro.',
  'goal-too-high': ({ lemmings }) => `A meta não pode ser maior que o número de lemmings (${lemmings}).`,
  'other-rules': ({ input, rules }) => `"${input}" não faz parte das regras "${rules}".`,
  'off-map': () => 'Isso fica fora do mapa.',
  'entrance-taken': () => 'Ainda há um lemming na entrada. Jogue um turno primeiro.',
  'colony-full': ({ limit }) => `Uma colônia tem no máximo ${limit} lemmings em jogo.`,
  'cell-taken': () => 'Não cabe uma parede onde há um lemming, a entrada ou uma saída.',
  'no-wall': () => 'Aí não há parede, e sim um lemming, a entrada ou uma saída.',
  'no-such-lemming': () => 'Esse lemming ainda não apareceu.',
  gone: () => 'Esse lemming já se foi.',
  already: () => 'Esse lemming já tem essa habilidade.',
  busy: () => 'Esse lemming não pode receber essa habilidade agora.',
  steel: () => 'Há aço no caminho.',
  'picked-first': () => 'Outra pessoa escolheu esse lemming primeiro.',
  'none-left': () => 'Essa habilidade acabou.',
  'not-in-hand': () => 'Essa habilidade está com outra pessoa do grupo.',
  'too-slow': ({ slowest }) => `Este nível solta pelo menos um lemming a cada ${slowest} tiques.`,
  halted: () => 'Este resgate parou. Recue, reinicie ou desista.',
  voting: () => 'Há uma votação em curso.',
  'no-vote': () => 'Não há nada para votar.',
  'no-rewind': () => 'Não é possível voltar a esse momento.',
  'no-hint': () => 'Não há um próximo passo para mostrar.',
  'stroke-too-long': ({ limit }) => `Um traço cobre no máximo ${limit} casas. Pinte por partes.`,
  'nothing-to-undo': () => 'Não há nada para desfazer.',
  'cuts-entrance': () => 'Isso deixaria a entrada de fora. Mova-a primeiro.',
};
