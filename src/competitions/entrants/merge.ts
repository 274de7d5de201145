import { isAdmitted, type Competition, type Entrant, type Match } from '../competition.ts';
import { refuse, type EventsOrRefusal } from '../refusal.ts';
import { sameScoreline } from '../matches/outcome.ts';

/** Gives all of a guest's record to another entrant. A match that a file gave under both names is kept once. */
export function merge(competition: Competition, by: string, guest: Entrant, into: Entrant): EventsOrRefusal {
  const both = [guest.id, into.id];
  if (guest.id === into.id) return refuse('invalid-pairing', 'A merge needs two different entrants.');
  if (guest.player !== null)
    return refuse('wrong-status', 'Only a guest can be merged away. Merge the guest into the player.');
  if (!isAdmitted(guest) || !isAdmitted(into))
    return refuse('wrong-status', 'An entrant who is only invited, or waiting, cannot be merged.');

  const matchesOf = ({ id }: Entrant): Match[] =>
    [...competition.matches.values()].filter(({ home, away }) => home === id || away === id);
  const [theirs, kept] = [matchesOf(guest), matchesOf(into)];
  if (theirs.some(({ home, away }) => home === into.id || away === into.id))
    return refuse('wrong-status', 'They have a match against each other. Remove it first.', both);

  const keyOf = ({ round, date, home, away, bye }: Match): string =>
    [round, date, bye, ...[home, away].map((id) => (id === guest.id ? into.id : id))].join();
  const twins = new Map(
    kept.filter(({ round, date }) => (round ?? date) !== null).map((match) => [keyOf(match), match]),
  );
  const isDouble = (match: Match): boolean => {
    const twin = twins.get(keyOf(match));
    return twin !== undefined && match.origin === 'imported' && sameScoreline(twin.result, match.result);
  };
  const rounds = new Set(kept.map(({ round }) => round));
  const clash = theirs.find((match) => match.round !== null && rounds.has(match.round) && !isDouble(match));
  if (clash && competition.settings.format !== 'league')
    return refuse(
      'wrong-status',
      `Both are in round ${clash.round}. Remove one of those matches first.`,
      both,
    );
  return [
    ...theirs.filter(isDouble).map(({ id }) => ({ type: 'match-removed', data: { by, match: id } }) as const),
    { type: 'entrants-merged', data: { by, entrant: guest.id, into: into.id } },
  ];
}
