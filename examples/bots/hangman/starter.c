/* A Hangman player that tries common letters first, and then the rest of the alphabet.
   C has no JSON reader, so it searches the line, in which there are no spaces between values. */
#include <stdio.h>
#include <string.h>

static char view[1 << 20];

/* Whether the list that begins with `key` holds `letter`, which is in quotes. */
static int holds(const char *key, const char *letter) {
  const char *list = strstr(view, key);
  const char *found = strstr(list + strlen(key), letter);
  return found && found < strchr(list, ']');
}

/* Guesses the first untried letter of a list such as "A","B"], and returns whether there was one. */
static int guess_from(const char *list) {
  char inner[8], letter[10];
  int length;
  for (; sscanf(list, "\"%7[^\"]\"%n", inner, &length) == 1; list += length + 1) {
    sprintf(letter, "\"%s\"", inner);
    if (holds("\"alphabet\":[", letter) && !holds("\"hits\":[", letter) && !holds("\"misses\":[", letter)) {
      printf("{\"type\":\"guess\",\"letter\":%s}\n", letter);
      return 1;
    }
  }
  return 0;
}

int main(void) {
  const char *common = "\"E\",\"A\",\"I\",\"O\",\"N\",\"R\",\"T\",\"S\",\"L\",\"U\"]";
  /* The loop ends after one turn, unless the bot is run with --persistent. */
  while (fgets(view, sizeof view, stdin)) {
    if (strstr(view, "\"stage\":\"setting\"")) puts("{\"type\":\"set\",\"word\":null}");
    else if (!guess_from(common)) guess_from(strchr(strstr(view, "\"alphabet\":["), '[') + 1);
    fflush(stdout);
  }
  return 0;
}
