import { byId, PAGING, whole, type Relation } from './relation.ts';

const GAMES = ['Game', 'GameSummary'];

export const gameRelations: readonly Relation[] = [
  byId('gameId', 'game', 'game'),
  byId('game', 'linkedGame', 'game'),
  byId('rematch', 'rematchGame', 'game'),
  byId('scenarioId', 'storedScenario', 'scenario'),
  byId('latestVersion', 'latestScenario', 'scenario'),
  whole(['GameSummary'], 'game', 'game'),
  whole(['ScenarioSummary'], 'storedScenario', 'scenario'),
  {
    name: 'game',
    description: 'The game as it stands now. Select it, with its `id`, to bring a cache up to date.',
    on: ['Played', 'Options', 'Plan'],
    to: 'game',
    input: ({ asked }) => ({ id: asked.gameId }),
  },
  {
    name: 'events',
    description: 'Its events, oldest first.',
    on: GAMES,
    to: 'events',
    args: PAGING,
    input: ({ value }) => ({ gameId: value.id }),
  },
  {
    name: 'review',
    description: 'Its review, which asking for starts. Null unless the game is finished.',
    on: GAMES,
    to: 'review',
    input: ({ value }) => (value.status === 'finished' ? { gameId: value.id } : null),
  },
  {
    name: 'options',
    description: 'What a side may do now, even in a game that was asked for `at` an earlier event.',
    on: GAMES,
    to: 'options',
    args: ['side'],
    // Relations are cheap because they share statements. Options are all computation, so they cost what the query does.
    cost: 400,
    input: ({ value }) => ({ gameId: value.id }),
  },
];
