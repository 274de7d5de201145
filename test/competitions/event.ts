import { publishedRounds, type Competition } from '../../src/competitions/competition.ts';
import { isRefusal, type EventsOrRefusal } from '../../src/competitions/refusal.ts';
import { enter } from '../../src/competitions/entrants/entry.ts';
import { textIn } from '../../src/competitions/entrants/texts.ts';
import { competitionEvents } from '../../src/competitions/events.ts';
import { advance, fold } from '../../src/competitions/evolve.ts';
import { renamedGuests } from '../../src/competitions/files/import/mended-names.ts';
import { planImport } from '../../src/competitions/files/import/plan.ts';
import type { ImportOptions } from '../../src/competitions/files/options.ts';
import { readResults, type Reading } from '../../src/competitions/files/read.ts';
import { remembering, type Remembered } from '../../src/competitions/files/remembered.ts';
import { inWords } from '../../src/competitions/files/rows/words.ts';
import type { Outcome } from '../../src/competitions/matches/outcome.ts';
import { pairSwiss } from '../../src/competitions/pairing/swiss.ts';
import { rule } from '../../src/competitions/matches/results.ts';
import { draftRound, planRound, publishRound } from '../../src/competitions/rounds/rounds.ts';
import { withDefaults, type Choices } from '../../src/competitions/settings.ts';
import { standings } from '../../src/competitions/standings/table.ts';
import { readText } from './files/read-text.ts';

const stamp = (seq: number) => ({ seq, hash: null, at: '2026-01-01T00:00:00.000Z' });

export const numbered = (count: number) => Array.from({ length: count }, (_, index) => String(index + 1));

/** A competition run by its deciders alone, in which entrants go by their names. */
export class Event {
  state: Competition;
  readonly names = new Map<string | null, string>();
  readonly erased = new Set<string>();
  readonly texts = new Map<number, string>();
  readonly #filed = new Map<string, string>();
  #layouts: Remembered[] = [];

  constructor(choices: Choices, entrants: readonly string[] = []) {
    const data = { by: 'organiser', settings: withDefaults(choices, false), scenario: null, cutFrom: null };
    this.state = fold('competition', [{ type: 'competition-created', data, ...stamp(1) }]);
    for (const name of entrants) this.enter(name);
  }

  apply(decision: EventsOrRefusal) {
    if (isRefusal(decision)) throw new Error(`${decision.code}: ${decision.detail}`);
    for (const { type, data } of decision) competitionEvents[type].parse(data);
    const { seq } = this.state.head;
    for (const [index, found] of decision.map(textIn).entries())
      if (found) this.texts.set(seq + index + 1, found.text);
    this.state = advance(
      this.state,
      decision.map((fact, index) => ({ ...fact, ...stamp(seq + index + 1) })),
    );
    return this;
  }

  enter(name: string, club: string | null = null) {
    this.apply(enter(this.state, 'organiser', null, club));
    this.names.set([...this.state.entrants.keys()].at(-1) ?? null, name);
    return this;
  }

  entrant(name: string) {
    const entrant = [...this.state.entrants.values()].find(({ id }) => this.names.get(id) === name);
    if (!entrant) throw new Error(`${name} has not entered.`);
    return entrant;
  }

  draft(number: number) {
    const plan = planRound(this.state, number, this.texts);
    return this.apply(
      draftRound(this.state, 'organiser', number, 'contenders' in plan ? pairSwiss(plan) : plan, false),
    );
  }

  /** Pairs and publishes the next round, and gives its lines as `home-away`, or a lone name for a bye. */
  pair() {
    const number = publishedRounds(this.state).size + 1;
    this.draft(number).apply(publishRound(this.state, 'organiser', number, () => 'game'));
    return this.round().map(({ home, away }) =>
      [home, away].flatMap((id) => this.names.get(id) ?? []).join('-'),
    );
  }

  /** The matches of the latest round. */
  round() {
    return [...publishedRounds(this.state).values()].at(-1) ?? [];
  }

  /** Rules on every open match of the latest round. */
  settle(outcomeOf: (table: number) => Outcome = () => 'home') {
    const open = this.round().filter(({ bye, result }) => !bye && !result);
    const rulings = open.map((match) =>
      rule('organiser', match, { outcome: outcomeOf(match.table ?? 0), scores: null }),
    );
    for (const ruling of rulings) this.apply(ruling);
    return this;
  }

  /** Imports a text file, or throws why it cannot. */
  import(file: string | Uint8Array, options: ImportOptions = {}) {
    const plan = this.#take(readText(file, options));
    if (!('value' in plan)) throw new Error(JSON.stringify(plan));
    return plan.value;
  }

  /** Sends a file of any kind, as the service would take it. It gives the import, or why there is none. */
  async send(file: string | Uint8Array, options: ImportOptions = {}) {
    return this.#take(await readResults(Buffer.from(file), options, this.#layouts));
  }

  #take(read: Reading) {
    if (read.faults) return read;
    const spellings = [...this.state.entrants.keys()].map((id) => [id, this.names.get(id)] as const);
    const known = { spellings, erased: this.erased, filed: this.#filed };
    const plan = planImport(this.state, 'organiser', read.value, known, this.texts, read.options);
    if (!('value' in plan)) return plan;
    const { guests, mended, filed, facts } = plan.value;
    for (const { id, name } of [...guests, ...renamedGuests(mended)]) this.names.set(id, name);
    for (const { digest, entrant } of filed) this.#filed.set(digest, entrant);
    this.#layouts = remembering(this.#layouts, read.remembered);
    this.apply(facts);
    return plan;
  }

  /** Every match in words, in the order in which they were added. */
  lines() {
    return [...this.state.matches.values()].map(({ home, away, result, round, ...match }) =>
      inWords({
        ...match,
        home: this.names.get(home),
        away: away && this.names.get(away),
        scoreline: result,
        round: this.state.roundNames.has(round)
          ? { number: null, name: this.state.roundNames.get(round) }
          : round,
      }),
    );
  }

  table() {
    return standings(this.state).map((row) => ({ ...row, name: this.names.get(row.entrant.id) }));
  }

  /** One field of the table, by name. */
  column<Value>(pick: (row: ReturnType<Event['table']>[number]) => Value): Record<string, Value> {
    return Object.fromEntries(this.table().map((row) => [row.name, pick(row)]));
  }
}

export function imported(choices: Choices, ...lines: string[]) {
  const event = new Event(choices);
  event.import(['round,home,away,result', ...lines].join('\n'));
  return event;
}
