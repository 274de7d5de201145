import { z } from 'zod';
import { textIn } from '../../../competitions/entrants/texts.ts';
import { asCompetitionEvent } from '../../../competitions/evolve.ts';
import { namesSchema, statementOf, type Names } from '../../../competitions/record/envelope.ts';
import type { LoggedEvent } from '../../../engine/game/events.ts';
import { RECORD_FORMAT } from '../../../engine/record/record.ts';
import { readCompetitionName } from '../../../store/competitions/names.ts';
import { readTexts } from '../../../store/competitions/texts.ts';
import { query } from '../../operations/operation.ts';
import { competitionIdInput, under } from '../changes/change.ts';
import { competitionEventSchema } from './history.ts';
import { rosterOf } from '../players/roster.ts';
import { competitionSize } from '../size.ts';

function known(refs: readonly { id: string; name: string | null }[]): Names['players'] {
  return refs.flatMap(({ id, name }) => (name === null ? [] : { id, name }));
}

export const competitionRecord = query({
  name: 'competitionRecord',
  tag: 'Competitions',
  summary: "Get a competition's whole record, signed",
  description:
    '`umpire verify` works the standings out again from it, and lists every ruling with its author.',
  access: 'anyone',
  route: under('GET', '/record'),
  input: z.strictObject(competitionIdInput),
  output: z
    .strictObject({
      format: z.int(),
      competitionId: z.string(),
      names: namesSchema,
      events: z.array(competitionEventSchema),
      signature: z
        .string()
        .describe("The service's signature over the last hash and the names, as a compact JWS."),
    })
    .meta({
      id: 'CompetitionRecord',
      description: "A competition's whole log, as `umpire verify` reads it.",
    }),
  cost: 500,
  size: competitionSize,
  async run({ app }, { competitionId }) {
    const competition = await app.competitions.load(competitionId);
    const events: LoggedEvent[] = [];
    const people = new Set<string>();
    const entrants = new Set(competition.entrants.keys());
    const kept = await readTexts(app.database.prisma, competitionId);
    for await (const page of app.competitions.pages(competitionId, 0, competition.head.seq)) {
      events.push(...page);
      for (const { data } of page.map(asCompetitionEvent)) {
        if (data.by) people.add(data.by);
        if ('organiser' in data) people.add(data.organiser);
        if ('entrant' in data) entrants.add(data.entrant);
      }
    }
    const roster = await rosterOf(app, competition, [...people]);
    // An older release's event holds its own text.
    const texts = events.flatMap((event) => {
      const text = kept.get(event.seq);
      return text !== undefined && textIn(asCompetitionEvent(event))?.text === ''
        ? { seq: event.seq, text }
        : [];
    });
    const names = {
      competition: await readCompetitionName(app.database.prisma, competitionId),
      entrants: known([...entrants].map((id) => roster.entrant(id))),
      players: known([...people].map((id) => roster.player(id))),
      ...(texts.length > 0 && { texts }),
    };
    const signer = await app.keys.signer();
    const signature = signer.sign('competitionRecord', statementOf(competitionId, competition.head, names));
    return { format: RECORD_FORMAT, competitionId, names, events, signature };
  },
});
