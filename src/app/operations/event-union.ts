import { z } from 'zod';
import type { EventSchemas, LoggedEvent } from '../../engine/game/events.ts';
import { capitalised } from '../../text/words.ts';
import { timeSchema } from './operation.ts';

const eventRegistry = z.registry();

/** In GraphQL a union of logged events is an interface, with an event's `data` flattened into its type. */
export function isEventUnion(union: z.ZodDiscriminatedUnion): boolean {
  return eventRegistry.has(union);
}

/** One named schema for each type of event: `card-flipped` is `CardFlipped`. */
export function eventUnion(
  meta: { id: string; description: string },
  events: EventSchemas,
  secret: z.ZodType,
): z.ZodType<LoggedEvent> {
  const [first, ...rest] = Object.entries(events).map(([type, data]) =>
    z
      .strictObject({
        seq: z.int().describe('Counts from 1, with no gaps.'),
        type: z.literal(type),
        at: timeSchema,
        data,
        sealed: z.string().nullable().describe('The SHA-256 of its secret, if it has one.'),
        secret: secret.nullable().describe('Null when it has none, or the caller may not see it now.'),
        hash: z.string().describe('Covers this event and every one before it.'),
      })
      .meta({ id: type.split('-').map(capitalised).join(''), description: data.description }),
  );
  if (!first) throw new Error(`${meta.id} has no events.`);
  const union = z.discriminatedUnion('type', [first, ...rest]).meta(meta);
  eventRegistry.add(union);
  // Its options are made from a table, so the compiler cannot see that each is a logged event.
  return union as z.ZodType<LoggedEvent>;
}
