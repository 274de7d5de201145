/** What each group of operations is for. */
export const TAG_DESCRIPTIONS: Readonly<Record<string, string>> = {
  Players: 'Signing up, tokens, and erasing a name.',
  Scenarios: 'The documents that games are made from.',
  Games: 'Making, finding and joining games.',
  Play: 'Commands, what may be done and at what odds, and plans for play by post.',
  Events: "A game's log: by the page, live, or whole as a record to verify.",
  Replay: 'A game in words and pictures.',
  Notices: 'Being told of a turn, an invitation or an ending, on a stream or by webhook.',
  Competitions: 'Leagues, round robins, Swisses, knockouts and ladders.',
  Entrants: 'The players and guests of a competition.',
  Rounds: 'Pairing a round as a draft, and publishing it.',
  Matches: 'Matches, and reporting, confirming and ruling on their results.',
  Standings: 'The table, with its tie-breaks, penalties and bonuses.',
  Ladders: 'Attempts at a solo scenario.',
  Files: 'Results and standings as spreadsheets.',
  Ratings: 'Glicko-2 ratings, and the leaderboard.',
  Health: 'For a load balancer or a supervisor.',
};
