/* A Pacman that takes the shortest way to a pellet, and will not step next to a ghost. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int row, col; char first; } Cell;

static const int DOWN[] = {0, 0, -1, 1}, ACROSS[] = {-1, 1, 0, 0};
static char maze[128][129];
static Cell queue[128 * 128], ghosts[32];
static int rows, cols;

static char choose(Cell pacman, int dangerous) {
  int count = 0;
  queue[count++] = pacman;
  maze[pacman.row][pacman.col] = '#'; /* A cell that has been seen is walled up. */
  for (int next = 0; next < count; next++) {
    for (int way = 0; way < 4; way++) {
      Cell from = queue[next];
      Cell cell = {(from.row + DOWN[way] + rows) % rows, (from.col + ACROSS[way] + cols) % cols,
                   next == 0 ? "LRUD"[way] : from.first};
      int risky = 0;
      for (int ghost = 0; ghost < dangerous; ghost++)
        risky |= abs(cell.row - ghosts[ghost].row) + abs(cell.col - ghosts[ghost].col) < 2;
      if (risky || strchr("#DH", maze[cell.row][cell.col])) continue;
      if (strchr("oO", maze[cell.row][cell.col])) return cell.first;
      maze[cell.row][cell.col] = '#';
      queue[count++] = cell;
    }
  }
  return 'N';
}

int main(void) {
  /* The loop ends after one turn, unless the bot is run with --persistent. */
  while (scanf("%d %d", &rows, &cols) == 2) {
    Cell pacman = {0, 0, 'N'};
    int count, power, turn, lives, who;
    char last;
    for (int row = 0; row < rows; row++) scanf("%128s", maze[row]);
    scanf("%d %d %d", &pacman.row, &pacman.col, &count);
    for (int ghost = 0; ghost < count; ghost++) scanf("%d %d", &ghosts[ghost].row, &ghosts[ghost].col);
    scanf("%d %d %d %d %c", &power, &turn, &lives, &who, &last);
    printf("%c\n", choose(pacman, power > 1 ? 0 : count));
    fflush(stdout);
  }
  return 0;
}
