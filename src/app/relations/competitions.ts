import { bracketFormatSchema } from '../../competitions/settings.ts';
import { entrantOf, isSettled, sidesOf, type Competition } from '../../competitions/competition.ts';
import { byId, PAGING, whole, type Fields, type Origin, type Relation } from './relation.ts';

const COMPETITIONS = ['Competition', 'CompetitionSummary'];
const ENTRANTS = ['Entrant', 'EntrantRef'];

/** An object names its competition, or else the operation that gave it was asked about one. */
function competitionIdOf({ value, asked }: Origin): unknown {
  return value.competitionId ?? value.competition ?? asked.competitionId;
}

/** What a query under `/competitions/{id}` gives, as a field of the same name. */
function part(name: string, description: string, args: readonly string[] = []): Relation {
  const input = ({ value }: Origin): Fields => ({ competitionId: value.id });
  return { name, description, on: COMPETITIONS, to: name, args, input };
}

function entrant(field: string, name: string): Relation {
  return {
    name,
    description: `The entrant that \`${field}\` names.`,
    // Its `home` and `away` are the headings of a file's columns.
    on: { field, except: ['ImportColumns'] },
    to: 'entrants',
    input(origin) {
      const competitionId = competitionIdOf(origin);
      return origin.value[field] == null || competitionId == null ? null : { competitionId };
    },
    item: ({ value }) => value[field],
  };
}

/** The input of the query `match`, for the match that `find` picks. */
async function matchInput(
  { call }: Origin,
  competitionId: unknown,
  find: (competition: Competition) => { readonly id: string } | undefined,
): Promise<Fields | null> {
  if (typeof competitionId !== 'string') return null;
  const match = find(await call.app.competitions.load(competitionId));
  return match ? { competitionId, match: match.id } : null;
}

function match(field: string, name: string): Relation {
  return {
    name,
    description: `The match that \`${field}\` names. Null while it is in a draft, or once it is removed.`,
    on: { field },
    to: 'match',
    input: (origin) =>
      matchInput(origin, competitionIdOf(origin), ({ matches }) => matches.get(String(origin.value[field]))),
  };
}

const attempt: Relation = {
  name: 'linkedAttempt',
  description: 'The attempt that `attempt` names. Null once it is removed.',
  on: { field: 'attempt' },
  to: 'attempts',
  // No query reads one attempt, so this asks for the page that holds it alone.
  async input(origin) {
    const competitionId = String(competitionIdOf(origin));
    const ids = [...(await origin.call.app.competitions.load(competitionId)).attempts.keys()];
    const index = ids.indexOf(String(origin.value.attempt));
    return index < 0 ? null : { competitionId, after: ids[index - 1], limit: 1 };
  },
  item: ({ value }) => value.attempt,
};

/** Of an entrant's matches that have no result, the one in the earliest round, and then the first made. */
function nextMatch({ matches }: Competition, entrantId: unknown): { readonly id: string } | undefined {
  return [...matches.values()]
    .filter((each) => !isSettled(each) && sidesOf(each).some((id) => id === entrantId))
    .sort((a, b) => (a.round ?? Number.MAX_VALUE) - (b.round ?? Number.MAX_VALUE))[0];
}

export const competitionRelations: readonly Relation[] = [
  byId('competitionId', 'competition', 'competition'),
  byId('competition', 'linkedCompetition', 'competition'),
  byId('cutFrom', 'cutFromCompetition', 'competition'),
  whole(['CompetitionSummary'], 'competition', 'competition'),
  {
    name: 'competition',
    description: 'The competition that it belongs to.',
    on: [...ENTRANTS, 'Match', 'Round', 'Attempt'],
    to: 'competition',
    input: ({ asked }) => ({ id: asked.competitionId }),
  },

  part('standings', 'Its table.'),
  part('entrants', 'Its entrants, in the order of entry.', PAGING),
  { ...part('rounds', 'Its rounds, drafts included. `rounds` is the setting.', PAGING), name: 'roundList' },
  part('round', 'One of its rounds.', ['number']),
  part('matches', 'Its matches, in the order that they were made.', [
    'round',
    'entrant',
    'status',
    ...PAGING,
  ]),
  {
    ...part('bracket', 'The bracket. Null in a format that has none.'),
    input: ({ value }) =>
      bracketFormatSchema.safeParse(value.format).success ? { competitionId: value.id } : null,
  },
  { ...part('attempts', "A ladder's attempts. `attempts` is the setting.", PAGING), name: 'attemptList' },
  part('adjustments', 'Its penalties and bonuses.', PAGING),
  part('history', 'Who changed what, oldest first.', PAGING),

  entrant('entrant', 'linkedEntrant'),
  entrant('entrantId', 'entrant'),
  entrant('home', 'homeEntrant'),
  entrant('away', 'awayEntrant'),
  entrant('into', 'intoEntrant'),
  {
    ...entrant('id', 'entrant'),
    on: ['EntrantRef', 'NewGuest'],
    description: 'The whole entrant, with their player.',
  },
  attempt,

  match('match', 'linkedMatch'),
  match('matchId', 'match'),
  { ...match('id', 'match'), on: ['ImportedMatch'] },
  {
    name: 'linkedRound',
    description: 'The round that `round` names. Null in a league that has no rounds.',
    on: ['Match'],
    to: 'round',
    input: ({ value, asked }) =>
      value.round == null ? null : { competitionId: asked.competitionId, number: value.round },
  },
  {
    name: 'match',
    description: 'The match that it is the game of.',
    on: ['Game', 'GameSummary'],
    to: 'match',
    input: (origin) =>
      matchInput(origin, origin.value.competition, ({ matches }) =>
        [...matches.values()].find(({ game }) => game === origin.value.id),
      ),
  },
  {
    name: 'myNextMatch',
    description: "The caller's earliest match that has no result. Null with no token.",
    on: COMPETITIONS,
    to: 'match',
    input(origin) {
      const { caller } = origin.call;
      return (
        caller &&
        matchInput(origin, origin.value.id, (found) =>
          nextMatch(found, entrantOf(found, caller.playerId)?.id),
        )
      );
    },
  },
  {
    name: 'nextMatch',
    description: 'Their earliest match that has no result.',
    on: ENTRANTS,
    to: 'match',
    input: (origin) =>
      matchInput(origin, origin.asked.competitionId, (found) => nextMatch(found, origin.value.id)),
  },
  {
    name: 'matches',
    description: 'Their matches, in the order that they were made.',
    on: ENTRANTS,
    to: 'matches',
    args: ['round', 'status', ...PAGING],
    input: ({ value, asked }) => ({ competitionId: asked.competitionId, entrant: value.id }),
  },
];
