export const pickerMessages = {
  ranks: 'Ranks',
  rankNames: { cave: 'Caves', forest: 'Forest', desert: 'Desert', glacier: 'Glacier', foundry: 'Foundry' },
  /** Read out after a rank's count, such as 3/10. */
  solvedOfRank: 'solved',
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
  caravanserai: {
    title: 'The Caravanserai',
    idea: 'Take your time: each room needs one player’s skill, and then the next player’s.',
  },
  mirage: { title: 'The Mirage', idea: 'Nobody can reach the door by the palm tree. Look the other way.' },
  'two-roads': {
    title: 'Two Roads',
    idea: 'Three climb to the east and three float to the west, and all six must get home.',
  },
  'lone-rider': { title: 'The Lone Rider', idea: 'One lemming, one of each skill, and only one order that works.' },
  'booby-traps': { title: 'Booby Traps', idea: 'Go round the first traps, under the next, and over the last.' },
  'cut-down-to-size': {
    title: 'Cut Down to Size',
    idea: 'Each cliff is too high, and each is lowered in a different way.',
  },
  'three-wells': { title: 'Three Wells', idea: 'Send a scout ahead to cover the water before anyone digs a well.' },
  minaret: { title: 'The Minaret', idea: 'Each flight of stairs goes the other way from the one below.' },
  aqueduct: {
    title: 'The Aqueduct',
    idea: 'Every tier is broken off at the end. Post a blocker there, and build up on the way back.',
  },
  'snake-pit': { title: 'The Snake Pit', idea: 'A new miner can start from inside a tunnel, facing the other way.' },
  'rope-team': { title: 'The Rope Team', idea: 'The leader clears the way, and all four need to climb and to float.' },
  'u-turn': { title: 'U-turn', idea: 'There are no blockers, but a tunnel that ends at steel turns everyone round.' },
  'tip-of-the-iceberg': {
    title: 'The Tip of the Iceberg',
    idea: 'Most of the way is under water: dig down to the steel, then tunnel sideways.',
  },
  'ski-jump': {
    title: 'The Ski Jump',
    idea: 'Five steps make the drop too long, so give the builder another job halfway.',
  },
  igloo: { title: 'The Igloo', idea: 'The way in winds down the outside, under the floor, and up through the porch.' },
  'ice-fishing': {
    title: 'Ice Fishing',
    idea: 'One blast will not get through this ice. Make the hole above the island.',
  },
  stragglers: {
    title: 'Stragglers',
    idea: 'A few will fall into the crevasse before the bridge is up. Go back for them.',
  },
  'two-birds': { title: 'Two Birds, One Stair', idea: 'Each stair must clear a trap and reach a ledge.' },
  avalanche: { title: 'Avalanche', idea: 'There is nowhere to wait. Watch the leader, and have your skill ready.' },
  cornice: { title: 'The Cornice', idea: 'Climbers cannot pass an overhang, but a fuse burns while they climb.' },
  'smash-and-grab': {
    title: 'Smash and Grab',
    idea: 'Every wall is steel at the foot: one builds up to the bricks, and another breaks them.',
  },
  'clocking-off': { title: 'Clocking Off', idea: 'They would find the way alone, but not in time. Cut every corner.' },
  'drill-team': {
    title: 'The Drill Team',
    idea: 'Only its digger survives a shaft this deep. Three dig their own, and three need umbrellas.',
  },
  'buffer-stop': {
    title: 'The Buffer Stop',
    idea: 'Stairs that end at a beam hold a crowd, until someone digs through them.',
  },
  'assembly-line': {
    title: 'The Assembly Line',
    idea: 'Each needs the same fittings, and a climber made too early ends up in the vat.',
  },
  'mind-your-head': {
    title: 'Mind Your Head',
    idea: 'A builder who hits the ceiling turns round, which is just what the scout needs.',
  },
  demolition: { title: 'Demolition', idea: 'Blast a way down through the building while a scout bridges the yard.' },
  'goods-lift': {
    title: 'The Goods Lift',
    idea: 'Those who are in the pit with a digger ride all the way down. Mend the road first.',
  },
  pipework: {
    title: 'Pipework',
    idea: 'One tunnel has to weave between all the pipes, so keep changing its direction.',
  },
  clockwork: { title: 'Clockwork', idea: 'All eight skills, inside the tower and outside it, and each on time.' },
};
