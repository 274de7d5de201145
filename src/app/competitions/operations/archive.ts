import { z } from 'zod';
import * as archive from '../../../competitions/archive.ts';
import { deleteCompetitionNames } from '../../../store/competitions/names.ts';
import { doneSchema, mutation, type Operation } from '../../operations/operation.ts';
import { Actor } from '../changes/actor.ts';
import { change, competitionIdInput, under } from '../changes/change.ts';
import { commit, receiptSchema } from '../changes/commit.ts';
import { syncChangedGames } from '../games/sync.ts';
import { competitionSchema, presentCompetition } from '../views/competition.ts';

const input = z.strictObject(competitionIdInput);

const changesArchive = {
  tag: 'Competitions',
  by: 'organiser',
  input,
  output: competitionSchema,
  present: presentCompetition,
} as const;

const archiveCompetition = change({
  ...changesArchive,
  name: 'archiveCompetition',
  summary: 'Archive a competition',
  description:
    'It leaves the lists, and can be read but not changed. Its ratings stand, and a game that is running still gives its result.',
  route: under('POST', '/archive'),
  decide: ({ competition, id }) => archive.setArchived(competition, id, true),
});

const reopenCompetition = change({
  ...changesArchive,
  name: 'reopenCompetition',
  summary: 'Take a competition out of the archive',
  route: under('DELETE', '/archive'),
  decide: ({ competition, id }) => archive.setArchived(competition, id, false),
});

/** It is no `change`, since a retry cannot load the competition to answer from. */
const deleteCompetition = mutation({
  name: 'deleteCompetition',
  tag: 'Competitions',
  summary: 'Delete a competition that has no results',
  description:
    "It is hidden everywhere, for good. Its games are cancelled, and its own and its guests' names are erased.",
  access: 'organise',
  route: under('DELETE', '', { status: 204 }),
  input,
  output: doneSchema,
  receipt: receiptSchema,
  async run({ app, caller, remember }, { competitionId }) {
    const moment = await commit(
      app,
      competitionId,
      (competition) => {
        new Actor(app, competition, caller).requireOrganiser();
        return {
          decision: archive.deleteCompetition(competition, caller.playerId),
          names: (db) => deleteCompetitionNames(db, competitionId),
        };
      },
      remember,
    );
    await syncChangedGames(moment);
    return true;
  },
  repeat: () => Promise.resolve(true),
});

export const archiveOperations: readonly Operation[] = [
  archiveCompetition,
  reopenCompetition,
  deleteCompetition,
];
