// Compiled by package.test.ts, and never run.
import { createClient, type Input, type Schemas } from '../../src/client/index.ts';

const umpire = createClient({ url: location.origin, receipts: localStorage });

const game: Schemas['Game'] = await umpire.createGame({ scenario: 'orchard-farm' });
const gameId = game.id;
await umpire.createScenario({ scenario: game.scenario });

const { side, options } = await umpire.options({ gameId });
for (const { command } of options) await umpire.play({ gameId, side, command } satisfies Input<'play'>);

for await (const event of umpire.gameEvents({ gameId }))
  if (event.type === 'die-rolled') event.data.face.toFixed();
for await (const { scenarioName } of umpire.all('games', { toAct: 'me' })) scenarioName.trim();
for await (const notice of umpire.notices()) notice.side.trim();
(await umpire.board({ gameId })).trim();

if (game.ruleset === 'countdown') game.state.soldiers.concat([]);
if (game.ruleset === 'grasshoppers') game.state.handSize.toFixed();
for (const { odds } of options) if (odds?.ruleset === 'countdown') odds.success.toFixed();
// A field that has a default may be left out.
({ scenario: 'orchard-farm' }) satisfies Schemas['CreateGameRequest'];
({ name: 'Spring', format: 'swiss' }) satisfies Schemas['CreateCompetitionRequest'];

// @ts-expect-error Only a game of Countdown has soldiers.
game.state.soldiers.concat([]);
// @ts-expect-error A game needs its id.
await umpire.game();
// @ts-expect-error A shot needs a soldier and a target.
await umpire.play({ gameId, side, command: { type: 'shoot' } });
// @ts-expect-error There is no such field.
await umpire.games({ staus: 'open' });
// @ts-expect-error That is not a list.
umpire.all('me');
// @ts-expect-error A summary has no state.
for await (const { state } of umpire.all('games')) console.log(state);
