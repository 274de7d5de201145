import { hashOf, sealOf } from '../../../src/engine/record/chain.ts';
import { golden } from '../../golden/records.ts';

/** Numbers, seals and hashes a record afresh, as a careful forger would. */
export function rehashed(record) {
  let previous = null;
  const events = record.events.map((event, index) => {
    const forged = { ...event, seq: index + 1, sealed: event.secret ? sealOf(event.secret) : event.sealed };
    previous = hashOf(record.gameId, forged, previous);
    return { ...forged, hash: previous };
  });
  return { ...record, events };
}

/** A golden record whose events `edit` has changed, hashed afresh. */
export function forged(name: string, edit: (events) => unknown) {
  const record = golden(name);
  edit(record.events);
  return rehashed(record);
}

/** The first event of a type, or the first of them that `matches`. */
export function eventOf(events, type: string, matches = (_event) => true) {
  const event = events.find((each) => each.type === type && matches(each));
  if (!event) throw new Error(`There is no such ${type} event.`);
  return event;
}

/** A golden record as it stood before its last command, to a reader who may see the secrets that `shown` picks. */
export function running(name: string, shown = (_event) => true) {
  const record = golden(name);
  const events = record.events.slice(0, record.events.findLastIndex(({ type }) => type === 'to-act') + 1);
  return { ...record, events: events.map((event) => (shown(event) ? event : { ...event, secret: null })) };
}

export function later(at: string, milliseconds: number) {
  return new Date(Date.parse(at) + milliseconds).toISOString();
}

/** Every way to change, drop or add one field of a value, at any depth. */
export function* editsOf(value) {
  if (value === null) yield 'forged';
  else if (typeof value === 'string') yield `${value}x`;
  else if (typeof value === 'number') yield value + 1;
  else if (typeof value === 'boolean') yield !value;
  else if (Array.isArray(value)) {
    yield [...value, value[0] ?? 'forged'];
    for (const [index, item] of value.entries())
      for (const edit of editsOf(item)) yield value.with(index, edit);
  } else {
    yield { ...value, forged: true };
    for (const [field, inner] of Object.entries(value)) {
      yield Object.fromEntries(Object.entries(value).filter(([other]) => other !== field));
      for (const edit of editsOf(inner)) yield { ...value, [field]: edit };
    }
  }
}
