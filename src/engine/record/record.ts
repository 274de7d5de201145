import { parseJson } from '../../text/json.ts';
import type { Read } from '../../text/read.ts';
import type { LoggedEvent } from '../game/events.ts';

export const RECORD_FORMAT = 1;

/** A game's events, as a file that anyone can verify. Until it is verified, they may be anything. */
export interface GameRecord<Event = LoggedEvent> {
  readonly format: typeof RECORD_FORMAT;
  readonly gameId: string;
  readonly events: readonly Event[];
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A record that has been read, with its whole top level as it came. */
export interface ReadRecord extends GameRecord<unknown> {
  readonly fields: Readonly<Record<string, unknown>>;
}

/** Takes a record or its JSON text. It checks the envelope, and leaves the events to the verifier. */
export function readRecord(input: unknown): Read<ReadRecord> {
  const document: Read<unknown> = typeof input === 'string' ? parseJson(input) : { value: input };
  if (document.why !== undefined) return document;
  if (!isObject(document.value)) return { why: 'it is not a JSON object' };

  const { format, gameId, events, code, detail } = document.value;
  if (format === undefined && typeof code === 'string' && typeof detail === 'string')
    return { why: `it is a server's error, which says: ${detail}` };
  if (typeof format !== 'number') return { why: 'it has no "format" number' };
  if (format !== RECORD_FORMAT)
    return { why: `it is in format ${format}, and only format ${RECORD_FORMAT} is known` };
  if (typeof gameId !== 'string') return { why: 'it has no "gameId"' };
  if (!Array.isArray(events)) return { why: 'it has no list of "events"' };
  if (events.length === 0) return { why: 'it holds no events' };
  return { value: { format, gameId, events, fields: document.value } };
}
