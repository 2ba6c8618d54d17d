// A Pacman that takes the shortest way to a pellet, and will not step next to a ghost.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Bot {
  static final int[] DOWN = {0, 0, -1, 1}, ACROSS = {-1, 1, 0, 0};

  static int[] numbers(String line) {
    String[] words = line.split(" ");
    return new int[] {Integer.parseInt(words[0]), Integer.parseInt(words[1])};
  }

  static char choose(char[][] maze, int[] pacman, int[][] ghosts) {
    int rows = maze.length, cols = maze[0].length;
    // For each cell that has been seen, the first move of the way there.
    char[][] first = new char[rows][cols];
    first[pacman[0]][pacman[1]] = 'N';
    ArrayDeque<int[]> queue = new ArrayDeque<>();
    queue.add(pacman);
    while (!queue.isEmpty()) {
      int[] from = queue.remove();
      for (int way = 0; way < 4; way++) {
        int row = (from[0] + DOWN[way] + rows) % rows, col = (from[1] + ACROSS[way] + cols) % cols;
        boolean risky = false;
        for (int[] ghost : ghosts) risky |= Math.abs(row - ghost[0]) + Math.abs(col - ghost[1]) < 2;
        if (risky || first[row][col] != 0 || "#DH".indexOf(maze[row][col]) >= 0) continue;
        first[row][col] = from == pacman ? "LRUD".charAt(way) : first[from[0]][from[1]];
        if ("oO".indexOf(maze[row][col]) >= 0) return first[row][col];
        queue.add(new int[] {row, col});
      }
    }
    return 'N';
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    // The loop ends after one turn, unless the bot is run with --persistent.
    for (String size = in.readLine(); size != null; size = in.readLine()) {
      char[][] maze = new char[numbers(size)[0]][];
      for (int row = 0; row < maze.length; row++) maze[row] = in.readLine().toCharArray();
      int[] pacman = numbers(in.readLine());
      int[][] ghosts = new int[Integer.parseInt(in.readLine())][];
      for (int ghost = 0; ghost < ghosts.length; ghost++) ghosts[ghost] = numbers(in.readLine());
      int power = Integer.parseInt(in.readLine());
      String turn = in.readLine(), lives = in.readLine(), who = in.readLine(), last = in.readLine();
      System.out.println(choose(maze, pacman, power > 1 ? new int[0][] : ghosts));
      System.out.flush();
    }
  }
}
