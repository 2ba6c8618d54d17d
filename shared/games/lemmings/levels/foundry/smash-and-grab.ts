import type { BuiltInLevel } from '../level.ts';

export const SMASH_AND_GRAB: BuiltInLevel = {
  id: 'smash-and-grab',
  text: `
lemmings: 16
goal: 12
time: 3:00
interval: 16
skills: builder 10, basher 10

.......##.......##.......##.......##.......##.......
.....####.....####.....####.....####.....####.....##
..#######..#######..#######..#######..#######..#####
#XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX#
#X.........##........##........##........##.......X#
#X.........##........##........##........##.......X#
#X.........##........##........##........##.......X#
#X.........##........##........##........##.......X#
#X..I......##........##........##........##.......X#
#X.........##........##........XX........##.......X#
#X.........XX........XX........XX........XX.......X#
#X.........XX........XX........XX........XX.......X#
#XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX...X#
#X###########################################.....X#
#X......##..........##..........##................X#
#X......##..........##..........##................X#
#X......##..........##..........##................X#
#X......##..........##..........##..........XXXXXXX#
#X......##..........##..........##................X#
#X......##..........##..........##................X#
#X......##..........##..........##........XXX.....X#
#X......XX..........##..........XX................X#
#X......XX..........XX..........XX................X#
#X.O....XX..........XX..........XX................X#
#XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX#
####################################################
####################################################`,
  dealing: ['builder', 'basher'],
  solution: [
    { skill: 'builder', row: 11, col: 7, direction: 1 },
    { skill: 'basher', row: 11, col: 5, direction: 1 },
    { skill: 'builder', row: 11, col: 17, direction: 1 },
    { skill: 'basher', row: 11, col: 15, direction: 1 },
    { skill: 'builder', row: 11, col: 26, direction: 1 },
    { skill: 'basher', row: 11, col: 24, direction: 1 },
    { skill: 'builder', row: 11, col: 37, direction: 1 },
    { skill: 'basher', row: 11, col: 35, direction: 1 },
    { skill: 'builder', row: 23, col: 38, direction: -1 },
    { skill: 'basher', row: 23, col: 40, direction: -1 },
    { skill: 'builder', row: 23, col: 25, direction: -1 },
    { skill: 'basher', row: 23, col: 27, direction: -1 },
    { skill: 'builder', row: 23, col: 14, direction: -1 },
    { skill: 'basher', row: 23, col: 16, direction: -1 },
  ],
};
