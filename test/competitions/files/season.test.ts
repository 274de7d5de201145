// Writes a known season in random layouts. Each must import as exactly that season, or ask, with a right answer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combined } from '../../../src/competitions/files/options.ts';
import { Event } from '../event.ts';

const NAMES = ['Red', 'Blue', 'Zoë Green', 'Gold, A.', 'Grey United', "O'Neil", 'Violet 04'];
const MOST_QUESTIONS = 5;

const play = fc.record({
  kind: fc.constantFrom('played', 'played', 'played', 'played', 'forfeit', 'postponed'),
  goals: fc.tuple(fc.nat(5), fc.nat(5)),
  isHomeWalkover: fc.boolean(),
});

/** Rounds of three matches and a bye. */
const seasons = fc
  .array(
    fc.tuple(fc.shuffledSubarray(NAMES, { minLength: 7 }), fc.array(play, { minLength: 3, maxLength: 3 })),
    {
      minLength: 1,
      maxLength: 4,
    },
  )
  .map((rounds) =>
    rounds.flatMap(([order, plays], index) => {
      const when = { round: index + 1, day: 4 + index * 7 };
      const matches = plays.map(({ kind, goals, isHomeWalkover }, table) => ({
        ...when,
        kind,
        home: order[table * 2],
        away: order[table * 2 + 1],
        goals:
          kind === 'played' ? goals : kind === 'forfeit' ? (isHomeWalkover ? [3, 0] : [0, 3]) : undefined,
      }));
      return [...matches, { ...when, kind: 'bye', home: order[6] }];
    }),
  );

const layouts = fc.record({
  sides: fc.constantFrom(
    ['Home', 'Away'],
    ['home_team', 'visitor'],
    ['Player 1', 'Player 2'],
    ['Attacker', 'Defender'],
  ),
  scores: fc.constantFrom('together', 'winner-first', 'apart', 'same-heading', 'both'),
  status: fc.constantFrom('Status', 'Notes', 'Misc', 'flags'),
  date: fc.constantFrom('iso', 'dmy', 'mdy', 'yearless'),
  bye: fc.constantFrom('BYE', '--', 'No Opponent', 'pairing allocated bye'),
  delimiter: fc.constantFrom(',', ';', '\t'),
  awayFirst: fc.boolean(),
  nilForPostponed: fc.boolean(),
  winner: fc.boolean(),
  pointsSoFar: fc.boolean(),
  halfTime: fc.boolean(),
  counters: fc.boolean(),
  ids: fc.boolean(),
  title: fc.boolean(),
  undecided: fc.constantFrom(undefined, 'TBD', 'Winner of Match 3'),
});

const two = (number: number) => String(number).padStart(2, '0');
const winnerOf = ({ goals, home, away }) =>
  goals && (goals[0] === goals[1] ? 'Draw' : goals[0] > goals[1] ? home : away);

function written(season, layout): string {
  // Only headings that say which side is at home can put the other first.
  const seats = layout.awayFirst && /^home/i.test(layout.sides[0]) ? [1, 0] : [0, 1];
  const counted = (name, { round }) =>
    layout.counters && season.at(-1).round > 1 ? `${name} (${round})` : name;
  const goalsOf = (match) =>
    match.goals ?? (match.kind === 'postponed' && layout.nilForPostponed ? [0, 0] : undefined);
  const together = (match, goals = goalsOf(match)) =>
    goals &&
    (layout.scores === 'winner-first'
      ? goals.toSorted((a, b) => b - a)
      : seats.map((seat) => goals[seat])
    ).join('-');
  const [first, second] = seats.map((seat) => [
    layout.sides[seat],
    (match) =>
      seat === 0 ? counted(match.home, match) : match.away ? counted(match.away, match) : layout.bye,
  ]);
  const apart = seats.map((seat) => [
    layout.scores === 'same-heading' ? 'Score' : `${layout.sides[seat]} goals`,
    (match) => goalsOf(match)?.[seat],
  ]);
  const hasScoreCell = layout.scores !== 'apart' && layout.scores !== 'same-heading';
  const winsBefore = (name, { round }) =>
    season.filter((match) => match.round < round && winnerOf(match) === name).length;
  const dates = {
    iso: (day) => `2026-03-${two(day)}`,
    dmy: (day) => `${day}/3/2026`,
    mdy: (day) => `3/${day}/26`,
    yearless: (day) => `${day} March`,
  };
  const when = (condition, ...columns) => (condition ? columns : []);
  const columns = [
    ...when(layout.ids, ['id', (_, index) => index + 1]),
    ['Round', ({ round }) => round],
    ['Date', ({ day }) => dates[layout.date](day)],
    first,
    ...when(hasScoreCell, ['Result', (match) => together(match)]),
    ...when(layout.scores !== 'together' && layout.scores !== 'winner-first', ...apart),
    second,
    ...when(layout.winner || layout.scores === 'winner-first', [
      'Winner',
      (match) => (NAMES.includes(winnerOf(match)) ? counted(winnerOf(match), match) : winnerOf(match)),
    ]),
    ...when(layout.halfTime, ['HT', ({ goals }) => goals && `0-${Math.min(1, goals[1])}`]),
    ...when(
      layout.pointsSoFar && hasScoreCell && season.some(({ goals }) => goals),
      ...['home', 'away'].map((side, seat) => [
        `${layout.sides[seat]} points`,
        (match) => winsBefore(match[side], match),
      ]),
    ),
    ...(layout.status === 'flags'
      ? [
          ['Forfeit', ({ kind }) => (kind === 'forfeit' ? 'yes' : 'no')],
          ['Played', ({ kind }) => kind !== 'postponed'],
        ]
      : [
          [
            layout.status,
            ({ kind }) => ({ forfeit: 'Walkover', postponed: 'Postponed', played: 'fine day' })[kind],
          ],
        ]),
  ];
  const rows = season.map((match, index) => columns.map(([, cell]) => cell(match, index)));
  const undecided = columns.map((column) => (column === first || column === second ? layout.undecided : ''));
  return [
    ...when(layout.title, ['Spring league']),
    columns.map(([heading]) => heading),
    ...rows,
    ...when(layout.undecided, undecided),
  ]
    .map((cells) => cells.map((cell) => `"${cell ?? ''}"`).join(layout.delimiter))
    .join('\r\n');
}

function inWords({ kind, round, day, home, away, goals }): string {
  const when = `round ${round}, 2026-03-${two(day)}`;
  if (kind === 'bye') return `${home} has a bye, ${when}`;
  if (!goals) return `${home} v ${away}, not played, ${when}`;
  const winner = winnerOf({ goals, home, away });
  const result =
    kind === 'forfeit'
      ? `${winner === home ? away : home} forfeited`
      : winner === 'Draw'
        ? 'a draw'
        : `${winner} won`;
  return `${home} ${goals.join('–')} ${away}, ${result}, ${when}`;
}

/** What the writer of the file knows, as options. The right answer to a question is one that says nothing else. */
function truthOf(layout) {
  return {
    dateOrder: layout.date === 'mdy' ? 'mdy' : 'dmy',
    scoreOrder: layout.scores === 'winner-first' ? 'winner-first' : 'columns',
    dropCounters: true,
  };
}

function rightAnswer({ topic, answers }, layout) {
  if (topic !== 'columns') {
    const truth = truthOf(layout);
    return answers.find(({ options }) =>
      Object.entries(options).every(([name, value]) => truth[name] === value),
    )?.options;
  }
  const named = answers.find(
    ({ options: { columns } }) => columns.home === 'Attacker' && columns.away === 'Defender',
  );
  if (layout.sides[0] === 'Attacker' && (named || answers.length === 0))
    return { columns: { home: 'Attacker', away: 'Defender' } };
  return answers.find(({ label }) => label === "They are the match's scores")?.options;
}

test('every layout gives exactly the season or asks, and sending it again after renames changes nothing', async () => {
  const renames = fc.shuffledSubarray([...NAMES, 'Someone', 'Another', 'A third'], {
    minLength: 7,
    maxLength: 7,
  });
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(seasons, layouts, renames, async (season, layout, newNames) => {
      const event = new Event({ format: 'league' });
      const file = written(season, layout);
      let options = layout.date === 'yearless' ? { year: 2026 } : {};
      for (let questions = 0; ; questions++, asked++) {
        const result = await event.send(file, options);
        if (result.value) break;
        const answer = questions < MOST_QUESTIONS && result.question && rightAnswer(result.question, layout);
        expect(answer, `${file}\n${JSON.stringify(result)}`).toBeTruthy();
        expect(event.state.head.seq).toBe(1);
        options = combined(options, answer);
      }
      expect(event.lines(), file).toEqual(season.map(inWords));
      expect(event.state.entrants.size).toBe(NAMES.length);

      // Names may be new, kept, or swapped between entrants.
      [...event.state.entrants.keys()].forEach((id, index) => event.names.set(id, newNames[index]));
      expect((await event.send(file)).value?.facts, file).toEqual([]);
    }),
    { seed: 20_260_314, numRuns: 150 },
  );
  expect(asked).toBeGreaterThan(50);
});
