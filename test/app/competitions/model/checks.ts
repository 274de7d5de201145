import { expect } from 'vitest';
import { ok } from '../../../support/games.ts';
import type { Club } from './club.ts';
import { openMatches, playing, sidesOf, type View } from './view.ts';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** What a match is worth to one side, worked out from the manual with none of the service's code. */
function pointsFor(id: string, { home, bye, result }, { points, margins }) {
  if (bye) return { bye: points.bye, 'half-bye': points.requestedBye, absent: 0 }[bye];
  if (!result) return 0;
  const [own, other] = home.id === id ? ['home', 'away'] : ['away', 'home'];
  const { outcome, scores } = result;
  if (outcome === 'draw') return points.draw;
  if (outcome === `${other}-forfeits`) return points.win;
  if (outcome.includes('forfeit')) return Math.min(points.loss, ...margins.map(({ loss }) => loss));
  const lead = scores ? Math.abs(scores.home - scores.away) : 0;
  return (margins.findLast(({ atLeast }) => lead >= atLeast) ?? points)[outcome === own ? 'win' : 'loss'];
}

function tableIsARecount({ competition, entrants, matches, standings, adjustments, attempts }: View) {
  const ranked = entrants.filter(({ status }) => status === 'active' || status === 'dropped');
  const recount = ranked.map(({ id }) => {
    const own = matches.filter((match) => sidesOf(match).includes(id));
    const scores = attempts.filter(({ entrant }) => entrant.id === id).map(({ score }) => score);
    const points = [
      ...own.map((match) => pointsFor(id, match, competition)),
      ...adjustments.filter(({ entrant }) => entrant.id === id).map((adjustment) => adjustment.points),
      Math.max(0, ...scores),
    ];
    return [id, { points: sum(points), played: own.filter(({ result }) => result).length + scores.length }];
  });
  const table = standings.map(({ entrant, points, played }) => [entrant.id, { points, played }]);
  expect(Object.fromEntries(table)).toEqual(Object.fromEntries(recount));
}

/** In a league a round is only a label, and a replay is at the table of its draw. */
function nobodyScoresTwice({ competition, matches }: View) {
  if (competition.format === 'league') return;
  const tables = new Map();
  for (const match of matches.filter(({ round }) => round !== null))
    for (const id of sidesOf(match)) {
      const key = `round ${match.round}, entrant ${id}`;
      if (tables.has(key)) expect(match.table, key).toBe(tables.get(key));
      tables.set(key, match.table);
    }
}

function nobodySharesAName({ entrants }: View) {
  const names = entrants.flatMap(({ name }) => name?.toLowerCase() ?? []);
  expect(names).toEqual([...new Set(names)]);
}

function dropoutsAreMarked(view: View) {
  const dropped = view.entrants.filter(({ status }) => status === 'dropped').map(({ id }) => id);
  for (const match of openMatches(view).filter(({ report }) => !report))
    expect(match.dropouts.map(({ id }) => id)).toEqual(sidesOf(match).filter((id) => dropped.includes(id)));
}

function placesAreFair(club: Club, before: View, after: View) {
  const { entrantCount, entryStatus, placesLeft } = after.competition;
  expect(entrantCount).toBe(playing(after).length);
  const waited = before.entrants.filter(({ status }) => status === 'waiting').map(({ id }) => id);
  const admitted = playing(after).filter(({ id }) => waited.includes(id));
  expect(admitted.filter(({ player }) => club.suspended.has(player?.id))).toEqual([]);
  if (entryStatus === 'last-round' || entryStatus === 'closed') expect(admitted).toEqual([]);
  else if (placesLeft > 0 && club.views.length === 1)
    expect(after.entrants.filter(({ status, suspended }) => status === 'waiting' && !suspended)).toEqual([]);
}

async function draftWarnsOfTheSuspended(club: Club, { path, competition: { nextStep }, entrants }: View) {
  if (nextStep?.action !== 'publish') return;
  const { matches, warnings } = await ok(club.organiser.get(`${path}/rounds/${nextStep.round}`));
  const suspended = entrants.filter(({ player }) => club.suspended.has(player?.id)).map(({ id }) => id);
  const warned = warnings.flatMap(({ code, entrants }) => (code === 'suspended' ? entrants : []));
  expect(warned.map(({ id }) => id)).toEqual(matches.flatMap(sidesOf).filter((id) => suspended.includes(id)));
}

/** What a player would want to hear of: their `place`, and each of their matches by its id. */
function situationOf(playerId: string, { entrants, matches }: View) {
  const entrant = entrants.find(({ player, invitee }) => (player ?? invitee)?.id === playerId);
  const situation = new Map([['place', entrant?.status]]);
  for (const match of matches.filter((each) => sidesOf(each).includes(entrant?.id))) {
    const { outcome, scores } = match.result ?? {};
    const opponentLeft = match.dropouts.some(({ id }) => id !== entrant.id) && entrant.status === 'active';
    situation.set(match.id, JSON.stringify({ outcome, scores, opponent: outcome ? null : sidesOf(match) }));
    if (opponentLeft) situation.set(`${match.id} dropout`, 'yes');
  }
  return situation;
}

async function everyoneIsTold(club: Club, before: View, after: View) {
  const { id, seq } = before.competition;
  const noticesOf = async (player) =>
    (await ok(player.get('/v1/me/notices?newestFirst=true&limit=50'))).items.filter(
      (notice) => notice.competitionId === id && notice.seq > seq,
    );
  for (const player of club.players.filter((each) => each !== club.actor && !club.suspended.has(each.id))) {
    const [was, now] = [situationOf(player.id, before), situationOf(player.id, after)];
    const changed = [...new Set([...was.keys(), ...now.keys()])].filter(
      (key) => was.get(key) !== now.get(key) && (now.has(key) || !key.endsWith('dropout')),
    );
    const notices = changed.length > 0 ? await noticesOf(player) : [];
    const isAbout = (key: string, { type, matchId }) =>
      key === 'place'
        ? ['admitted', 'place-changed', 'competition-invitation'].includes(type)
        : key.startsWith(matchId) || (type === 'result-changed' && matchId === null);
    const untold = changed.filter((key) => !notices.some((notice) => isAbout(key, notice)));
    expect(untold, `what ${player.name} was not told`).toEqual([]);
  }

  const waited = before.entrants.filter(({ status }) => status === 'waiting').map((entrant) => entrant.id);
  const admitted = playing(after).filter((entrant) => waited.includes(entrant.id));
  if (admitted.length > 0)
    expect((await noticesOf(club.organiser)).filter(({ type }) => type === 'admitted')).toHaveLength(
      admitted.length,
    );
}

/** The feed of a competition from its start. A stream has no end, so a new competition marks where to stop. */
async function feedOf(club: Club, competitionId: string) {
  const mark = await ok(club.organiser.post('/v1/competitions', { name: 'Mark', format: 'league' }));
  const stream = await club.service.stream(`/v1/feed?after=${club.feedStart}`);
  const items = await stream.until((item) => item.competitionId === mark.id);
  stream.close();
  await ok(club.organiser.delete(`/v1/competitions/${mark.id}`));
  return items.filter((item) => item.competitionId === competitionId);
}

async function feedIsTrue(club: Club, { competition, matches }: View) {
  const items = await feedOf(club, competition.id);
  const announced = items.filter(({ type }) => type === 'round-published').map(({ round }) => round);
  expect(announced).toEqual(
    [...new Set(announced)].filter((number) => matches.some(({ round }) => round === number)),
  );

  // A file's one item stands for all that it changed.
  const sinceFile = items.slice(items.findLastIndex(({ type }) => type === 'results-imported') + 1);
  const results = sinceFile.flatMap((item) => (item.type === 'match-result' ? item.matches : []));
  for (const [id, result] of new Map(results.map((each) => [each.matchId, each.result])))
    expect(result, `the feed's last word on ${id}`).toEqual(
      matches.find((match) => match.id === id)?.result ?? null,
    );
}

/** Both competitions warn exactly while someone in the knockout has as many above them as went through. */
export function cutIsStillRight({ views: [source, knockout], qualified, format }: Club) {
  if (!knockout) return;
  const table = source.standings.filter(
    ({ entrant, status }) => status === 'active' || qualified.includes(entrant.id),
  );
  const overtaken = table.filter(
    ({ entrant, rank, group }) =>
      playing(knockout).some(({ id }) => id === entrant.id) &&
      table.filter((row) => row.group === group && row.rank < rank).length >=
        (format.cut.perGroup ?? qualified.length),
  );
  for (const { competition } of [source, knockout])
    expect(competition.warnings.map(({ code }) => code)).toEqual(
      overtaken.length > 0 ? ['cut-outdated'] : [],
    );
}

/** What must hold of a competition after any step. */
export async function checkStep(club: Club, before: View, after: View) {
  tableIsARecount(after);
  nobodyScoresTwice(after);
  nobodySharesAName(after);
  dropoutsAreMarked(after);
  placesAreFair(club, before, after);
  await draftWarnsOfTheSuspended(club, after);
  await everyoneIsTold(club, before, after);
  // Reading the feed is slow, and only undoing something can make it untrue.
  const stands = ({ id, result }) =>
    after.matches.some(
      (match) => match.id === id && (!result || JSON.stringify(match.result) === JSON.stringify(result)),
    );
  if (!before.matches.every(stands)) await feedIsTrue(club, after);
}

export async function checkEnd(club: Club, view: View) {
  expect(openMatches(view)).toEqual([]);
  await feedIsTrue(club, view);
}
