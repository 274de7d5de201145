import { z } from 'zod';
import type { LoggedEvent } from '../../engine/game/events.ts';
import { jcs, sha256 } from '../../engine/record/digest.ts';
import { RECORD_FORMAT } from '../../engine/record/record.ts';

const namedSchema = z
  .strictObject({ id: z.string(), name: z.string() })
  .meta({ id: 'RecordedName', description: 'The name that an id had when the record was taken.' });

const textSchema = z
  .strictObject({ seq: z.int(), text: z.string() })
  .meta({ id: 'RecordedText', description: "An event's club or reason, unless it has been erased." });

export const namesSchema = z
  .strictObject({
    competition: z.string().describe('Its own name.'),
    entrants: z.array(namedSchema),
    players: z.array(namedSchema),
    texts: z.array(textSchema).optional().describe('Left out when there are none.'),
  })
  .meta({
    id: 'RecordedNames',
    description: 'Names are signed beside the chain and are not in it, so that one can be erased.',
  });

export type Names = z.infer<typeof namesSchema>;

/** What the service signs. */
export function statementOf(
  competitionId: string,
  { seq, hash }: Pick<LoggedEvent, 'seq'> & { hash: string | null },
  names: Names,
): object {
  return { format: RECORD_FORMAT, competitionId, seq, hash, names: sha256(jcs(names)) };
}
