import { expect, test } from 'vitest';
import { withoutWord } from '../../../../shared/games/hangman/hints.ts';
import { readList } from '../../../../shared/games/hangman/list-file.ts';

const wordsIn = ({ entries }) => entries.map(({ word }) => word).join();

test.each([
  ['en', 'Word,What it means\ncat,it purrs a lot\ndog,it barks at night\nfox,it hunts at night', 'CAT,DOG,FOX'],
  ['en', 'Word,Definition in English\ncat,purrs\ndog,barks', 'CAT,DOG'],
  ['fr', 'Indice pour les élèves;Mot à deviner\nil miaule;chat\nil aboie;chien', 'CHAT,CHIEN'],
  ['ru', 'Слово;Лексическое значение\nкот;ловит мышей в доме\nпёс;сторожит большой двор', 'КОТ,ПЁС'],
  ['ru', '№ п/п;Слово;Значение слова\n1;кот;ловит мышей\n2;пёс;сторожит двор', 'КОТ,ПЁС'],
  ['en', 'Spelling list,\ncat,a small furry pet\ndog,it barks at night\nfox,a red wild animal', 'CAT,DOG,FOX'],
  ['en', 'word processor,a machine for typing\nkettle,a pot that boils water', 'WORD PROCESSOR,KETTLE'],
])('a table in %s, %j, has the words %s, each with a clue', (language, text, words) => {
  const list = readList(text, language);
  expect([wordsIn(list), list.table.isAmbiguous, list.entries.every(({ clue }) => clue)]).toEqual([words, false, true]);
});

test.each([
  ['apple, banana\ncherry, apple\nkiwi, banana', 'APPLE,BANANA,CHERRY,KIWI'],
  ['name, date\nschool, class\npen, book', 'NAME,DATE,SCHOOL,CLASS,PEN,BOOK'],
  ['cat\ndog\nfox\n\nfront, back\nleft, right', 'CAT,DOG,FOX,FRONT,BACK,LEFT,RIGHT'],
  ['Birds: blue tit, barn owl\nFish: sea bass, red mullet', 'BLUE TIT,BARN OWL,SEA BASS,RED MULLET'],
  ['Birds: heron, finch\nFish: cod', 'HERON,FINCH,COD'],
])('%j loses no word', (text, words) => expect(wordsIn(readList(text, 'en'))).toBe(words));

test.each([
  ['CAT', 'Cats purr at the cathedral', '…s purr at the cathedral'],
  ['КОТ', 'Коты мурлычут', '…ы мурлычут'],
  ['TO SWIM', 'to go for a swim', 'to go for a …'],
])('the clue for %s hides it also with an ending, or in part', (word, clue, shown) => {
  expect(withoutWord(clue, word)).toBe(shown);
});
