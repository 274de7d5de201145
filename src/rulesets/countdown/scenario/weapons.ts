import { z } from 'zod';
import { ruleField, type RuleField } from '../../../engine/game/house-rule-form.ts';
import { fieldFor, type Difference, type Setting } from '../../../engine/game/house-rules.ts';
import { pieceIdSchema } from '../../../engine/game/scenario.ts';
import { counted, listed } from '../../../text/words.ts';
import { diceOf, diceSchema, diceText, type Dice } from '../dice.ts';

export const weaponSchema = z.enum(['rifle', 'pistol', 'semi-auto', 'smg', 'mg']).meta({
  id: 'Weapon',
  description:
    'In the original edition only an `mg` differs (C20). In the revised, each has its own pins (C24).',
});

/** The rulebook's weapon of that id. Any other starts as a rifle. */
export function kindOf(id: string): z.infer<typeof weaponSchema> {
  return weaponSchema.options.find((kind) => kind === id) ?? 'rifle';
}

export interface Weapon {
  readonly cards: number;
  /** In inches. Infinity where there is no limit. */
  readonly range: number;
  readonly pins: number | Dice;
  readonly leeway: number;
}

/** One thing that house rules can change in a weapon. */
interface Property<Value> extends Setting<Value> {
  /** The rulebook's value depends on the weapon and the edition, so this says it in words. */
  readonly usually: string;
  shown(weapon: Weapon): string;
  /** What follows the weapon's name. */
  words(shown: string): string;
}

const cards: Property<number> = {
  title: 'Cards',
  rule: 'C20',
  meaning: 'The cards that a shot flips. All count, and any joker jams',
  schema: z.int().min(1).max(5),
  usually: "1, or 3 for the original edition's `mg`",
  shown: (weapon) => counted(weapon.cards, 'card'),
  words: (shown) => `flips ${shown}`,
};

const range: Property<number> = {
  title: 'Range',
  rule: 'C16',
  meaning: 'The longest shot, in inches from centre to centre',
  schema: z.number().min(1).max(240),
  usually: 'there is no limit',
  shown: (weapon) => (weapon.range === Infinity ? 'unlimited' : `${weapon.range}"`),
  words: (shown) => `has a range of ${shown}`,
};

const pins: Property<number | string> = {
  title: 'Pins',
  rule: 'C16',
  meaning: 'What a shot with no success and no joker gives: a number, or dice',
  schema: z.union([z.int().min(0).max(12), diceSchema]),
  usually: "one for each card, or C24's die for the revised edition's `mg`, `smg` and `semi-auto`",
  shown: (weapon) =>
    typeof weapon.pins === 'number' ? counted(weapon.pins, 'pin') : `${diceText(weapon.pins)} pins`,
  words: (shown) => `gives a missed target ${shown}`,
};

const leeway: Property<number> = {
  title: 'Leeway',
  rule: 'C11',
  meaning: 'Added to the test when shooting, and at no other time',
  schema: z.int().min(-6).max(6),
  usually: '`0`',
  shown: (weapon) => `${weapon.leeway > 0 ? '+' : ''}${weapon.leeway}`,
  words: (shown) => `shoots with leeway ${shown}`,
};

const PROPERTIES = { cards, range, pins, leeway };

export const houseWeaponSchema = z
  .strictObject({
    id: pieceIdSchema.describe("One of the rulebook's weapons, or else the name of a new one."),
    cards: fieldFor(cards, cards.usually),
    range: fieldFor(range, range.usually),
    pins: fieldFor(pins, pins.usually),
    leeway: fieldFor(leeway, leeway.usually),
  })
  .meta({
    id: 'CountdownHouseWeapon',
    description: "A change to one of the rulebook's weapons, or a new weapon, which starts as a rifle.",
  });

type HouseWeapon = z.infer<typeof houseWeaponSchema>;

/** C20: the cards that the original edition's machine gun flips. */
const BURST = 3;

/** C24: the die that each weapon rolls for pins. A rifle or pistol rolls none. */
const PIN_DICE = new Map([
  ['mg', 'D6'],
  ['smg', 'D3'],
  ['semi-auto', 'D2'],
]);

/** C16, C20 and C24: a weapon as the rulebook has it, with whatever is `given` in its place. */
function weaponFrom(given: HouseWeapon, revised: boolean): Weapon {
  const flipped = given.cards ?? (given.id === 'mg' && !revised ? BURST : 1);
  const pinned = given.pins ?? (revised ? PIN_DICE.get(given.id) : undefined) ?? flipped;
  return {
    cards: flipped,
    range: given.range ?? Infinity,
    pins: typeof pinned === 'number' ? pinned : diceOf(pinned),
    leeway: given.leeway ?? 0,
  };
}

/** Every weapon that a soldier may carry, by its id. */
export function weaponsWith(given: readonly HouseWeapon[], revised: boolean): ReadonlyMap<string, Weapon> {
  const all = [...weaponSchema.options.map((id) => ({ id })), ...given];
  return new Map(all.map((weapon) => [weapon.id, weaponFrom(weapon, revised)]));
}

/** What a form asks of a weapon. The usual value of each is what the weapon would have with that one left out. */
export function weaponFields(given: HouseWeapon, revised: boolean): RuleField[] {
  return Object.entries(PROPERTIES).map(([name, property]) =>
    ruleField(name, property, property.shown(weaponFrom({ ...given, [name]: undefined }, revised))),
  );
}

/** One sentence for a weapon, or none if it is the rulebook's after all. */
export function weaponDifferences(given: HouseWeapon, revised: boolean): Difference[] {
  const { id } = given;
  const [weapon, usual] = [weaponFrom(given, revised), weaponFrom({ id }, revised)];
  const changed = Object.values(PROPERTIES).filter((each) => each.shown(weapon) !== each.shown(usual));
  const phrases = changed.map((each) => each.words(each.shown(weapon)));
  const rule = changed[0]?.rule ?? range.rule;
  if (kindOf(id) !== id) {
    const rifle = changed.length > 0 ? `a rifle that ${listed(phrases)}` : "the same as the rulebook's rifle";
    return [{ rule, text: `The ${id} is a new weapon: ${rifle}.` }];
  }
  const contrasts = changed.map((each, index) => `${phrases[index]}, not ${each.shown(usual)}`);
  return changed.length > 0 ? [{ rule, text: `The ${id} ${contrasts.join('; it ')}.` }] : [];
}
