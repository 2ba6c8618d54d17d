import type { messages as english } from './en.ts';

export const count = (number: number): string => number.toLocaleString('pt');
export const wordCount = (number: number): string => (number === 1 ? '1 palavra' : `${count(number)} palavras`);

export const messages: typeof english = {
  rankedBy: 'Por palavras acertadas, depois por tempo',
  blurb: 'Descubra a palavra, letra a letra, antes que o boneco fique completo.',
  brief: {
    goals: {
      together: 'Um de cada vez, descubram a palavra antes de seis erros.',
      race: 'Descubra a palavra antes dos outros. Com seis erros, você fica fora.',
      sprint: 'Descubra cada palavra depressa e com poucos erros. Elas ficam mais difíceis.',
      setter: 'Descubra as palavras dos outros e proponha uma que ninguém acerte.',
    },
    keys: 'Digite uma letra.',
    touch: 'Toque numa letra.',
  },
  seat: (seat) => `Jogador ${seat.replace('player', '')}`,
  bots: { normal: 'Sabichão', easy: 'Iniciante' },
  options: {
    mode: { label: 'Modo', values: { together: 'Juntos', race: 'Corrida', sprint: 'Arrancada', setter: 'Desafio' } },
    language: {
      label: 'Idioma das palavras',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Categoria',
      values: {
        all: 'Todas',
        animals: 'Animais',
        food: 'Comida',
        home: 'Casa',
        nature: 'Natureza',
        school: 'Escola',
        sports: 'Esportes e jogos',
        body: 'O corpo',
        clothes: 'Roupas',
        travel: 'Viagens',
        arts: 'Música e arte',
        jobs: 'Profissões',
        tales: 'Contos de fadas',
        science: 'Ciência',
        town: 'Cidade',
      },
    },
    rounds: { label: 'Palavras por partida' },
    seconds: { label: 'Segundos por jogada' },
  },
  refusals: {
    'guess-empty': () => 'Digite uma letra ou a palavra inteira.',
    'not-a-letter': ({ character }) => `${character} não é uma letra deste idioma.`,
    'one-letter': () => 'Isso é mais de uma letra. Tente uma de cada vez, ou a palavra inteira.',
    'letter-tried': ({ letter }) => `A letra ${letter} já foi tentada.`,
    'word-tried': () => 'Essa palavra já foi tentada.',
    'word-too-long': ({ limit }) => `Uma palavra tem no máximo ${limit} caracteres.`,
    'not-your-turn': () => 'É a vez de outra pessoa.',
    'not-guessing': () => 'Você não tem nenhuma palavra para adivinhar agora.',
    'not-setting': () => 'Não é a sua vez de propor uma palavra.',
    'entry-letter': ({ entry, line, character }) =>
      `Linha ${line}: "${entry}" tem ${character}, que não é uma letra deste idioma. Corrija ou escolha outro idioma.`,
    'entry-too-long': ({ entry, line, limit }) =>
      `Linha ${line}: "${entry}" tem mais de ${limit} caracteres. Ponha uma palavra por linha ou separe-as com vírgulas.`,
    'entry-separator': ({ entry, line }) =>
      `Linha ${line}: "${entry}" é uma só célula entre aspas com vírgula, ponto e vírgula, tabulação ou quebra de linha. Cada palavra deve ter a sua célula.`,
    'entry-no-letter': ({ entry, line }) => `Linha ${line}: "${entry}" não tem nenhuma letra para adivinhar.`,
    'list-empty': () => 'A lista não tem palavras. Ponha uma em cada linha.',
    'list-too-long': ({ limit }) => `Uma lista tem no máximo ${limit} palavras.`,
    'list-not-utf8': () => 'A lista não é um texto legível. Guarde-a de novo como UTF-8 ou, numa planilha, como .xlsx.',
    'list-too-large': ({ limit }) => `Esse arquivo é grande demais: o limite de uma lista é de ${limit} MiB.`,
    'list-bad-json': () =>
      'A lista começa como JSON, mas não é JSON válido. Veja se faltam aspas ou colchetes, ou se sobra uma vírgula.',
    'list-bad-workbook': () =>
      'O arquivo não é uma planilha legível. Guarde-o de novo como .xlsx sem senha, ou como CSV.',
    'list-workbook-too-large': () =>
      'A planilha tem conteúdo demais. Copie as palavras para uma nova ou guarde-a como CSV.',
    'no-such-category': ({ categories }) => `As categorias deste idioma são: ${categories}.`,
  },
  feats: {
    'last-chance': { title: 'Última chance', detail: () => 'Acertou sem poder errar mais' },
    'bold-guess': {
      title: 'O palpite mais ousado',
      detail: (hidden) => `Adivinhou a palavra com ${hidden} letras ocultas`,
    },
    quickest: { title: 'A palavra mais rápida', detail: (seconds) => `Acertou em ${seconds.toLocaleString('pt')} s` },
    stumper: { title: 'Palavra impossível', detail: (letters) => `Ninguém acertou a sua palavra de ${letters} letras` },
  },
  finalScores: 'Pontuação final',
  lastWord: (word) => `A última palavra era ${word}.`,

  round: (round, rounds) => `Palavra ${round} de ${rounds}`,
  seconds: (seconds) => `${seconds} s`,
  clue: (clue) => `Dica: ${clue}`,
  difficulty: (level, hardest) => `Dificuldade ${level} de ${hardest}`,
  status: {
    youSet: 'Pense numa palavra',
    setting: (name) => `${name} está pensando numa palavra`,
    yourTurn: 'Sua vez: escolha uma letra',
    turn: (name) => `É a vez de ${name}`,
    race: 'Corrida! Escolha as suas letras',
    scored: (points) => `Acertou! +${points}`,
    watchingRace: 'A corrida começou',
    finished: 'Acertou! Os outros ainda estão na corrida',
    out: 'Sem mais tentativas. Os outros ainda estão na corrida',
    solved: 'É essa!',
    hanged: 'Não foi desta vez',
    covered: 'As palavras ficam ocultas até todas as mesas terminarem',
    raceOver: 'A corrida acabou',
  },
  right: (name, guess) => `${name} tentou ${guess}: sim!`,
  wrong: (name, guess) => `${name} tentou ${guess}: não.`,
  setBy: (name) => `Proposta por ${name}`,

  mask: {
    blank: 'em branco',
    space: 'espaço',
    spelt: (characters) => `A palavra: ${characters.join(', ')}.`,
    told: (word) => `A palavra era ${word}.`,
  },
  figure: {
    drawn: (parts, all) => `Partes do boneco desenhadas: ${parts} de ${all}.`,
    solved: 'O boneco está livre e festeja.',
    hanged: 'O alçapão se abre, e o boneco diz “Tchau”.',
    says: { solved: 'Viva!', hanged: 'Tchau' },
  },
  letters: {
    title: 'Letras',
    hit: (letter) => `${letter}: está na palavra`,
    miss: (letter) => `${letter}: não está na palavra`,
    misses: 'Erros',
    left: (misses) => (misses === 1 ? 'Resta 1 erro' : `Restam ${misses} erros`),
    type: 'Digite uma letra',
  },
  guess: { field: 'A palavra inteira', send: 'Adivinhar' },
  secret: { field: 'Sua palavra secreta', show: 'Ver', send: 'Propor', draw: 'Sortear uma' },
  players: {
    title: 'Jogadores',
    away: 'ausente',
    you: 'Você',
    gained: (points) => `+${points}`,
    found: (found, letters) => `Letras descobertas: ${found} de ${letters}`,
    callouts: {
      'just-solved': 'Acabou de acertar!',
      solved: 'Acertou',
      out: 'Fora',
      'last-miss': 'Último erro!',
      close: 'Quase lá!',
    },
    place: (place) => `${place}º`,
  },

  lobby: {
    how: {
      together: ['Uma palavra e um boneco para todos.', 'Joga um de cada vez. Seis erros perdem a palavra.'],
      race: ['A mesma palavra, um boneco para cada um.', 'As suas letras são secretas. Quem acaba antes pontua mais.'],
      sprint: [
        'A mesma palavra para todos, com a categoria como dica.',
        'Rapidez e poucos erros dão pontos, e cada palavra é mais difícil.',
      ],
      setter: ['Um de cada vez propõe uma palavra aos outros.', 'Quem propõe pontua a cada erro deles.'],
    },
    builtIn: (number) => `${wordCount(number)} para sortear.`,
    own: (number) => `A lista de quem lidera a sala, em vez de uma categoria: ${wordCount(number)}.`,
    crowded: 'Com tanta gente, a vez demora a chegar. Numa corrida, todos jogam ao mesmo tempo.',
    race: 'Fazer corrida',
  },
  listNotLoaded: 'O editor de palavras não carregou. Recarregue a página.',
};
