import type { BuiltInLevel } from '../levels/level.ts';

/** It is in no rank. `auto` can be any level that is, so only this one is sure to give nothing away. */
export const DEMO_LEVEL: BuiltInLevel = {
  id: 'first-steps',
  text: `
lemmings: 12
goal: 12
time: 1:00
interval: 4
skills: builder 1, basher 1, digger 1

....................
......##............
#..I..###...........
#.....###....#......
#.....###....#......
##XXXX########......
########............
#########........O.#
#########......XXXXX
##########.....X####
##########XXXXXX####
####################`,
  solution: [
    { skill: 'basher', row: 4, col: 4, direction: 1 },
    { skill: 'digger', row: 4, col: 10, direction: 1 },
    { skill: 'builder', row: 9, col: 12, direction: 1 },
  ],
};
