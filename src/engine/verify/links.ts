import { z } from 'zod';
import { parse } from '../../validation/faults.ts';
import type { LoggedEvent } from '../game/events.ts';
import { firstFlaw, NO_EVENTS, type ChainFlaw, type Head } from '../record/chain.ts';
import { isObject, type GameRecord } from '../record/record.ts';
import { faultText, messageOf, quoted } from './quoting.ts';

export const DIGEST = /^[0-9a-f]{64}$/;

const digest = z.string().regex(DIGEST, 'must be 64 hex digits, in lower case');

const eventSchema = z.object({
  seq: z.int(),
  type: z.string(),
  at: z.iso.datetime({ precision: 3, error: 'must be a time of the form 2026-01-02T03:04:05.600Z' }),
  data: z.looseObject({}),
  sealed: digest.nullable(),
  secret: z
    .looseObject({ salt: z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 hex digits, in lower case') })
    .nullable(),
  hash: digest,
});

/** The events of a record that are well formed and chained, as far as the first that is not. */
interface Links {
  readonly events: readonly LoggedEvent[];
  readonly broken: ChainFlaw | undefined;
}

export function linksOf({ gameId, events: claimed }: GameRecord<unknown>): Links {
  const events: LoggedEvent[] = [];
  for (const each of claimed) {
    // The event itself is kept, and never a parsed copy, from which a field could have been dropped.
    const event = each as LoggedEvent;
    const why = flawInForm(each) ?? flawInLink(gameId, events.at(-1) ?? NO_EVENTS, event);
    if (why !== undefined) return { events, broken: { seq: events.length + 1, why } };
    events.push(event);
  }
  return { events, broken: undefined };
}

function flawInForm(event: unknown): string | undefined {
  if (!isObject(event)) return 'it is not an event';
  const stray = Object.keys(event).find((field) => !Object.hasOwn(eventSchema.shape, field));
  if (stray !== undefined) return `it has a field ${quoted(stray)}, which no hash covers`;
  const { faults } = parse(eventSchema, event);
  return faults && faultText(faults);
}

function flawInLink(gameId: string, last: Head, event: LoggedEvent): string | undefined {
  try {
    return firstFlaw(gameId, last, [event])?.why;
  } catch (error) {
    return `it cannot be written as canonical JSON (${messageOf(error)})`;
  }
}
