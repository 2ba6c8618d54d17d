import type { lobbyMessages as english } from './en.ts';

const figure = (value: number): string => value.toLocaleString('pt');
const at = ({ line, column }: { line: number; column: number }): string => `Linha ${line}, coluna ${column}`;

export const lobbyMessages: typeof english = {
  refusals: {
    'maze-empty': () => 'O labirinto não tem linhas.',
    'maze-too-large': (details) =>
      `${at(details)}: um labirinto tem no máximo ${details.rows} linhas e ${details.cols} colunas.`,
    'maze-row-count': (details) =>
      `${at(details)}: o número de linhas indicado é ${details.expected}, mas o labirinto tem ${details.found}.`,
    'maze-column-count': ({ expected, found, ...place }) =>
      `${at(place)}: o número de colunas indicado é ${expected}, mas o labirinto tem ${found}.`,
    'maze-note': ({ text, ...place }) =>
      `${at(place)}: "${text}" não faz parte de um labirinto. Passe isso para uma linha acima do labirinto ou apague.`,
    'maze-row-width': (details) =>
      `${at(details)}: esta linha tem largura ${details.found}, mas a do labirinto é ${details.expected}.`,
    'maze-blank-row': (details) =>
      `${at(details)}: esta linha de espaços pode ser parte do labirinto ou estar em branco. Escreva-a com pontos ou apague-a.`,
    'maze-unknown-character': (details) =>
      `${at(details)}: "${details.character}" não faz parte de um labirinto. Use um espaço ou um destes: ${details.known}`,
    'maze-no-start': (details) => `${at(details)}: o labirinto que começa aqui não tem o P de onde parte o Pacman.`,
    'maze-two-starts': (details) => `${at(details)}: este é um segundo P, e o Pacman só tem um ponto de partida.`,
    'maze-no-pellet': (details) => `${at(details)}: o labirinto que começa aqui não tem nenhuma bolinha.`,
    'no-such-maze': ({ mazes }) => `Nenhum labirinto do jogo tem esse nome. Existem estes: ${mazes}.`,
    'too-many-ghosts': ({ ghosts, homes }) =>
      `Há mais fantasmas (${ghosts}) do que casas para eles neste labirinto (${homes}).`,
    'no-ghosts': () => 'Estas regras precisam de pelo menos um fantasma e de um labirinto com uma casa para ele.',
    'wrong-turn': ({ sent, turn }) => `Essa jogada é para o turno ${sent}, mas estamos no turno ${turn}.`,
  },
  turnEarly: 'Vire antes da hora para entrar na próxima esquina.',
  unreachable: ({ count, row, col }) =>
    count === 1
      ? `O Pacman não pode vencer: a bolinha marcada (linha ${row + 1}, coluna ${col + 1}) está fora de alcance.`
      : `O Pacman não pode vencer: ${figure(count)} bolinhas estão fora de alcance. A primeira está marcada (linha ${row + 1}, coluna ${col + 1}).`,
  suggestion: 'Com tanta gente, experimente o Versus: todos podem ser o Pacman.',
  playVersus: 'Mudar para Versus',
  tiles: {
    '#': 'Parede',
    '.': 'Chão',
    o: 'Bolinha',
    O: 'Bola grande',
    D: 'Porta',
    H: 'Casa de fantasma',
    G: 'Fantasma no chão',
    P: 'Partida do Pacman',
  },
  painter: {
    open: 'Pintar um labirinto…',
    resume: 'Continuar pintando…',
    title: 'Pinte um labirinto',
    fresh: 'Novo',
    chosen: 'O escolhido',
    close: 'Fechar',
    width: 'Largura',
    height: 'Altura',
    zoomOut: 'Afastar',
    zoomIn: 'Aproximar',
    tools: 'Ferramentas',
    move: 'Mover',
    mirror: 'Espelho',
    undo: 'Desfazer',
    save: 'Salvar arquivo',
    use: 'Usar',
    playable: 'O labirinto está pronto para jogar.',
    keys: 'No labirinto, as setas movem e Espaço pinta. Shift e uma seta pintam uma linha.',
    brushes: { '#': 'Parede', '.': 'Chão', o: 'Bolinha', O: 'Grande', D: 'Porta', H: 'Casa', P: 'Partida' },
    lacks: {
      start: 'O Pacman não tem partida. Escolha Partida e toque numa casa.',
      pellet: 'O labirinto precisa de pelo menos uma bolinha.',
      home: 'Estas regras precisam de uma casa para um fantasma.',
    },
    unreachable: (count) => `O Pacman não alcança as bolinhas marcadas (${count}) e não pode vencer.`,
    cell: (row, col, tile) => `Linha ${row}, coluna ${col}: ${tile}`,
  },
  rebind: {
    set: (place: number): string => `Grupo ${place}`,
    key: (direction: string, label: string): string => `${direction}: ${label}`,
    choose: 'Escolha uma tecla para mudá-la.',
    press: 'Aperte a tecla que quiser, ou Esc para manter esta.',
    reserved: 'A página precisa dessa tecla. Tente outra.',
    swapped: (label: string, other: string): string => `${label} já estava em uso e trocou de lugar com ${other}.`,
    reset: 'Redefinir',
    done: 'Pronto',
  },
};
