export const pickerMessages = {
  ranks: 'Ranks',
  rankNames: { cave: 'Caves', forest: 'Forest', desert: 'Desert', glacier: 'Glacier', foundry: 'Foundry' },
  rank: (name: string, solved: number, total: number) => `${name}: ${solved} of ${total} solved`,
  levels: 'Levels',
  level: (number: number, title: string) => `Level ${number}: ${title}`,
  solved: 'solved',
  crew: 'for a crew',
  crewKey: 'Crew level: work for three or four at once',
};

/** By id, in the order of the levels. */
export const rescueLevelMessages = {
  downstairs: { title: 'Downstairs', idea: 'Pick the digger and tap a lemming, then do it again on the next floor.' },
  'three-crags': { title: 'Three Crags', idea: 'A basher walks on to the next wall of earth and tunnels through it.' },
  'long-way-down': {
    title: 'The Long Way Down',
    idea: 'A floater survives any fall, so hand out umbrellas before the edge.',
  },
  'giants-steps': {
    title: 'The Giant’s Steps',
    idea: 'A climber goes up every wall that it meets, so make four of them.',
  },
  'zigzag-mine': {
    title: 'The Zigzag Mine',
    idea: 'A miner cuts a slope the way it faces: go right first, then left.',
  },
  'about-turn': { title: 'About Turn', idea: 'A blocker stands still and turns the others back from danger.' },
  'short-fuse': { title: 'Short Fuse', idea: 'A bomber walks on for three seconds, then blows a hole in the earth.' },
  'mind-the-gap': {
    title: 'Mind the Gap',
    idea: 'A builder lays five steps; tap it again on the last one for five more.',
  },
  'the-well': { title: 'The Well', idea: 'Dig too deep and you strike water, but a digger can change jobs.' },
  'soft-landing': { title: 'Soft Landing', idea: 'There are too few umbrellas, so make the fall shorter.' },
  'the-castle': { title: 'The Castle', idea: 'The walls are not steel all the way up, and the door is in the cellar.' },
  'hold-the-line': { title: 'Hold the Line', idea: 'One works while the rest wait, and the wait ends with a bang.' },
  'pit-stop': { title: 'Pit Stop', idea: 'With no blockers, the crowd needs somewhere else to wait.' },
  'meet-halfway': { title: 'Meet Halfway', idea: 'Some tunnels have to be dug from both ends.' },
  pagoda: { title: 'The Pagoda', idea: 'The floors are thin, but look at what lies under them.' },
  'stepping-stones': { title: 'Stepping Stones', idea: 'One goes ahead to the lighthouse while the rest wait ashore.' },
  'head-start': { title: 'Head Start', idea: 'Nothing will stop this crowd, so somebody must get there first.' },
  stowaways: { title: 'Stowaways', idea: 'One goes over the sails, and the rest go below deck.' },
  'two-shafts': {
    title: 'Two Shafts',
    idea: 'There is work in the east and in the west before anyone else comes down.',
  },
  airdrop: { title: 'Airdrop', idea: 'The clouds will bear a few scouts, and there is work under each of them.' },
};
