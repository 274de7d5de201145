import { z } from 'zod';
import type { Competition } from '../../../competitions/competition.ts';
import { ARCHIVED } from '../../../competitions/consequences.ts';
import { clubOf } from '../../../competitions/entrants/texts.ts';
import { qualifiers, resultsOutstanding, sizeOfGroupCut } from '../../../competitions/rounds/cut.ts';
import { isRefusal } from '../../../competitions/refusal.ts';
import type { CompetitionEvent } from '../../../competitions/events.ts';
import {
  bracketFormatSchema,
  ENTRANT_LIMITS,
  formatSchema,
  settingsSchema,
  withDefaults,
  type Choices,
} from '../../../competitions/settings.ts';
import { faultsInChoices } from '../../../competitions/setup.ts';
import type { Playable } from '../../../rulesets/scenarios.ts';
import {
  copyGuestNames,
  readCompetitionName,
  saveCompetitionName,
  saveDescription,
} from '../../../store/competitions/names.ts';
import { holdCut } from '../../../store/competitions/listings.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import { inheritScenarioUse, saveScenarioUse } from '../../../store/scenarios/uses.ts';
import { fault } from '../../../validation/faults.ts';
import { newId } from '../../ids.ts';
import { mutation, type Call } from '../../operations/operation.ts';
import { conflict, invalid, rejectFaults } from '../../operations/problem.ts';
import { chosenScenario, idIn } from '../../scenarios/choice.ts';
import { requireStillOffered } from '../../scenarios/inheriting.ts';
import { Actor } from '../changes/actor.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { gameChoices, openChoices } from '../games/choices.ts';
import { begin, problemOf, recall, receiptSchema, type Receipt } from '../changes/commit.ts';
import { playableOf } from '../games/sync.ts';
import type { Write } from '../changes/listing.ts';
import { competitionSchema, presentCompetition } from '../views/competition.ts';

const makesCompetition = {
  tag: 'Competitions',
  output: competitionSchema,
  receipt: receiptSchema,
  repeat: async ({ app }: Call<'organise'>, receipt: Receipt) =>
    presentCompetition(await recall(app, receipt)),
} as const;

function created(
  by: string,
  choices: Choices,
  playable: Playable | null,
  cutFrom: string | null,
): CompetitionEvent {
  rejectFaults(faultsInChoices(choices, playable && playable.ruleset.sides(playable.scenario).length));
  const settings = withDefaults(choices, playable !== null);
  return {
    type: 'competition-created',
    data: {
      by,
      settings,
      scenario: playable?.scenario ?? null,
      ...(playable && { rulesVersion: playable.ruleset.version }),
      cutFrom,
    },
  };
}

export const createCompetition = mutation({
  ...makesCompetition,
  access: 'organise',
  name: 'createCompetition',
  summary: 'Make a competition',
  description:
    'The caller is its organiser. `games` defaults to `seeded` with a scenario, and otherwise to `none`.',
  route: { method: 'POST', path: '/v1/competitions', status: 201 },
  input: z.strictObject({
    format: formatSchema,
    ...openChoices,
    ...gameChoices,
    legs: settingsSchema.shape.legs.optional().describe('For a round robin. The default is 1.'),
    attempts: settingsSchema.shape.attempts.optional().describe('For a ladder. The default is 3.'),
  }),
  async run({ app, caller, remember }, { name, description, scenario, ...choices }) {
    const id = newId();
    const playable = scenario === undefined ? null : await chosenScenario(app, scenario);
    const facts = [created(caller.playerId, choices, playable, null)];
    const names: Write = async (db) => {
      await saveCompetitionName(db, id, name);
      await saveScenarioUse(db, { streamId: id }, idIn(scenario));
      if (description) await saveDescription(db, id, description);
    };
    const competition = await begin(app, id, facts, names, remember);
    return presentCompetition({ app, competition });
  },
});

/** The terms that a knockout takes from the competition that it is cut from. */
function inherited({ settings: { points, margins, games, clock, rated, format } }: Competition): Choices {
  return {
    format: 'knockout',
    entry: 'invitation',
    // A round robin's bye is only an idle round, while a knockout's is a win.
    points: format === 'round-robin' && points.bye === 0 ? { ...points, bye: points.win } : points,
    margins,
    clock,
    rated,
    ...(format !== 'ladder' && { games }),
  };
}

export const cutToKnockout = mutation({
  ...makesCompetition,
  access: 'organise',
  name: 'cutToKnockout',
  summary: 'Cut the top of the standings to a new knockout or double elimination',
  description:
    'It is seeded by rank, leaves out those who have dropped, and keeps the organisers, the terms and the ids of its entrants. From groups it takes the winners first, then the runners-up and so on, and keeps two of one group apart in the first round. A tie across the cut is `tied-cut` until `through` settles it. A competition is cut once: delete its knockout to cut again.',
  route: under('POST', '/cut', { status: 201 }),
  input: z.strictObject({
    ...competitionIdInput,
    size: z
      .int()
      .min(2)
      .max(ENTRANT_LIMITS.knockout)
      .optional()
      .describe('How many go through. It is required without `perGroup`.'),
    perGroup: z
      .int()
      .min(1)
      .max(ENTRANT_LIMITS['round-robin'])
      .optional()
      .describe('How many go through from each group. The best of the next place fill any more of `size`.'),
    format: bracketFormatSchema.optional().describe('The default is `knockout`.'),
    through: z
      .array(z.string())
      .max(ENTRANT_LIMITS.knockout)
      .optional()
      .describe('Of those who are level across the cut, the ones who go through.'),
    force: z.boolean().optional().describe('Cuts although results are outstanding.'),
    name: openChoices.name.optional(),
    ...gameChoices,
  }),
  cost: 20,
  async run(
    { app, caller, remember },
    { competitionId, size, perGroup, through = [], force, name, scenario, ...choices },
  ) {
    const source = await app.competitions.load(competitionId);
    new Actor(app, source, caller).requireOrganiser();
    const requireUncut: Write = async (db) => {
      const knockout = await holdCut(db, competitionId);
      if (knockout !== undefined)
        throw conflict(
          'already-cut',
          `It has been cut already, to the knockout ${knockout}. Delete that to cut again.`,
        );
    };
    await requireUncut(app.database.prisma);
    const refusal = source.status === 'archived' ? ARCHIVED : force ? undefined : resultsOutstanding(source);
    const count = perGroup === undefined ? size : sizeOfGroupCut(source, perGroup, size);
    if (count === undefined) throw invalid([fault(['size'], 'is required without perGroup')]);
    const entrants = typeof count === 'number' ? (refusal ?? qualifiers(source, count, through)) : count;
    if (isRefusal(entrants)) throw await problemOf(app, source, entrants);

    const [id, by] = [newId(), caller.playerId];
    const sameScenario = source.settings.format === 'ladder' ? null : playableOf(source);
    if (scenario === undefined && sameScenario)
      await requireStillOffered(
        app,
        competitionId,
        sameScenario.scenario,
        'Choose another `scenario` for the knockout.',
      );
    const playable = scenario === undefined ? sameScenario : await chosenScenario(app, scenario);
    const facts: CompetitionEvent[] = [
      created(by, { ...inherited(source), ...choices }, playable, competitionId),
    ];
    for (const organiser of source.organisers)
      if (organiser !== by) facts.push({ type: 'organiser-added', data: { by, organiser } });
    const texts = await readTexts(app.database.prisma, competitionId);
    for (const each of entrants)
      facts.push({
        type: 'entrant-added',
        data: { by, entrant: each.id, player: each.player, club: clubOf(each, texts) },
      });

    const names: Write = async (db) => {
      // Asked again in the commit, for two cuts that are sent at once.
      await requireUncut(db);
      await saveCompetitionName(
        db,
        id,
        name ?? `${await readCompetitionName(db, competitionId)}: top ${entrants.length}`,
      );
      if (scenario === undefined && playable) await inheritScenarioUse(db, id, { streamId: competitionId });
      else await saveScenarioUse(db, { streamId: id }, idIn(scenario));
      await copyGuestNames(
        db,
        competitionId,
        id,
        entrants.map((entrant) => entrant.id),
      );
    };
    return presentCompetition({ app, competition: await begin(app, id, facts, names, remember) });
  },
});
