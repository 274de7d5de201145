import { z } from 'zod';
import { sentenceFor } from '../../../competitions/history.ts';
import type { Competition } from '../../../competitions/competition.ts';
import { textIn, withText } from '../../../competitions/entrants/texts.ts';
import { competitionEvents } from '../../../competitions/events.ts';
import { asCompetitionEvent } from '../../../competitions/evolve.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import type { App } from '../../app.ts';
import { eventUnion } from '../../operations/event-union.ts';
import { query, subscription, timeSchema, type Feed, type Operation } from '../../operations/operation.ts';
import { page, pageSchema, seqPageInput } from '../../operations/paging.ts';
import { playerRefSchema } from '../../players/names.ts';
import type { StreamUpdate } from '../../streams/followers.ts';
import { requireResumable, resumeInput } from '../../streams/resume.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { rosterOf } from '../players/roster.ts';

export const competitionEventSchema = eventUnion(
  {
    id: 'CompetitionEvent',
    description: "An event of a competition, chained as a game's are. None has a secret.",
  },
  competitionEvents,
  z.record(z.string(), z.unknown()),
);

const entrySchema = z
  .strictObject({
    seq: z.int(),
    type: z.string(),
    at: timeSchema,
    by: playerRefSchema.nullable().describe('Null when the service did it.'),
    text: z.string().describe('What happened, with names, clubs and reasons unless they are erased.'),
    event: competitionEventSchema,
  })
  .meta({ id: 'HistoryEntry', description: 'Who changed what in a competition.' });

type Entry = z.infer<typeof entrySchema>;

async function presentEntries(
  app: Pick<App, 'database'>,
  { state, events }: StreamUpdate<Competition>,
): Promise<Entry[]> {
  const people = events
    .map(asCompetitionEvent)
    .flatMap(({ data }) => [data.by, 'organiser' in data ? data.organiser : null]);
  const roster = await rosterOf(
    app,
    state,
    people.filter((id) => id !== null),
  );
  const hasTexts = events.map(asCompetitionEvent).some(textIn);
  const texts = hasTexts ? await readTexts(app.database.prisma, state.id) : undefined;
  const names = {
    entrant: (id: string) => roster.label(id),
    player: (id: string) => roster.player(id).name ?? 'An erased player',
  };
  return events.map((event) => {
    const { seq, type, at } = event;
    const fact = withText(asCompetitionEvent(event), texts?.get(seq) ?? '');
    const by = fact.data.by === null ? null : roster.player(fact.data.by);
    return { seq, type, at, by, text: sentenceFor(fact, state, names), event };
  });
}

const history = query({
  name: 'history',
  tag: 'Competitions',
  summary: "Page through a competition's history",
  description: 'Oldest first. A correction adds to it, and overwrites nothing.',
  access: 'anyone',
  route: under('GET', '/history'),
  input: z.strictObject({ ...competitionIdInput, ...seqPageInput }),
  output: pageSchema('HistoryPage', entrySchema, z.int()),
  cost: 10,
  async run({ app }, { competitionId, after = 0, limit }) {
    const state = await app.competitions.load(competitionId);
    const read = async (count: number): Promise<Entry[]> => {
      const events = await app.competitions.events(
        competitionId,
        after,
        Math.min(state.head.seq, after + count),
      );
      return presentEntries(app, { state, events });
    };
    return page(limit, read, ({ seq }) => seq);
  },
});

async function* entriesOf(
  app: Pick<App, 'database'>,
  following: AsyncIterable<StreamUpdate<Competition>>,
): Feed<Entry> {
  for await (const update of following) {
    yield await presentEntries(app, update);
    if (update.state.status === 'deleted') return;
  }
}

const liveHistory = subscription({
  name: 'liveHistory',
  tag: 'Competitions',
  summary: "Follow a competition's history",
  description: 'What is stored and then what is new: each entry once, in order.',
  access: 'anyone',
  route: under('GET', '/history/stream'),
  input: z.strictObject({ ...competitionIdInput, ...resumeInput }),
  output: entrySchema,
  resumable: 'seq',
  async open({ app }, { competitionId, after = 0, afterHash }, signal) {
    const competition = await app.competitions.load(competitionId);
    await requireResumable(app.competitions, competition, after, afterHash);
    return entriesOf(app, app.competitions.follow(competition, after, signal));
  },
});

export const historyOperations: readonly Operation[] = [history, liveHistory];
