import { z } from 'zod';
import type { ScheduledRound } from '../../../competitions/competition.ts';
import * as schedule from '../../../competitions/rounds/schedule.ts';
import { roundNumberSchema } from '../../../competitions/settings.ts';
import { faultsInChoices } from '../../../competitions/setup.ts';
import { scenarioSchema, type Scenario } from '../../../rulesets/scenarios.ts';
import { saveScenarioUse } from '../../../store/scenarios/uses.ts';
import { faultsUnder, parse } from '../../../validation/faults.ts';
import { query, type Operation } from '../../operations/operation.ts';
import { notFound, rejectFaults } from '../../operations/problem.ts';
import { chosenScenario, idIn, scenarioChoiceSchema } from '../../scenarios/choice.ts';
import type { Actor } from '../changes/actor.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import { playableOf } from '../games/sync.ts';
import { competitionSchema, presentCompetition } from '../views/competition.ts';

const roundInput = { ...competitionIdInput, number: roundNumberSchema };

/** A scenario of the competition's own game keeps its version of the rules, so that they hold all season. */
async function ownScenario(
  { app, competition }: Actor,
  choice: string | Scenario | null,
): Promise<Omit<ScheduledRound, 'date'>> {
  if (choice === null) return { scenario: null };
  const { scenario, ruleset: newest } = await chosenScenario(app, choice);
  const pinned = playableOf(competition)?.ruleset;
  const ruleset = pinned?.id === newest.id ? pinned : newest;
  rejectFaults(
    faultsUnder(['scenario'], parse(ruleset.schemas.scenario, scenario).faults ?? ruleset.faults(scenario)),
  );
  rejectFaults(faultsInChoices({ format: competition.settings.format }, ruleset.sides(scenario).length));
  return { scenario, rulesVersion: ruleset.version };
}

const scheduleRound = change({
  name: 'scheduleRound',
  tag: 'Rounds',
  summary: 'Give a round a date, or a scenario of its own',
  description:
    'What is left out stays, and null clears it. The round need not be paired yet. Its scenario is fixed once it has a game.',
  by: 'organiser',
  route: under('PATCH', '/schedule/{number}'),
  input: z.strictObject({
    ...roundInput,
    date: z.iso.date().nullable().optional(),
    scenario: scenarioChoiceSchema.nullable().optional(),
  }),
  output: competitionSchema,
  async decide(actor, { competitionId, number, date, scenario }) {
    const decision = schedule.scheduleRound(actor.competition, actor.id, number, {
      ...(date !== undefined && { date }),
      ...(scenario !== undefined && (await ownScenario(actor, scenario))),
    });
    if (scenario === undefined) return decision;
    const round = { streamId: competitionId, round: number };
    return { decision, names: (db) => saveScenarioUse(db, round, idIn(scenario)) };
  },
  present: presentCompetition,
});

const roundScenario = query({
  name: 'roundScenario',
  tag: 'Rounds',
  summary: 'Get the scenario that a round is played on',
  description: "Its own, or else the competition's. With neither, it is not found.",
  access: 'anyone',
  route: under('GET', '/schedule/{number}/scenario'),
  input: z.strictObject(roundInput),
  output: scenarioSchema,
  cost: 10,
  async run({ app }, { competitionId, number }) {
    const playable = playableOf(await app.competitions.load(competitionId), number);
    if (!playable) throw notFound('scenario for that round');
    return playable.scenario;
  },
});

export const scheduleOperations: readonly Operation[] = [scheduleRound, roundScenario];
