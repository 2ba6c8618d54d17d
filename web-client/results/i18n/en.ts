export const resultsMessages = {
  save: 'Save the results',
  fileName: 'lantern-results',
  columns: {
    place: 'Place',
    name: 'Name',
    typedName: 'Typed name',
    team: 'Team',
    points: 'Points',
    matches: 'Matches',
    wins: 'Wins',
    solved: 'Words solved',
    missed: 'Words missed',
    solvedCount: 'Number solved',
    missedCount: 'Number missed',
  },
};
