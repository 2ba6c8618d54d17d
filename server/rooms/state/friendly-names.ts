/** The names that a room gives out in place of typed ones, such as "Brave Otter". */
import type { UiLanguage } from '../../../shared/languages.ts';
import type { Random } from '../../../shared/random.ts';

/** Lists of words, separated by spaces. No noun is a common insult in its language, and no adjective is about looks. */
interface Vocabulary {
  readonly masculine: string;
  readonly feminine: string;
  /** `masculine/feminine`, where the two differ. */
  readonly adjectives: string;
  readonly adjectiveFirst: boolean;
}

const VOCABULARIES: Readonly<Record<UiLanguage, Vocabulary>> = {
  en: {
    masculine: `Otter Panda Falcon Dolphin Koala Tiger Lion Lynx Eagle Owl Penguin Robin Dragon Phoenix Jaguar Puffin
      Heron Panther Squirrel Hedgehog Comet Star Maple Firefly`,
    feminine: '',
    adjectives: `Brave Clever Kind Merry Swift Wise Calm Curious Bright Bold Loyal Noble Nimble Cheerful Friendly Daring
      Cosmic Magic Lucky Mighty`,
    adjectiveFirst: true,
  },
  es: {
    masculine: 'Panda Halcón Delfín Koala Tigre León Lince Búho Pingüino Dragón Fénix Jaguar Colibrí Cometa Roble',
    feminine: 'Nutria Águila Pantera Ardilla Estrella Luna Golondrina Luciérnaga Gacela',
    adjectives: `Valiente Amable Alegre Veloz Sabio/Sabia Sereno/Serena Curioso/Curiosa Brillante Audaz Leal Noble Ágil
      Feliz Genial Cósmico/Cósmica Mágico/Mágica Ingenioso/Ingeniosa Intrépido/Intrépida Creativo/Creativa Tenaz`,
    adjectiveFirst: false,
  },
  ca: {
    masculine: 'Panda Falcó Dofí Coala Tigre Lleó Linx Esquirol Pingüí Drac Fènix Jaguar Colibrí Cometa Roure Eriçó',
    feminine: 'Llúdria Àguila Pantera Estrella Lluna Oreneta Gasela Alzina',
    adjectives: `Valent/Valenta Amable Alegre Veloç Savi/Sàvia Serè/Serena Curiós/Curiosa Brillant Audaç Lleial Noble Àgil
      Feliç Genial Còsmic/Còsmica Màgic/Màgica Enginyós/Enginyosa Intrèpid/Intrèpida Creatiu/Creativa Tenaç`,
    adjectiveFirst: false,
  },
  fr: {
    masculine: 'Panda Faucon Dauphin Koala Tigre Lion Lynx Aigle Hibou Dragon Phénix Jaguar Colibri Écureuil Hérisson',
    feminine: 'Loutre Panthère Étoile Comète Hirondelle Luciole Mésange Libellule Licorne',
    adjectives: `Courageux/Courageuse Aimable Joyeux/Joyeuse Rapide Sage Calme Curieux/Curieuse Brillant/Brillante
      Audacieux/Audacieuse Loyal/Loyale Agile Habile Génial/Géniale Cosmique Magique Ingénieux/Ingénieuse Intrépide
      Créatif/Créative Tenace Vaillant/Vaillante`,
    adjectiveFirst: false,
  },
  pt: {
    masculine: 'Panda Falcão Golfinho Coala Tigre Leão Lince Esquilo Pinguim Jaguar Colibri Cometa Tucano Leopardo',
    feminine: 'Lontra Águia Pantera Coruja Estrela Lua Andorinha Gaivota Arara Galáxia',
    adjectives: `Valente Gentil Alegre Veloz Sábio/Sábia Sereno/Serena Curioso/Curiosa Brilhante Audaz Leal Nobre Ágil
      Feliz Genial Cósmico/Cósmica Mágico/Mágica Engenhoso/Engenhosa Corajoso/Corajosa Criativo/Criativa Tenaz`,
    adjectiveFirst: false,
  },
  ru: {
    masculine: 'Сокол Дельфин Тигр Лев Орёл Филин Пингвин Дракон Феникс Ягуар Барс Ёжик Енот Снегирь Журавль',
    feminine: 'Панда Рысь Пантера Белка Звезда Комета Ласточка Сова Чайка',
    adjectives: `Смелый/Смелая Добрый/Добрая Весёлый/Весёлая Быстрый/Быстрая Мудрый/Мудрая Спокойный/Спокойная Умный/Умная
      Яркий/Яркая Отважный/Отважная Верный/Верная Ловкий/Ловкая Зоркий/Зоркая Храбрый/Храбрая Бодрый/Бодрая
      Волшебный/Волшебная Солнечный/Солнечная Честный/Честная Находчивый/Находчивая Могучий/Могучая Удачливый/Удачливая`,
    adjectiveFirst: true,
  },
};

/** Each language has 480 names. Once all are taken, they get a number. */
export function friendlyName(random: Random, language: UiLanguage, isTaken: (name: string) => boolean): string {
  const names = random.shuffled(namesIn(VOCABULARIES[language]));
  for (let lap = 1; ; lap++) {
    const free = names.map((name) => (lap === 1 ? name : `${name} ${lap}`)).find((name) => !isTaken(name));
    if (free) return free;
  }
}

function namesIn({ masculine, feminine, adjectives, adjectiveFirst }: Vocabulary): string[] {
  const wordsOf = (list: string): string[] => list.match(/\S+/g) ?? [];
  const named = (nouns: string, adjective: string): string[] =>
    wordsOf(nouns).map((noun) => (adjectiveFirst ? `${adjective} ${noun}` : `${noun} ${adjective}`));
  return wordsOf(adjectives).flatMap((forms) => {
    const [forMasculine = '', forFeminine = forMasculine] = forms.split('/');
    return [...named(masculine, forMasculine), ...named(feminine, forFeminine)];
  });
}
