import { z } from 'zod';
import type { EventsOrRefusal } from '../../../competitions/refusal.ts';
import type { Scoreline } from '../../../competitions/matches/outcome.ts';
import { answer, report, rule, staleVersion } from '../../../competitions/matches/results.ts';
import { fault } from '../../../validation/faults.ts';
import type { Operation } from '../../operations/operation.ts';
import { seqSchema } from '../../operations/paging.ts';
import { conflict, invalid } from '../../operations/problem.ts';
import { matchIn, type Actor } from '../changes/actor.ts';
import { change, under } from '../changes/change.ts';
import { isRuling, matchInput, presentMatch, rulingInput, scorelineInput } from './matches.ts';
import { matchSchema } from '../views/match.ts';

const versionedInput = z.strictObject({
  ...matchInput,
  expectedVersion: seqSchema
    .optional()
    .describe("With it, the request is `stale-version` unless that is the match's `version`."),
});

type Versioned = z.infer<typeof versionedInput>;

const changesResult = {
  tag: 'Matches',
  input: versionedInput,
  output: matchSchema,
  present: presentMatch,
} as const;

const setResult = change({
  ...changesResult,
  name: 'setResult',
  summary: 'Report, rule on or correct a result',
  description:
    "An organiser's is a ruling: it is final, and cancels the match's unfinished game. Rounds already published stand, except that an unplayed knockout match takes the right entrant. A player's waits for the opponent, whose own report confirms or disputes it.",
  by: 'either',
  route: under('PUT', '/matches/{match}/result'),
  input: z.strictObject({ ...versionedInput.shape, ...scorelineInput, ...rulingInput }),
  decide(actor, { match: id, expectedVersion, ruling, outcome, scores = null }) {
    const match = matchIn(actor.competition, id);
    const scoreline = { outcome, scores };
    const decision = isRuling(actor, match, ruling)
      ? rule(actor.id, match, scoreline)
      : report(actor.id, match, actor.sideIn(match), scoreline);
    return staleVersion(match, expectedVersion) ?? decision;
  },
});

const clearResult = change({
  ...changesResult,
  name: 'clearResult',
  summary: 'Make a match unplayed again',
  by: 'organiser',
  route: under('DELETE', '/matches/{match}/result'),
  decide(actor, { match: id, expectedVersion }) {
    const match = matchIn(actor.competition, id);
    return staleVersion(match, expectedVersion) ?? rule(actor.id, match, null);
  },
});

function answerAsPlayer(
  actor: Actor,
  { match: id, expectedVersion }: Versioned,
  agrees: boolean,
  claim?: Scoreline,
): EventsOrRefusal {
  const match = matchIn(actor.competition, id);
  const side = actor.sideIn(match);
  return staleVersion(match, expectedVersion) ?? answer(actor.id, match, side, agrees, claim);
}

const confirmResult = change({
  ...changesResult,
  name: 'confirmResult',
  summary: "Confirm the opponent's report",
  description: 'An organiser who confirms one makes it a ruling. Only an organiser can confirm for a guest.',
  by: 'either',
  route: under('POST', '/matches/{match}/confirm'),
  input: z.strictObject({ ...versionedInput.shape, ...rulingInput }),
  decide(actor, input) {
    const match = matchIn(actor.competition, input.match);
    if (!isRuling(actor, match, input.ruling)) return answerAsPlayer(actor, input, true);
    if (!match.report) throw conflict('wrong-status', 'Nobody has reported a result to confirm.');
    const { outcome, scores } = match.report;
    return staleVersion(match, input.expectedVersion) ?? rule(actor.id, match, { outcome, scores });
  },
});

const disputeResult = change({
  ...changesResult,
  name: 'disputeResult',
  summary: "Dispute the opponent's report",
  description:
    "The match then waits for an organiser. Send `outcome`, and `scores` if you have them, to give your own result as the match's `claim`.",
  by: 'entrant',
  route: under('POST', '/matches/{match}/dispute'),
  input: z.strictObject({
    ...versionedInput.shape,
    ...scorelineInput,
    outcome: scorelineInput.outcome.optional(),
  }),
  decide(actor, { outcome, scores = null, ...input }) {
    if (scores && !outcome) throw invalid([fault(['outcome'], 'is required with `scores`')]);
    return answerAsPlayer(actor, input, false, outcome && { outcome, scores });
  },
});

export const resultOperations: readonly Operation[] = [setResult, clearResult, confirmResult, disputeResult];
