import { z } from 'zod';
import { deckWith, type Card } from '../../../engine/chance/cards.ts';
import { ruleFields, type RuleGroup } from '../../../engine/game/house-rule-form.ts';
import {
  differencesIn,
  fieldsFor,
  inForce,
  jokersRule,
  type Difference,
  type HouseRule,
} from '../../../engine/game/house-rules.ts';
import { counted } from '../../../text/words.ts';
import { diceOf, diceSchema, diceText, type Dice } from '../dice.ts';
import { houseWeaponSchema, weaponDifferences, weaponsWith, type Weapon } from './weapons.ts';

export const MOST_WEAPONS = 20;

const DICE = { schema: diceSchema, shown: (text: string) => diceText(diceOf(text)) };

const run: HouseRule<string> = {
  ...DICE,
  title: 'Run',
  rule: 'C13',
  meaning: 'The inches that a runner moves on a success',
  byDefault: '3D6',
  words: (dice, usual) => `Runs are ${dice}, not ${usual}`,
};

const failedRun: HouseRule<string> = {
  ...DICE,
  title: 'Failed run',
  rule: 'C13',
  meaning: 'The inches that a runner moves on a failure',
  byDefault: 'D6',
  words: (dice, usual) => `Failed runs are ${dice}, not ${usual}`,
};

const charge: HouseRule<string> = {
  ...DICE,
  title: 'Charge',
  rule: 'C21',
  meaning: 'The inches that a charger moves. A gurkha rolls one more die of that kind',
  byDefault: '2D6',
  words: (dice, usual) => `Charges are ${dice}, not ${usual}`,
};

const pinsLifted: HouseRule<number> = {
  title: 'Pins lifted',
  rule: 'C12',
  meaning: 'As each turn starts, every soldier loses up to this many pins. Wounds stay',
  schema: z.int().min(0).max(99),
  byDefault: 0,
  shown: (pins) => counted(pins, 'pin'),
  words: (pins) => `Pins wear off: as each turn starts, every soldier loses up to ${pins}`,
};

const holdingRange: HouseRule<number> = {
  title: 'Holding range',
  rule: 'C23',
  meaning: 'A soldier holds or contests an objective within this many inches',
  schema: z.number().min(0.5).max(24),
  byDefault: 3,
  words: (inches, usual) => `An objective is held from within ${inches}", not ${usual}"`,
};

const HOUSE_RULES = { jokers: jokersRule('C3'), run, failedRun, charge, pinsLifted, holdingRange };

export const houseRuleForm: readonly RuleGroup[] = [
  { title: 'Cards, dice and scoring', fields: ruleFields(HOUSE_RULES) },
];

export const houseRulesSchema = z
  .strictObject({
    ...fieldsFor(HOUSE_RULES),
    weapons: z
      .array(houseWeaponSchema)
      .max(MOST_WEAPONS)
      .optional()
      .meta({ title: 'Weapons', description: 'Weapons that are changed for everyone, or are new.' }),
  })
  .meta({
    id: 'CountdownHouseRules',
    description: "Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value.",
  });

/** As much of a scenario as decides its rules. */
interface Terms {
  readonly houseRules?: z.infer<typeof houseRulesSchema>;
  readonly options?: { readonly edition?: string };
}

/** The numbers that one game is played by: the rulebook's, except where its house rules differ. */
export interface Rules {
  readonly fullDeck: readonly Card[];
  /** C13: by the outcome of the runner's test. */
  readonly run: { readonly success: Dice; readonly failure: Dice };
  /** C21 and C27. */
  readonly charge: Dice;
  readonly gurkhaCharge: Dice;
  readonly pinsLifted: number;
  readonly holdingRange: number;
  readonly weapons: ReadonlyMap<string, Weapon>;
}

export function rulesOf({ houseRules = {}, options }: Terms): Rules {
  const values = inForce(HOUSE_RULES, houseRules);
  const chargeDice = diceOf(values.charge);
  return {
    fullDeck: deckWith(values.jokers),
    run: { success: diceOf(values.run), failure: diceOf(values.failedRun) },
    charge: chargeDice,
    gurkhaCharge: { ...chargeDice, count: chargeDice.count + 1 },
    pinsLifted: values.pinsLifted,
    holdingRange: values.holdingRange,
    weapons: weaponsWith(houseRules.weapons ?? [], options?.edition === 'revised'),
  };
}

export function differences({ houseRules = {}, options }: Terms): Difference[] {
  const { weapons = [] } = houseRules;
  return [
    ...differencesIn(HOUSE_RULES, houseRules),
    ...weapons.flatMap((weapon) => weaponDifferences(weapon, options?.edition === 'revised')),
  ];
}
