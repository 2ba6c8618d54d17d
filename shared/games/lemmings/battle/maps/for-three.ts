import type { ArenaDesign } from '../arena.ts';

export const FOR_THREE: readonly ArenaDesign[] = [
  // One road runs round the map. Each colony lands over the cellar of the one behind, and must get to the next.
  {
    id: 'carousel',
    look: 'forest',
    colonies: 3,
    layout: 'ring',
    exit: 'next',
    sector: `
skills: climber 2, floater 2, bomber 2, blocker 2, builder 4, basher 3, miner 2, digger 3

....................
##................##
###..............###
....................
....................
..........####......
........########....
.........######.....
....................
..................#.
.................###
..I..............###
.................###
.................###
XXXXXXXXX########XXX
X##################X
X###....####.....##X
X#................#X
X..................X
X...O..............X
XXXXXXXXX###XXXXXXXX
########~~~~~#######
#########~~~########
####################
##....########...###
####################`,
  },
  // Each colony's gallery runs under the next one's roof, where a bomber brings that colony down into it.
  {
    id: 'thin-ice',
    look: 'glacier',
    colonies: 3,
    layout: 'ring',
    exit: 'next',
    sector: `
skills: climber 2, floater 2, bomber 2, blocker 2, builder 4, basher 3, miner 2, digger 3

..###...............
.######.......####..
..####.......######.
...##..........##...
....................
....................
....................
....................
.............#......
..I.........###.....
X...........###.....
X..........####.....
XXXX##############..
...............#X...
...............#X...
XXXXXXXXXXXX####XXXX
####X..........X####
###X............X###
###X............X###
###X..O.........X###
####XXXXXXXXXXXX####
########~~~~~#######
.########~~~#######.
..################..
....###########.....
.......#####........`,
  },
  // Each colony goes down both sides of its hill, and each valley has a door to two exits.
  {
    id: 'two-doors',
    look: 'desert',
    colonies: 3,
    layout: 'ring',
    exit: 'own',
    splits: true,
    sector: `
skills: climber 2, floater 2, bomber 2, blocker 2, builder 4, basher 3, miner 2, digger 3

.....................
##.................##
####.............####
###...............###
.....................
.....................
..........I..........
.....................
.....................
........XXXXX........
.......X#####X.......
......X#######X......
......#########......
......#########......
.....####...####.....
.....###.....###.....
.....###.....###.....
########.....########
########.....########
XX######.....######XX
#XXX####..O..####XXX#
###XXXXXXXXXXXXXXX###
#####################
######~~~~~~~~~######
#####################
##...###########...##
#####################`,
  },
];
