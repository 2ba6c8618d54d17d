/* A hunter that explores from quiet rooms, backs away from hazards, and shoots when the wumpus is next door.
   C has no JSON reader, so it searches the line, in which there are no spaces between values. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char view[1 << 22];

/* What follows the first `text` in `from`, or NULL. */
static const char *after(const char *from, const char *text) {
  const char *found = strstr(from, text);
  return found ? found + strlen(text) : NULL;
}

/* The room's warnings, such as ["pit"] or null, or NULL if nobody has been there. */
static const char *warnings_in(int room) {
  char start[40];
  sprintf(start, "{\"room\":%d,\"warnings\":", room);
  return after(view, start);
}

static void choose(const char *seat) {
  char start[80];
  int tunnels[3], rooms[3], count = 0;
  sprintf(start, "{\"seat\":\"%.64s\"", seat);
  const char *me = after(after(view, "\"hunters\":["), start);
  sscanf(after(me, "\"tunnels\":["), "%d,%d,%d", &tunnels[0], &tunnels[1], &tunnels[2]);
  int turn = atoi(after(view, "\"round\":")), arrows = atoi(after(view, "\"arrows\":"));
  const char *warnings = warnings_in(atoi(after(me, "\"room\":")));
  int warned = warnings && warnings[1] == '"';
  const char *quarry = warned ? strstr(warnings, "\"quarry\"") : NULL;
  int smells = quarry && quarry < strchr(warnings, ']');
  for (int i = 0; i < 3; i++) {
    if (!warnings_in(tunnels[i]) == (smells || !warned)) rooms[count++] = tunnels[i];
  }
  /* Every fifth round it takes any tunnel, which gets it out of most dead ends. */
  int room = count == 0 || turn % 5 == 0 ? tunnels[turn % 3] : rooms[turn % count];
  if (smells && arrows > 0) printf("{\"type\":\"shoot\",\"path\":[%d]}\n", room);
  else printf("{\"type\":\"move\",\"room\":%d}\n", room);
}

int main(void) {
  const char *seat = getenv("LANTERN_SEAT");
  /* The loop ends after one turn, unless the bot is run with --persistent. */
  while (fgets(view, sizeof view, stdin)) {
    choose(seat ? seat : "player1");
    fflush(stdout);
  }
  return 0;
}
