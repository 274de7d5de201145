import { counted } from '../../text/words.ts';
import { activeEntrants, isSettled, sidesOf, type Competition, type Entrant } from '../competition.ts';
import { byGroup } from '../entrants/groups.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { standings } from '../standings/table.ts';
import { inCutOrder, levelWith, withGroupsApart, type Candidate } from './cut-order.ts';

/** Refuses a cut while any match or attempt could still change the standings. */
export function resultsOutstanding({ matches, attempts }: Competition): Refusal | undefined {
  const awaited = [
    ...[...matches.values()].filter((match) => !isSettled(match)).map(sidesOf),
    ...[...attempts.values()].filter(({ status }) => status === 'playing').map(({ entrant }) => [entrant]),
  ];
  if (awaited.length === 0) return undefined;
  return refuse(
    'results-outstanding',
    `The standings still wait for ${counted(awaited.length, 'result')}. Send \`force\` to cut without waiting.`,
    [...new Set(awaited.flat())],
  );
}

/** How many go through a cut that takes the top `perGroup` of each group, and then fills `size` if that is given. */
export function sizeOfGroupCut(competition: Competition, perGroup: number, size?: number): number | Refusal {
  const { groups } = competition.settings;
  if (!groups)
    return refuse('wrong-format', 'This competition has no groups. Give `size` without `perGroup`.');
  const playing = activeEntrants(competition).map(({ id }) => id);
  const counts = byGroup(competition, playing).map((group) => Math.min(group.length, perGroup));
  const sure = counts.reduce((sum, count) => sum + count, 0);
  if (size !== undefined)
    return size < sure
      ? refuse(
          'too-many-entrants',
          `The top ${perGroup} of each group are ${sure}, which is more than a size of ${size}.`,
        )
      : size;
  const short = counts.findIndex((count) => count < perGroup);
  if (short >= 0)
    return refuse(
      'too-few-entrants',
      `Group ${short + 1} has only ${counts[short]} playing. Take fewer from each group, or give the total size too.`,
    );
  return sure < 2 ? refuse('too-few-entrants', 'A cut needs at least two to go through.') : sure;
}

/**
 * The top `size` who are still playing, as they are to be seeded. Where the cut falls among entrants who are level,
 * `through` names those of them who go on.
 */
export function qualifiers(
  competition: Competition,
  size: number,
  through: readonly string[],
): Entrant[] | Refusal {
  const playing = standings(competition).filter(({ entrant }) => entrant.status === 'active');
  if (playing.length < size)
    return refuse('too-few-entrants', `A cut to ${size} needs that many, and ${playing.length} are playing.`);

  const order = inCutOrder(playing, competition.settings, through);
  const [inside, outside] = [order.slice(0, size), order.slice(size)];
  const level = levelAcross(inside, outside);
  const idOf = ({ entrant }: Candidate): string => entrant.id;
  const eligible = new Set([...inside, ...level].map(idOf));
  const named = new Set(through);
  const strangers = [...named].filter((id) => !eligible.has(id));
  if (strangers.length > 0)
    return refuse(
      'tied-cut',
      '`through` can name only entrants who are in the cut or level with it.',
      strangers,
    );

  const going = new Set(inside);
  if (level.every((candidate) => named.has(idOf(candidate)) === going.has(candidate)))
    return withGroupsApart(inside).map(({ entrant }) => entrant);
  const places = level.filter((candidate) => going.has(candidate)).length;
  const tied = new Set(level.map(idOf));
  return refuse(
    'tied-cut',
    `${level.length} entrants are level for the last ${counted(places, 'place')}. Name ${places} of them in \`through\`.`,
    playing.map(({ entrant }) => entrant.id).filter((id) => tied.has(id)),
  );
}

/** Those who are level with someone on the other side of the cut, and any in their group who are level with them. */
function levelAcross(inside: readonly Candidate[], outside: readonly Candidate[]): Candidate[] {
  const across = [...inside.filter(levelWith(outside)), ...outside.filter(levelWith(inside))];
  const ranks = new Set(across.map(({ keys: [inGroup] }) => inGroup));
  return [...inside, ...outside].filter(({ keys: [inGroup] }) => ranks.has(inGroup));
}
