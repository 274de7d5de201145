import type { Held, Told } from './checker/history.ts';
import { linkOf } from './checker/record.ts';

/** The longest game between people in which a card was flipped face up. */
function someGame({ records }: Held) {
  const [id, events] = Object.entries(records)
    .filter(([, all]) => all.some(isFaceUp) && !all.some(({ data }) => data.bot))
    .sort(([, a], [, b]) => b.length - a.length)[0];
  return { id, events, lastCommand: events.findLastIndex(({ type }) => type === 'declared') };
}

const isFaceUp = ({ type, data }) => type === 'card-flipped' && data.card;

/** Numbers and hashes events afresh, as a server that believed them would have. */
function rechain(id: string, events) {
  for (const [index, event] of events.entries()) {
    event.seq = index + 1;
    event.hash = linkOf(id, event, events[index - 1]?.hash ?? null);
  }
}

const longestReading = ({ readings }: Told) =>
  readings.toSorted((a, b) => b.events.length - a.events.length)[0];
const gameResult = ({ league }: Held) => league.events.findIndex(({ type }) => type === 'result-recorded');

/** Each fault, the kind of complaint that it must bring, and how to plant it in a sound run. */
export const PLANTED: [string, string, (held: Held, told: Told) => unknown][] = [
  [
    'a lost command',
    'lost',
    (held) => {
      const { events, lastCommand } = someGame(held);
      events.length = lastCommand;
    },
  ],
  ['a lost game', 'lost', (held) => Reflect.deleteProperty(held.records, someGame(held).id)],
  [
    'a doubled command',
    'doubled',
    (held) => {
      const { id, events, lastCommand } = someGame(held);
      events.push(...structuredClone(events.slice(lastCommand)));
      rechain(id, events);
    },
  ],
  ['a doubled game', 'doubled', (held) => (held.records.twin = someGame(held).events)],
  ['a gap in a stream', 'stream', (_, told) => longestReading(told).events.splice(3, 1)],
  ['a stream that stops short', 'stream', (_, told) => longestReading(told).events.pop()],
  [
    'an event sent twice',
    'stream',
    (_, told) => longestReading(told).events.push(longestReading(told).events.at(-1)),
  ],
  ['events out of order', 'stream', (_, told) => longestReading(told).events.reverse()],
  ['an edited event', 'chain', (held) => (someGame(held).events[0].data.visibility = 'private')],
  [
    'an edited secret',
    'chain',
    (held) =>
      (Object.values(held.records)
        .flat()
        .find(({ secret }) => secret).secret.salt = '0'),
  ],
  [
    'a chosen card, hashed afresh',
    'deal',
    (held) => {
      const { id, events } = someGame(held);
      const { data } = events.find(isFaceUp);
      data.card = data.card === 'AS' ? '2C' : 'AS';
      rechain(id, events);
    },
  ],
  [
    'a result logged twice',
    'league',
    (held) => {
      const { id, events } = held.league;
      events.push({ ...events[gameResult(held)], at: events.at(-1).at });
      rechain(id, events);
    },
  ],
  ['a result never logged', 'league', (held) => held.league.events.splice(gameResult(held), 1)],
  ['a win that counts twice', 'league', (held) => (held.league.standings[0].points += 3)],
  ['a result rated twice', 'rating', (held) => (held.rated[held.league.standings[0].entrant.id] += 1)],
];
