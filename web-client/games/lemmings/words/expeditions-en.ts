export const expeditionWords = {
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
