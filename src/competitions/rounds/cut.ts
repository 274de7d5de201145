import { counted } from '../../text/words.ts';
import { isSettled, sidesOf, type Competition, type Entrant } from '../competition.ts';
import { refuse, type Refusal } from '../refusal.ts';
import { standings } from '../standings/table.ts';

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

/**
 * The top `size` who are still playing, in order of rank. Where the cut falls among entrants who are level,
 * `through` names those of them who go on.
 */
export function qualifiers(
  competition: Competition,
  size: number,
  through: readonly string[],
): Entrant[] | Refusal {
  const playing = standings(competition).filter(({ entrant }) => entrant.status === 'active');
  const last = playing[size - 1];
  if (!last)
    return refuse('too-few-entrants', `A cut to ${size} needs that many, and ${playing.length} are playing.`);

  const clear = playing.filter(({ rank }) => rank < last.rank).map(({ entrant }) => entrant);
  const level = playing.filter(({ rank }) => rank === last.rank).map(({ entrant }) => entrant);
  const places = size - clear.length;
  const named = [...new Set(through)];
  const outside = named.filter((id) => ![...clear, ...level].some((entrant) => entrant.id === id));
  if (outside.length > 0)
    return refuse(
      'tied-cut',
      '`through` can name only entrants who are in the cut or level with it.',
      outside,
    );
  if (level.length === places) return [...clear, ...level];

  const chosen = named.flatMap((id) => level.filter((entrant) => entrant.id === id));
  if (chosen.length === places) return [...clear, ...chosen];
  return refuse(
    'tied-cut',
    `${level.length} entrants are level for the last ${counted(places, 'place')}. Name ${places} of them in \`through\`.`,
    level.map(({ id }) => id),
  );
}
