import { gameOf, ok, SOLO } from '../support/games.ts';

const PATROL = {
  ruleset: 'grasshoppers',
  name: 'Patrol',
  profiles: [
    { id: 'team', men: 4, fireRate: 4, hitOn: 7, range: 3, defence: 1 },
    { id: 'sniper', men: 1, fireRate: 2, hitOn: 5, range: 5, defence: 2 },
  ],
  squad: [
    { id: 'alpha', profile: 'team', square: 'D1' },
    { id: 'bravo', profile: 'team', square: 'E2' },
  ],
  reserves: [{ id: 'gun', profile: 'team' }],
  enemy: [{ id: 'lookout', profile: 'sniper', square: 'E5', holds: true }],
  contacts: { table: [{ upTo: 14, profile: 'team' }] },
  fireMissions: 1,
  objectives: [{ square: 'D1', points: 3 }],
  par: 5,
};

/** A solo game at a real table, on its first turn: two units, one enemy, and a hand with every use. */
export async function startedPatrol(player, changes = {}) {
  const game = await gameOf(player, { ...SOLO, scenario: { ...PATROL, ...changes }, chance: 'reported' });
  await ok(game.send('squad', { type: 'deploy' }, { cards: ['KS', 'QH', 'JH', 'KC', '10D'] }));
  return game;
}
