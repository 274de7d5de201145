import { z } from 'zod';
import type { Decision } from '../../competitions/decision.ts';
import { answer, report, rule, staleVersion } from '../../competitions/results.ts';
import type { Operation } from '../operations/operation.ts';
import { seqSchema } from '../operations/paging.ts';
import { conflict } from '../operations/problem.ts';
import { matchIn, type Actor } from './actor.ts';
import { change, under } from './change.ts';
import { matchInput, presentMatch, scorelineInput } from './matches.ts';
import { matchSchema } from './views/match.ts';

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
    "An organiser's is a ruling: it is final, and cancels the match's unfinished game. Rounds already published stand. A player's waits for the opponent, whose own report confirms or disputes it.",
  by: 'either',
  route: under('PUT', '/matches/{match}/result'),
  input: z.strictObject({ ...versionedInput.shape, ...scorelineInput }),
  decide(actor, { match: id, expectedVersion, outcome, scores = null }) {
    const match = matchIn(actor.competition, id);
    const scoreline = { outcome, scores };
    const decision = actor.isOrganiser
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

function answerAsPlayer(actor: Actor, { match: id, expectedVersion }: Versioned, agrees: boolean): Decision {
  const match = matchIn(actor.competition, id);
  const side = actor.sideIn(match);
  return staleVersion(match, expectedVersion) ?? answer(actor.id, match, side, agrees);
}

const confirmResult = change({
  ...changesResult,
  name: 'confirmResult',
  summary: "Confirm the opponent's report",
  description: 'An organiser who confirms one makes it a ruling. Only an organiser can confirm for a guest.',
  by: 'either',
  route: under('POST', '/matches/{match}/confirm'),
  decide(actor, input) {
    if (!actor.isOrganiser) return answerAsPlayer(actor, input, true);
    const match = matchIn(actor.competition, input.match);
    if (!match.report) throw conflict('wrong-status', 'Nobody has reported a result to confirm.');
    const { outcome, scores } = match.report;
    return staleVersion(match, input.expectedVersion) ?? rule(actor.id, match, { outcome, scores });
  },
});

const disputeResult = change({
  ...changesResult,
  name: 'disputeResult',
  summary: "Dispute the opponent's report",
  description: 'The match then waits for an organiser.',
  by: 'entrant',
  route: under('POST', '/matches/{match}/dispute'),
  decide: (actor, input) => answerAsPlayer(actor, input, false),
});

export const resultOperations: readonly Operation[] = [setResult, clearResult, confirmResult, disputeResult];
