// A Pacman that takes the shortest way to a pellet, and will not step next to a ghost.
import { createInterface } from 'node:readline';

const STEPS = { L: [0, -1], R: [0, 1], U: [-1, 0], D: [1, 0] };

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const line = async () => (await lines.next()).value;
const numbers = async () => (await line())?.split(' ').map(Number);
const several = (count, read) => Promise.all(Array.from({ length: count }, read));

function choose(maze, pacman, ghosts) {
  const queue = [[...pacman, '']];
  const seen = new Set([String(pacman)]);
  for (const [row, col, way] of queue) {
    if ('oO'.includes(maze[row][col])) return way[0];
    for (const [letter, [down, across]] of Object.entries(STEPS)) {
      const cell = [(row + down + maze.length) % maze.length, (col + across + maze[0].length) % maze[0].length];
      const risky = ghosts.some((ghost) => Math.abs(cell[0] - ghost[0]) + Math.abs(cell[1] - ghost[1]) < 2);
      if (seen.has(String(cell)) || '#DH'.includes(maze[cell[0]][cell[1]]) || risky) continue;
      seen.add(String(cell));
      queue.push([...cell, way + letter]);
    }
  }
  return 'N';
}

// The loop ends after one turn, unless the bot is run with --persistent.
for (let size = await numbers(); size; size = await numbers()) {
  const maze = await several(size[0], line);
  const pacman = await numbers();
  const ghosts = await several(Number(await line()), numbers);
  // After the power come the turn, the lives, who you are and your last letter.
  const [power] = await several(5, line);
  console.log(choose(maze, pacman, Number(power) > 1 ? [] : ghosts));
}
