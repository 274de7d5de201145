import { z } from 'zod';
import { FULL_DECK, SUITED_CARDS } from '../chance/cards.ts';

/** One way in which a scenario departs from its rulebook. */
const differenceSchema = z
  .strictObject({
    rule: z.string().describe("The number of the rulebook's rule that it changes."),
    text: z.string().describe('A sentence, such as "Runs are 2D6, not 3D6."'),
  })
  .meta({ id: 'HouseRule', description: 'One way in which a scenario departs from the rulebook.' });

export type Difference = z.infer<typeof differenceSchema>;

export const differencesSchema = z
  .array(differenceSchema)
  .describe('In plain words, what its scenario changes in the rulebook. Empty if it is played by the book.');

/** What a scenario's author needs to know of one field of `houseRules`. */
export interface Setting<Value> {
  readonly title: string;
  /** The number of the rule that it changes. */
  readonly rule: string;
  /** What it means, with no full stop. */
  readonly meaning: string;
  /** Its type and its bounds. */
  readonly schema: z.ZodType<Value>;
}

/** All that is known of one house rule. The schema, the value in force and the words for players follow from it. */
export interface HouseRule<Value> extends Setting<Value> {
  /** The rulebook's value. */
  readonly byDefault: Value;
  /** How players are told a value. Two values that are told alike are the same rule. `String` if left out. */
  readonly shown?: (value: Value) => string;
  /** The sentence for a value that is not the rulebook's, with no full stop. */
  readonly words: (shown: string, usual: string) => string;
}

export type HouseRules<Values> = { readonly [Name in keyof Values]: HouseRule<Values[Name]> };

function namesIn<Values>(rules: HouseRules<Values>): (keyof Values & string)[] {
  return Object.keys(rules) as (keyof Values & string)[];
}

/** A setting as an optional field of a scenario, with the title and description that an editor shows. */
export function fieldFor<Value>(
  { title, rule, meaning, schema }: Setting<Value>,
  byDefault: string,
): z.ZodOptional<z.ZodType<Value>> {
  return schema.optional().meta({ title, description: `${meaning} (${rule}). By default, ${byDefault}.` });
}

type Fields<Values> = { [Name in keyof Values]: z.ZodOptional<z.ZodType<Values[Name]>> };

export function fieldsFor<Values>(rules: HouseRules<Values>): Fields<Values> {
  const fields = namesIn(rules).map((name) => [name, fieldFor(rules[name], `\`${rules[name].byDefault}\``)]);
  return Object.fromEntries(fields) as Fields<Values>;
}

/** Each rule's value: the scenario's, or else the rulebook's. */
export function inForce<Values>(rules: HouseRules<Values>, given: NoInfer<Partial<Values>> = {}): Values {
  const values = namesIn(rules).map((name) => [name, given[name] ?? rules[name].byDefault]);
  return Object.fromEntries(values) as Values;
}

/** A rule that is written out with the rulebook's own value is no difference. */
export function differencesIn<Values>(
  rules: HouseRules<Values>,
  given: NoInfer<Partial<Values>> = {},
): Difference[] {
  return namesIn(rules).flatMap((name) => {
    const value = given[name];
    if (value === undefined) return [];
    const { rule, byDefault, shown = String, words } = rules[name];
    const [now, usual] = [shown(value), shown(byDefault)];
    return now === usual ? [] : [{ rule, text: `${words(now, usual)}.` }];
  });
}

/** "House rules: Runs are 2D6, not 3D6.", as a list that is empty when nothing differs. It tells the first `most`. */
export function houseRulesText(differences: readonly Difference[], most = Infinity): string[] {
  if (differences.length === 0) return [];
  const told = differences.slice(0, most).map(({ text }) => text);
  const rest = differences.length - told.length;
  return [['House rules:', ...told, ...(rest > 0 ? [`And ${rest} more.`] : [])].join(' ')];
}

const JOKERS = FULL_DECK.length - SUITED_CARDS;

/** The house rule that every game with a deck can have. `rule` is the game's own rule for its decks. */
export function jokersRule(rule: string): HouseRule<number> {
  return {
    title: 'Jokers',
    rule,
    meaning: 'The jokers in each deck. A single one is the red',
    schema: z.int().min(0).max(JOKERS),
    byDefault: JOKERS,
    words: (jokers, usual) =>
      jokers === '0' ? `A deck has no jokers, not ${usual}` : `A deck has 1 joker, the red, not ${usual}`,
  };
}
