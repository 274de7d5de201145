import { z } from 'zod';
import { publishedRounds } from '../../../competitions/competition.ts';
import { isRefusal } from '../../../competitions/refusal.ts';
import { foresee } from '../../../competitions/evolve.ts';
import { byeSchema } from '../../../competitions/matches/outcome.ts';
import { meeting, sittingOut, type Pairing } from '../../../competitions/pairing/pairing.ts';
import * as rounds from '../../../competitions/rounds/rounds.ts';
import { ENTRANT_LIMITS, roundNumberSchema } from '../../../competitions/settings.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import { fault } from '../../../validation/faults.ts';
import { newId } from '../../ids.ts';
import { doneSchema, type Operation } from '../../operations/operation.ts';
import { invalid, notFound } from '../../operations/problem.ts';
import type { Actor } from '../changes/actor.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import type { Moment } from '../changes/commit.ts';
import { withdrawalsOfErased } from '../players/erasure.ts';
import { syncChangedGames, syncGames } from '../games/sync.ts';
import type pair from '../pair.ts';
import { rosterOf } from '../players/roster.ts';
import { roundSchema, viewRound, type RoundView } from '../views/round.ts';

const PAIR = new URL('../pair', import.meta.url);

const roundInput = z.strictObject({ ...competitionIdInput, number: roundNumberSchema });

/** Creates the round's games first, so that players can open them at once. */
async function presentRound(
  { app, competition }: Moment,
  { number }: { number: number },
): Promise<RoundView> {
  const round = viewRound(await rosterOf(app, competition), competition, number);
  await syncGames(
    app,
    competition.id,
    round.matches.map(({ game }) => game),
  );
  return round;
}

const changesRound = {
  tag: 'Rounds',
  by: 'organiser',
  input: roundInput,
  output: roundSchema,
  present: presentRound,
} as const;

const pairRound = change({
  ...changesRound,
  name: 'pairRound',
  summary: 'Pair a round, as a draft',
  description:
    'The same competition gives the same draft. Asking again pairs it again, and replaces any edits.',
  route: under('POST', '/rounds', { status: 201 }),
  cost: 100,
  async decide({ app, competition: latest, id }, { number }) {
    // An erased account is still entered if its `player-erased` job has yet to run, or if 0.1.0 erased it.
    const withdrawals = await withdrawalsOfErased(app, latest);
    const competition = foresee(latest, withdrawals);
    const plan = rounds.planRound(competition, number, await readTexts(app.database.prisma, competition.id));
    const pairings = 'contenders' in plan ? await app.threads.run<typeof pair>(PAIR, plan) : plan;
    const draft = rounds.draftRound(competition, id, number, pairings, false);
    return isRefusal(draft) ? draft : [...withdrawals, ...draft];
  },
});

const handPairingSchema = z
  .strictObject({
    home: z.string().describe("An entrant's id."),
    away: z.string().nullable().optional().describe('Null, or left out, for a bye.'),
    bye: byeSchema.nullable().optional().describe('The kind of bye. The default is `bye`.'),
  })
  .meta({ id: 'HandPairing', description: 'A match or a bye, as an organiser chooses it.' });

function pairingOf(
  actor: Actor,
  { home, away, bye }: z.infer<typeof handPairingSchema>,
  index: number,
): Pairing {
  const idAt = (field: string, id: string): string => actor.entrantAt(['matches', index, field], id).id;
  if (away == null) return sittingOut(idAt('home', home), bye ?? 'bye');
  if (bye) throw invalid([fault(['matches', index, 'bye'], 'cannot be given with an opponent')]);
  return meeting(idAt('home', home), idAt('away', away));
}

const editDraft = change({
  ...changesRound,
  name: 'editDraft',
  summary: 'Pair a round by hand, or edit its draft',
  description:
    'It replaces the whole draft, and tables follow its order. A rematch or a second bye is allowed, with a warning.',
  route: under('PUT', '/rounds/{number}'),
  input: z.strictObject({
    ...roundInput.shape,
    matches: z.array(handPairingSchema).min(1).max(ENTRANT_LIMITS.swiss),
  }),
  decide(actor, { number, matches }) {
    const pairings = matches.map((pairing, index) => pairingOf(actor, pairing, index));
    return rounds.draftRound(actor.competition, actor.id, number, pairings, true);
  },
});

const publishRound = change({
  ...changesRound,
  name: 'publishRound',
  summary: 'Publish a draft',
  description:
    'It makes and seats a game for each match of two players. However often it is sent, a round is published once. A draft older than a result or a change of entrants is `stale-draft`.',
  route: under('POST', '/rounds/{number}/publish'),
  cost: 100,
  decide({ competition, id }, { number }) {
    const decision = rounds.publishRound(competition, id, number, newId);
    if ('code' in decision && decision.code === 'no-such-round') throw notFound('draft to publish');
    return decision;
  },
});

const withdrawRound = change({
  ...changesRound,
  name: 'withdrawRound',
  summary: 'Withdraw a round that has no results, or discard a draft',
  description:
    'Its games are cancelled, and it can be paired again. In a Swiss or a knockout, later rounds must go first.',
  route: under('DELETE', '/rounds/{number}', { status: 204 }),
  output: doneSchema,
  cost: 100,
  decide({ competition, id }, { number }) {
    if (!publishedRounds(competition).has(number) && !competition.drafts.has(number)) throw notFound('round');
    return rounds.withdrawRound(competition, id, number);
  },
  present: (moment) => syncChangedGames(moment).then(() => true as const),
});

export const pairingOperations: readonly Operation[] = [pairRound, editDraft, publishRound, withdrawRound];
