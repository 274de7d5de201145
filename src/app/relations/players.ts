import { byId, PAGING, whole, type Relation } from './relation.ts';

const PLAYERS = ['Me', 'PlayerRef', 'PlayerProfile'];

export const playerRelations: readonly Relation[] = [
  byId('playerId', 'player', 'player'),
  byId('player', 'linkedPlayer', 'player'),
  byId('createdBy', 'creator', 'player'),
  byId('by', 'author', 'player'),
  byId('organiser', 'linkedOrganiser', 'player'),
  byId('withdrawableBy', 'withdrawer', 'player'),
  whole(['Me', 'NewPlayer', 'PlayerRef'], 'profile', 'player'),
  {
    name: 'statistics',
    description: 'Their results by scenario, side and kind of opponent, and their luck.',
    on: PLAYERS,
    to: 'playerStatistics',
    input: ({ value }) => ({ playerId: value.id }),
  },
  {
    name: 'games',
    description: 'The games where they have a seat or an invitation, newest first.',
    on: PLAYERS,
    to: 'games',
    args: ['status', 'ruleset', 'competition', 'toAct', 'invited', ...PAGING],
    input: ({ value }) => ({ player: value.id }),
  },
  {
    name: 'competitions',
    description: 'The competitions that they have entered, newest first.',
    on: PLAYERS,
    to: 'competitions',
    args: ['format', 'archived', ...PAGING],
    input: ({ value }) => ({ player: value.id }),
  },
  {
    name: 'organises',
    description: 'The competitions that they organise, newest first.',
    on: PLAYERS,
    to: 'competitions',
    args: ['format', 'archived', ...PAGING],
    input: ({ value }) => ({ organiser: value.id }),
  },
];
