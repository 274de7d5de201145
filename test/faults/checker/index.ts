import type { Held, Told } from './history.ts';
import { canonical, chainFlaws, dealFlaws } from './record.ts';

/** Every way in which what the service holds differs from what it told its clients, as "kind: what". */
export function check(told: Told, held: Held): string[] {
  return [
    ...told.surprises.map((surprise) => `answer: ${surprise}`),
    ...checkCommands(told, held),
    ...checkReadings(told, held),
    ...checkRecords(held),
    ...checkLeague(told, held),
  ];
}

function orderIn({ data, secret }) {
  const { salt, ...hidden } = secret ?? {};
  return canonical([data.side, { ...data.command, ...hidden }]);
}

/** Each game has one client, which retries until it is answered. So the game's human commands are exactly that client's. */
function* checkCommands({ games }: Told, { records }: Held) {
  for (const id of Object.keys(records)) if (!games[id]) yield `doubled: nobody was told of game ${id}`;
  for (const [id, acknowledged] of Object.entries(games)) {
    const events = records[id] ?? [];
    if (events.length === 0) yield `lost: game ${id}`;
    const bots = events.filter(({ data }) => data.bot).map(({ data }) => data.side);
    const unclaimed = new Set(
      events.filter(({ type, data }) => type === 'declared' && !bots.includes(data.side)),
    );
    for (const { side, command, seq, hash } of acknowledged) {
      const start = events.slice(0, seq).findLast(({ type }) => type === 'declared');
      const kept = start && events[seq - 1]?.hash === hash && orderIn(start) === canonical([side, command]);
      if (!kept || !unclaimed.delete(start)) yield `lost: the command that ended at ${seq} in ${id}`;
    }
    for (const { seq } of unclaimed) yield `doubled: nobody was told of the command at ${seq} in ${id}`;
  }
}

function* checkReadings({ readings }: Told, { records, league }: Held) {
  for (const { id, events: read } of readings) {
    const stored = id === league.id ? league.events : (records[id] ?? []);
    for (let index = 0; index < Math.max(read.length, stored.length); index++) {
      if (read[index]?.seq === index + 1 && read[index].hash === stored[index]?.hash) continue;
      yield `stream: a reader of ${id} got ${read[index]?.seq ?? 'nothing'} in place ${index + 1}`;
      break;
    }
  }
}

function* checkRecords({ records, league }: Held) {
  for (const [id, events] of Object.entries({ ...records, [league.id]: league.events }))
    for (const flaw of chainFlaws(id, events)) yield `chain: ${id}: ${flaw}`;
  for (const [id, events] of Object.entries(records))
    for (const flaw of dealFlaws(id, events)) yield `deal: ${id}: ${flaw}`;
}

const POINTS = { home: [3, 0], draw: [1, 1], away: [0, 3] };

function outcomeOf(events) {
  const { winner, scores } = events?.at(-1).data.result ?? {};
  if (!scores) return undefined;
  return winner === null ? 'draw' : winner === scores[0].side ? 'home' : 'away';
}

function* checkLeague({ matches }: Told, { league, records, rated }: Held) {
  const added = league.events.filter(({ type }) => type === 'match-added');
  if (added.length !== matches.length)
    yield `league: ${added.length} matches for ${matches.length} asked for`;

  const tally = Object.fromEntries(Object.keys(rated).map((id) => [id, { played: 0, points: 0 }]));
  for (const { id, home, away, game, outcome = outcomeOf(records[game]) } of matches) {
    const results = league.events.flatMap(({ data }) => (data.match === id && data.result?.outcome) || []);
    if (results.join() !== outcome)
      yield `league: match ${id} ended ${outcome}, and is logged as [${results}]`;
    for (const [index, entrant] of [home, away].entries()) {
      tally[entrant].played += 1;
      tally[entrant].points += POINTS[outcome]?.[index];
    }
  }
  for (const [id, { played, points }] of Object.entries(tally)) {
    const row = league.standings.find(({ entrant }) => entrant.id === id);
    if (row?.played !== played || row.points !== points)
      yield `league: ${id} has ${row?.points} points from ${row?.played}, not ${points} from ${played}`;
    if (rated[id] !== played) yield `rating: ${id} is rated on ${rated[id]} results, not ${played}`;
  }
}
