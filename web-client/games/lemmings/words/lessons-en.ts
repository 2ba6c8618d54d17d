export const lessonWords = {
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
};
