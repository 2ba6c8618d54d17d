const number = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export const featMessages = {
  'last-second': {
    title: 'Last-second rescue',
    detail: (seconds: number): string => `With ${number.format(seconds)} s to spare`,
  },
  steal: { title: 'The great steal', detail: (count: number): string => `Stolen in ten seconds: ${count}` },
  'late-lead': {
    title: 'Late surge',
    detail: (seconds: number): string => `Took the lead with ${number.format(seconds)} s left`,
  },
  homecoming: { title: 'Homecoming', detail: (count: number): string => `Brought home: ${count}` },
};

const maps: Readonly<Record<string, { readonly title: string; readonly idea: string }>> = {
  crossing: {
    title: 'The Crossing',
    idea: 'Bash out, cross the bridge and dig on the far side. A hole takes whoever comes to it.',
  },
  'tug-of-war': {
    title: 'Tug of War',
    idea: 'Everyone lands in one bowl. Tunnel to your own side, and both crowds may follow.',
  },
  drawbridge: { title: 'Drawbridge', idea: 'Bridge the first moat and drop into the second. Then break their bridge.' },
  summit: {
    title: 'The Summit',
    idea: 'Build up two ledges on the far side. A stair carries anyone who walks its way.',
  },
  carousel: {
    title: 'Carousel',
    idea: 'Bash through and dig into the next cellar. The road over it is your neighbour’s.',
  },
  'thin-ice': {
    title: 'Thin Ice',
    idea: 'Your way home runs under your neighbour’s feet. A bomber brings the roof down.',
  },
  'two-doors': {
    title: 'Two Doors',
    idea: 'Bash into your own hill from both valleys. A blocker sends everyone your way.',
  },
  commons: { title: 'The Commons', idea: 'Build up to your platform. Dig away any stair that comes before it.' },
  neighbours: {
    title: 'Good Neighbours',
    idea: 'Build out of one yard and dig out of the other, before your neighbours do.',
  },
  cascade: { title: 'Cascade', idea: 'Dig down, tray by tray. One hole drains everyone who shares the tray.' },
};

export const battleMessages = {
  name: 'Battle',
  how: 'Each colony has its own exit. You command only your lemmings, but any that enters your exit scores for you.',
  maps,
  auto: {
    title: 'A surprise map',
    idea: 'It suits the number of players, and changes from match to match. Bots run any colony that has nobody.',
  },
  colonyCount: (count: number): string => `${count} colonies`,
  colonies: ['Crowns', 'Horns', 'Top Hats', 'Sprouts'],
  /** Each follows “You are”. */
  roles: ['a Crown', 'a Horn', 'a Top Hat', 'a Sprout'],
  brief: {
    goal: 'Get the most lemmings into your own exit in three minutes. Those of other colonies count too.',
    keys: 'Pick a skill with 1 to 8. Click one of your lemmings, or choose one with X and C and press Enter.',
    touch:
      'Tap a skill, then one of your lemmings. Hold the lemming to see what it will do, and let go to give the skill.',
  },
  you: 'You',
  home: 'Your exit',
  bot: 'Bot',
  foreman: 'Foreman',
  scores: 'Scores',
  prompts: {
    start: 'Yours wear this hat. Pick a skill, and tap or hold one of them.',
    restock: (seconds: number): string => `None left. One more comes in ${seconds} s.`,
    blocker: 'Tap a lemming: for 15 seconds it turns everyone round, yours and theirs.',
    bomber: 'Tap a lemming: after a countdown it blows a hole, and is lost.',
  },
  news: {
    stealing: 'You are stealing!',
    robbed: 'Yours are being stolen!',
    theft: (colony: string): string => `The ${colony} are stealing!`,
  },
  youWin: 'Your colony wins!',
  wins: (colony: string): string => `The ${colony} win!`,
  winsWith: (colony: string, names: string): string => `The ${colony} win: ${names}!`,
  draw: 'A draw',
  level: (score: number): string => `Level at the top, with ${score} each.`,
  haul: (score: number, stolen: number): string => `Brought home: ${score}. Of those, stolen: ${stolen}.`,
};
