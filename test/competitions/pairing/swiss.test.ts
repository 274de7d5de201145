import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { askForBye, bringBack, drop } from '../../../src/competitions/entrants/entry.ts';
import { cheapestMatching, costOf } from '../../../src/competitions/pairing/matching.ts';
import type { Pairing } from '../../../src/competitions/pairing/pairing.ts';
import { pairSwiss } from '../../../src/competitions/pairing/swiss.ts';
import { pairingCosts } from '../../../src/competitions/pairing/swiss-costs.ts';
import { swissField } from '../../../src/competitions/pairing/swiss-field.ts';
import { Event, imported, numbered } from '../event.ts';

const swiss = (size: number, rounds?: number) => new Event({ format: 'swiss', rounds }, numbered(size));
const unordered = (line: string) => line.split('-').sort().join('-');

function playOut(size: number, rounds: number, seed: string) {
  const random = seedrandom(seed);
  const event = swiss(size, rounds);
  const lines = Array.from({ length: rounds }, () => {
    const round = event.pair();
    event.settle(() => (['home', 'away', 'draw'] as const)[Math.floor(random() * 3)]);
    return round;
  });
  return lines.flat();
}

test('the top half meets the bottom half in the first round, with sides alternating', () => {
  expect(swiss(9).pair()).toEqual(['1-5', '6-2', '3-7', '8-4', '9']);
});

test('nobody gets a second bye while another has had none', () => {
  for (const seed of numbered(10))
    expect(
      playOut(7, 7, seed)
        .filter((line) => !line.includes('-'))
        .sort(),
    ).toEqual(numbered(7));
});

test('one who asks for a bye is given another only when everyone else has had one', () => {
  const first = ['1,A,B,1-0', '1,C,D,1-0', '1,E,,half-bye'];
  const points = { requestedBye: 0 };
  expect(
    imported({ format: 'swiss', rounds: 2, points }, ...first)
      .pair()
      .at(-1),
  ).toBe('D');
  const all = ['1,A,,bye', '2,B,,bye', '3,C,,half-bye'];
  expect(
    imported({ format: 'swiss', rounds: 4 }, ...all)
      .pair()
      .at(-1),
  ).toBe('C');

  const event = swiss(5, 3);
  expect(
    event
      .apply(askForBye(event.state, 'organiser', event.entrant('5'), 3, true))
      .pair()
      .at(-1),
  ).toBe('4');
});

test.each([23, 30, 45])('a round of %i costs no more than a matching over every pair', (size) => {
  const random = seedrandom(`clubs ${size}`);
  const event = new Event({ format: 'swiss' });
  for (const name of numbered(size)) event.enter(name, `club ${Math.floor(random() * 3)}`);
  for (let number = 1; number <= 9; number += 1) {
    const field = { ...swissField(event.state, number, event.texts), roundsAfter: 0 };
    const { contenders } = field;
    const { rules } = pairingCosts(contenders, size);
    const lines = (pairSwiss(field) as Pairing[]).filter(({ away }) => away !== null);
    const mates = new Map(
      lines.flatMap(({ home, away }) => [
        [home, away],
        [away, home],
      ]),
    );
    const edges = contenders.flatMap((one, a) =>
      contenders.flatMap(({ id }, b) =>
        a < b && mates.has(one.id) && mates.has(id) && !one.met.includes(id)
          ? [{ a, b, cost: rules(a, b), chosen: mates.get(one.id) === id }]
          : [],
      ),
    );
    const chosen = edges.filter((edge) => edge.chosen);
    expect(chosen).toHaveLength(Math.floor(size / 2));
    expect(costOf(chosen)).toBe(costOf(cheapestMatching(edges)));
    event.pair();
    event.settle(() => (['home', 'away', 'draw'] as const)[Math.floor(random() * 3)]);
  }
});

test('the bottom is not forced into a rematch by pairing the top first', () => {
  const lines = [
    '1,A,C,1-0',
    '1,B,D,1-0',
    '1,E,F,0-0',
    '2,C,E,1-0',
    '2,D,F,1-0',
    '2,A,,half-bye',
    '2,B,,half-bye',
  ];
  // From the top, A meets B and C meets D, which leaves E and F, who have met.
  expect(
    imported({ format: 'swiss' }, ...lines)
      .pair()
      .map(unordered),
  ).toEqual(['A-B', 'C-F', 'D-E']);
});

test.each([4, 5, 6, 8, 9, 10, 12, 16])(
  'a Swiss of %i looks ahead, so it can go on until all have met',
  (size) => {
    for (const seed of numbered(size > 10 ? 2 : 8)) {
      const lines = playOut(size, size - 1 + (size % 2), seed);
      expect(new Set(lines.map(unordered)).size).toBe(lines.length);
    }
  },
);

test('when no pairing exists it says so', () => {
  const event = swiss(4);
  for (let round = 0; round < 3; round += 1) event.pair();
  expect(() => event.pair()).toThrow(/no-pairing.*by hand/);
});

test('near scores come before clubs, and clubs before the custom of halves', () => {
  const event = new Event({ format: 'swiss' })
    .enter('A', 'x')
    .enter('B', 'y')
    .enter('C', 'X')
    .enter('D', 'y');
  expect(event.pair()).toEqual(['A-D', 'C-B']);
  expect(event.settle().pair().map(unordered)).toEqual(['A-C', 'B-D']);
});

test('those who were at home meet those who were away', () => {
  const event = swiss(8, 3);
  const hosts = event.pair().map((line) => line[0]);
  expect(
    event
      .settle(() => 'draw')
      .pair()
      .map((line) => line[2])
      .sort(),
  ).toEqual(hosts.sort());
});

test('the same competition gives the same draft', () => {
  const event = swiss(21);
  event.pair();
  const first = event.settle().draft(2).state.drafts.get(2);
  expect(event.draft(2).state.drafts.get(2)).toEqual(first);
});

test('dropping and returning earns nothing, even with a bye asked for', () => {
  const event = swiss(5);
  event.apply(askForBye(event.state, 'organiser', event.entrant('5'), 1, true));
  event.apply(drop('organiser', event.entrant('5'))).pair();
  event
    .settle()
    .apply(bringBack(event.state, 'organiser', event.entrant('5')))
    .enter('late');
  expect(event.column(({ points }) => points)).toMatchObject({ 5: 0, late: 0 });
});

test('a field too large to match whole is paired within a window, with no rematch', () => {
  const lines = playOut(301, 3, 'large');
  expect(lines).toHaveLength(3 * 151);
  expect(new Set(lines.map(unordered)).size).toBe(lines.length);
});
