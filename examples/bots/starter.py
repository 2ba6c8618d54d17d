"""A Pacman that takes the shortest way to a pellet, and will not step next to a ghost."""
import sys
from collections import deque

STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def numbers():
    return tuple(map(int, sys.stdin.readline().split()))


def choose(maze, pacman, ghosts):
    queue, seen = deque([(pacman, "")]), {pacman}
    while queue:
        (row, col), way = queue.popleft()
        if maze[row][col] in "oO":
            return way[0]
        for letter, (down, across) in STEPS.items():
            cell = ((row + down) % len(maze), (col + across) % len(maze[0]))
            risky = any(abs(cell[0] - ghost[0]) + abs(cell[1] - ghost[1]) < 2 for ghost in ghosts)
            if cell not in seen and maze[cell[0]][cell[1]] not in "#DH" and not risky:
                seen.add(cell)
                queue.append((cell, way + letter))
    return "N"


# The loop ends after one turn, unless the bot is run with --persistent.
while size := numbers():
    maze = [sys.stdin.readline().strip() for _ in range(size[0])]
    pacman = numbers()
    ghosts = [numbers() for _ in range(numbers()[0])]
    power, turn, lives, who, last = (sys.stdin.readline().strip() for _ in range(5))
    print(choose(maze, pacman, [] if int(power) > 1 else ghosts), flush=True)
