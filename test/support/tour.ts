// Calls every operation as its users would. The document's examples, the fuzz and the stored fixtures start from this.
import { createClient, waitForReview } from '../../src/client/index.ts';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { newSigningKey, publicKeyOf } from '../../src/client/index.ts';
import { browserKeys } from './push.ts';
import { accounts } from './tour-accounts.ts';
import { BOTH_SEATS, DUEL, playToEnd, SOLO } from './games.ts';
import { send } from './requests.ts';
import { operating } from './tour-operator.ts';

const RESULTS = 'Round,Home,Away,Result\n1,Cara,Dev,3-1\n';

/** Leaves a finished duel, a fork of it that is running with a plan left, and a rematch that is open. */
async function duels({ call, refusal, stranger, ann, bob }) {
  const { id: scenario } = await call(ann, 'createScenario', { scenario: DUEL });
  await call(stranger, 'scenario', { id: scenario });
  await call(stranger, 'scenarios', { limit: 2 });
  await call(stranger, 'scenarioFormat');
  await call(stranger, 'checkScenario', { scenario: DUEL });
  const { id: draft } = await call(bob, 'createScenario', { scenario: { ...DUEL, name: 'Draft' } });
  await call(bob, 'reviseScenario', { id: draft, scenario: { ...DUEL, turns: 2 } });
  await call(bob, 'withdrawScenario', { id: draft });

  const seats = [BOTH_SEATS[0], { side: 'blue', player: bob.id }];
  const { id: gameId } = await call(ann, 'createGame', { scenario, seats, rated: true });
  await call(bob, 'notices');
  await call(bob, 'myNotices', { waiting: true });
  await call(bob, 'takeSeat', { gameId, side: 'blue' });
  const deploy = { gameId, command: { type: 'deploy' } };
  await refusal(bob, 'play', { ...deploy, side: 'blue' });
  await refusal(bob, 'play', { ...deploy, side: 'red' });
  await refusal(ann, 'play', { ...deploy, side: 'red', expectedSeq: 1 });
  await call(ann, 'play', { ...deploy, side: 'red', entropy: 'a coin fell heads' });
  const { seq, toAct } = await call(bob, 'play', { ...deploy, side: 'blue', entropy: 'and then tails' });
  const [side] = toAct;
  const first = side === 'red' ? ann : bob;
  const { command } = (await call(first, 'options', { gameId })).options[0];
  await call(first, 'preview', { gameId, side, command });
  await call(stranger, 'whatIf', { gameId, commands: [{ side, command: { type: 'pass' } }] });
  await call(stranger, 'game', { id: gameId, at: seq });
  await call(first, 'play', { gameId, side, expectedSeq: seq, command });
  await call(bob, 'play', { gameId, side: 'blue', command: { type: 'concede' } });

  await call(ann, 'games', { player: 'me', limit: 2 });
  for (const name of ['events', 'commentary']) await call(stranger, name, { gameId, after: seq, limit: 3 });
  await call(stranger, 'gameEvents', { gameId, after: seq });
  await call(stranger, 'liveGame', { id: gameId });
  for (const name of ['record', 'receipt', 'board', 'boardPng', 'luck', 'decks'])
    await call(stranger, name, { gameId });
  await waitForReview(createClient({ url: stranger.url }), gameId);
  await call(stranger, 'review', { gameId });
  await call(stranger, 'records', { player: ann.id });
  await call(stranger, 'feed', { last: 1 });
  await call(stranger, 'happenings', { limit: 1 });
  await call(stranger, 'keys');
  await refusal(stranger, 'game', { id: 'unknown' });

  await call(bob, 'declineSeat', { gameId: (await call(ann, 'rematch', { gameId })).id, side: 'red' });
  await call(ann, 'cancelGame', { gameId: (await call(ann, 'rematch', { gameId })).id });
  await call(bob, 'rematch', { gameId });

  // The side that is not to act leaves the plan, so that it waits.
  const fork = await call(ann, 'forkGame', { gameId, at: seq, seats: BOTH_SEATS });
  const [waiting, soldier, target] = side === 'red' ? ['blue', 'b1', 'r1'] : ['red', 'r1', 'b1'];
  const seat = { gameId: fork.id, side: waiting };
  const steps = [{ phase: '7', command: { type: 'shoot', soldier, target } }];
  await call(ann, 'previewPlan', { ...seat, steps: [...steps, { ...steps[0], phase: '5' }] });
  await call(ann, 'leavePlan', { ...seat, steps });
  await call(ann, 'withdrawPlan', seat);
  await call(ann, 'planReport', seat);
  await call(ann, 'leavePlan', { ...seat, steps });
  await call(ann, 'plan', seat);
}

/** Leaves a solo game that is finished and one that is running, two on a real table, and one against a bot. */
async function otherGames({ call, refusal, ann, bob }) {
  const deploy = { command: { type: 'deploy' }, entropy: 'rain on a tin roof' };
  const finished = await call(ann, 'createGame', SOLO);
  await playToEnd(ann, `/v1/games/${finished.id}`);
  const running = await call(ann, 'createGame', { ...SOLO, visibility: 'private' });
  await call(ann, 'play', { gameId: running.id, side: 'squad', ...deploy });

  const keyed = await call(bob, 'createGame', SOLO);
  await call(bob, 'addSeatKey', { gameId: keyed.id, side: 'squad', publicKey: publicKeyOf(newSigningKey()) });
  await refusal(bob, 'play', { gameId: keyed.id, side: 'squad', ...deploy });

  const real = await call(ann, 'createGame', { scenario: DUEL, seats: BOTH_SEATS, chance: 'reported' });
  const reported = { gameId: real.id, command: deploy.command };
  await call(ann, 'play', { ...reported, side: 'red' });
  await refusal(ann, 'play', { ...reported, side: 'blue' });

  const invitation = [BOTH_SEATS[0], { side: 'blue', player: bob.id }];
  const { id: gameId } = await call(ann, 'createGame', {
    scenario: DUEL,
    seats: invitation,
    chance: 'reported',
  });
  await call(bob, 'takeSeat', { gameId, side: 'blue' });
  await call(ann, 'play', { ...reported, gameId, side: 'red' });
  await call(ann, 'undo', { gameId });
  await call(bob, 'declineUndo', { gameId });
  for (const by of [ann, bob]) await call(by, 'undo', { gameId });

  const seats = [BOTH_SEATS[0], { side: 'blue', bot: 'tactician' }];
  await call(ann, 'createGame', { scenario: DUEL, seats });
}

async function deliveries({ call, ann }) {
  const receiver = createServer((_request, response) => response.writeHead(204).end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${receiver.address().port}/umpire`;
    const { id: webhookId } = await call(ann, 'createWebhook', { url });
    await call(ann, 'webhooks');
    await call(ann, 'createGame', SOLO);
    while ((await send(ann, 'webhookDeliveries', { webhookId })).body.items.length === 0) await sleep(50);
    await call(ann, 'webhookDeliveries', { webhookId });
    await call(ann, 'deleteWebhook', { webhookId });
    await call(ann, 'pushKey');
    const { id: subscriptionId } = await call(ann, 'createPushSubscription', {
      endpoint: url,
      keys: browserKeys().keys,
    });
    await call(ann, 'pushSubscriptions');
    await call(ann, 'deletePushSubscription', { subscriptionId });
  } finally {
    receiver.close().closeAllConnections();
  }
}

/** A competition, and a way to call the operations that are under it. */
async function competition({ call, ann }, settings) {
  const { id } = await call(ann, 'createCompetition', settings);
  return { id, at: (name, input = {}, by = ann) => call(by, name, { competitionId: id, ...input }) };
}

/** Leaves a Swiss whose first round is being played: one match has a result, and the other a running game. */
async function swiss(party) {
  const { call, ann, bob } = party;
  const settings = { name: 'Winter Weekend', format: 'swiss', rounds: 3, scenario: DUEL };
  const { id, at } = await competition(party, settings);
  await at('updateCompetition', { points: { win: 2 } });
  await at('scheduleRound', { number: 2, date: '2026-01-11', scenario: DUEL });
  await at('roundScenario', { number: 2 });
  await at('addOrganiser', { player: bob.id });
  await at('removeOrganiser', { player: bob.id });

  const { id: cara } = await at('addEntrant', { name: 'Cara', club: 'Leeds' });
  const { id: dev } = await at('addEntrant', { name: 'Dev' });
  const { id: home } = await at('addEntrant', { player: 'me' });
  await at('declinePlace', { entrant: (await at('addEntrant', { player: bob.id })).id }, bob);
  const { id: away } = await at('addEntrant', { name: 'Robert' });
  await at('linkGuest', { entrant: away, player: bob.id });
  await at('acceptPlace', { entrant: away }, bob);
  await at('updateEntrant', { entrant: dev, club: 'York' });
  for (const name of ['dropEntrant', 'returnEntrant']) await at(name, { entrant: dev });
  for (const name of ['requestBye', 'withdrawBye']) await at(name, { entrant: dev, round: 2 });
  const { id: stray } = await at('addEntrant', { name: 'Finn' });
  for (const name of ['eraseGuestName', 'removeEntrant']) await at(name, { entrant: stray });

  for (const name of ['pairRound', 'withdrawRound']) await at(name, { number: 1 });
  await at('editDraft', {
    number: 1,
    matches: [
      { home: cara, away: dev },
      { home, away },
    ],
  });
  const [{ id: match }, { id: online }] = (await at('publishRound', { number: 1 })).matches;
  await at('setResult', { match: online, outcome: 'draw', ruling: true });
  for (const name of ['clearResult', 'newMatchGame']) await at(name, { match: online });
  await at('setResult', { match, outcome: 'home', scores: { home: 5, away: 2 } });
  await at('adjustPoints', { entrant: dev, points: -1, reason: 'Late to the table' });

  await call(ann, 'competitions', { organiser: 'me' });
  await call(ann, 'competition', { id });
  await at('match', { match });
  await at('history', { after: 1, limit: 3 });
  await at('liveHistory', { after: 1 });
  for (const name of ['round', 'roundCsv']) await at(name, { number: 1 });
  const views =
    'entrants rounds matches standings adjustments livePairings liveStandings standingsCsv standingsXlsx resultsCsv competitionRecord';
  for (const name of views.split(' ')) await at(name);
}

/** Leaves a league, and the knockout that was cut from it. */
async function league(party) {
  const { call, ann, bob } = party;
  const { at } = await competition(party, { name: 'Club League', format: 'league', rated: true });
  const [cara] = (await at('importResults', { file: RESULTS })).guests;
  await at('mergeEntrants', { entrant: (await at('addEntrant', { name: 'Carra' })).id, into: cara.id });
  const { id: home } = await at('addEntrant', { player: 'me' });
  const { id: away } = await at('addEntrant', { player: bob.id });
  await at('acceptPlace', { entrant: away }, bob);
  await at('removeMatch', { match: (await at('addMatch', { home, away })).id });
  const { id: match } = await at('addMatch', { home, away, date: '2026-01-10' });
  const report = { match, outcome: 'away', scores: { home: 1, away: 2 } };
  await at('setResult', report, bob);
  await at('clearResult', { match });
  const third = await party.signUp('Gus');
  const { id: guest } = await at('addEntrant', { player: third.id });
  await at('acceptPlace', { entrant: guest }, third);
  const { id: reported } = await at('addMatch', { home: guest, away });
  await at('setResult', { ...report, match: reported }, bob);
  await at('disputeResult', { match: reported }, third);
  await at('setResult', { ...report, match: reported, outcome: 'draw', scores: { home: 2, away: 2 } });
  const { version } = await at('setResult', report, bob);
  await at('confirmResult', { match, expectedVersion: version });

  const { id: competitionId } = await at('cutToKnockout', { size: 2, name: 'Club Final' });
  const final = (name, input = {}) => call(ann, name, { competitionId, ...input });
  await final('pairRound', { number: 1 });
  const [tie] = (await final('publishRound', { number: 1 })).matches;
  await final('setResult', { match: tie.id, outcome: 'draw' });
  await final('replayMatch', { match: tie.id });
  for (const name of ['bracket', 'liveBracket']) await final(name);
}

async function ladder(party) {
  const { at } = await competition(party, {
    name: 'Sweep Ladder',
    format: 'ladder',
    attempts: 3,
    scenario: SOLO.scenario,
  });
  await at('addEntrant', { player: 'me' });
  await at('scoreAttempt', { attempt: (await at('startAttempt')).id, score: 18 });
  await at('removeAttempt', { attempt: (await at('startAttempt')).id });
  await at('attempts');
  for (const name of ['archiveCompetition', 'reopenCompetition']) await at(name);
  await (await competition(party, { name: 'Made by Mistake', format: 'league' })).at('deleteCompetition');
}

async function ratings({ call, stranger, ann }) {
  await call(stranger, 'player', { id: ann.id });
  await call(stranger, 'ratingHistory', { playerId: ann.id });
  await call(stranger, 'playerStatistics', { playerId: ann.id });
  await call(stranger, 'leaderboard');
}

/** The service must allow private webhooks. It gives each call with its reply, and the two who made most of them. */
export async function tour(service) {
  const calls = [];
  const expecting =
    (refused: boolean) =>
    async (by, name: string, input = {}) => {
      const { status, body } = await send(by, name, input);
      if (status >= 400 !== refused) throw new Error(`${name} gave ${status}: ${JSON.stringify(body)}`);
      calls.push({ by, name, input, status, body });
      return body;
    };
  const [call, refusal] = [expecting(false), expecting(true)];
  async function signUp(name: string) {
    const player = await call(service, 'createPlayer', { name });
    return { ...service.as(player.token), ...player };
  }
  const [ann, bob] = [await signUp('Ann'), await signUp('Bob')];
  const party = { call, refusal, signUp, stranger: service, ann, bob };
  for (const leg of [accounts, duels, otherGames, deliveries, swiss, league, ladder, ratings, operating])
    await leg(party);
  return { calls, ann, bob };
}
