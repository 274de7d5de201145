import { z } from 'zod';
import { deckWith, rankName, RANKS, type Card } from '../../../engine/chance/cards.ts';
import { ruleFields, type RuleGroup } from '../../../engine/game/house-rule-form.ts';
import {
  differencesIn,
  fieldsFor,
  inForce,
  jokersRule,
  type Difference,
  type HouseRule,
} from '../../../engine/game/house-rules.ts';
import { memoize } from '../../../memoize.ts';
import { capitalised, counted } from '../../../text/words.ts';
import { TERRAIN, type Cover, type TerrainKind } from './terrain.ts';

/** "a heart of 7 or more", "the queen of clubs or a higher one", "the ace of hearts". */
export function cardOfAtLeast(value: number, suit: 'heart' | 'club'): string {
  const rank = RANKS[value - 2];
  if (value <= 10 || !rank) return `a ${suit} of ${value} or more`;
  return `the ${rankName(rank)} of ${suit}s${rank === 'A' ? '' : ' or a higher one'}`;
}

const hand: HouseRule<number> = {
  title: 'Hand',
  rule: 'G8',
  meaning: 'The command cards that are dealt each turn. The game lasts until the command deck is gone',
  schema: z.int().min(2).max(12),
  byDefault: 5,
  words: (cards, usual) => `A hand is ${cards} cards, not ${usual}`,
};

const higherSavesFaces: HouseRule<boolean> = {
  title: 'Higher cards save faces',
  rule: 'G16',
  meaning: 'Any black card of equal or higher value saves a red jack, queen or king',
  schema: z.boolean(),
  byDefault: false,
  words: () => 'A red jack, queen or king is saved by any black card as high, not only by its own rank',
};

const acesSaved: HouseRule<boolean> = {
  title: 'Aces can be saved',
  rule: 'G16',
  meaning: 'A black ace saves a red ace',
  schema: z.boolean(),
  byDefault: false,
  words: () => 'A black ace saves a red ace, which nothing saves in the rulebook',
};

function priceRule(what: string, suit: 'heart' | 'club', byDefault: number): HouseRule<number> {
  return {
    title: `Least card for ${what}`,
    rule: 'G11',
    meaning: `The least ${suit} that pays for ${what}. An ace is 14`,
    schema: z.int().min(2).max(14),
    byDefault,
    shown: (value) => cardOfAtLeast(value, suit),
    words: (card, usual) => `${capitalised(what)} takes ${card}, not ${usual}`,
  };
}

const POINTS = {
  rule: 'G23',
  schema: z.int().min(0).max(20),
  shown: (points: number) => counted(points, 'point'),
};

const killPoints: HouseRule<number> = {
  ...POINTS,
  title: 'Points for a kill',
  meaning: 'Gained for each enemy man killed',
  byDefault: 1,
  words: (points, usual) => `An enemy man killed scores ${points}, not ${usual}`,
};

const lossPoints: HouseRule<number> = {
  ...POINTS,
  title: 'Points for a loss',
  meaning: 'Taken off for each own man lost',
  byDefault: 2,
  words: (points, usual) => `A man lost costs ${points}, not ${usual}`,
};

const HOUSE_RULES = {
  jokers: jokersRule('G5'),
  hand,
  higherSavesFaces,
  acesSaved,
  reinforceOn: priceRule('a reserve', 'heart', 7),
  medicOn: priceRule('the medic', 'club', 10),
  killPoints,
  lossPoints,
};

function coverRule(kind: TerrainKind, place: string): HouseRule<number> {
  return {
    title: capitalised(kind),
    rule: 'G2',
    meaning: `The cover of ${place}`,
    schema: z.int().min(0).max(6),
    byDefault: TERRAIN[kind].cover,
    words: (cover, usual) => `${capitalised(place)} gives cover ${cover}, not ${usual}`,
  };
}

const COVER = {
  open: coverRule('open', 'open ground'),
  grass: coverRule('grass', 'grass'),
  paddy: coverRule('paddy', 'a paddy'),
  jungle: coverRule('jungle', 'jungle'),
  village: coverRule('village', 'a village'),
  bunker: coverRule('bunker', 'a bunker'),
};

function strikeRule(title: string, where: string, byDefault: number): HouseRule<number> {
  return {
    title,
    rule: 'G22',
    meaning: `The fire cards against a unit ${where}`,
    schema: z.int().min(1).max(12),
    byDefault,
    shown: (cards) => counted(cards, 'card'),
    words: (cards, usual) => `A mortar deals ${cards} at a unit ${where}, not ${usual}`,
  };
}

const hitOn: HouseRule<number> = {
  title: 'Hits on',
  rule: 'G22',
  meaning: 'The lowest red card that hits',
  schema: z.int().min(2).max(10),
  byDefault: 5,
  words: (value, usual) => `A mortar hits on a red ${value} or more, not ${usual}`,
};

const MORTAR = {
  cards: strikeRule('Cards', "in the strike's row", 6),
  nearCards: strikeRule('Cards a row away', 'a row from the strike', 3),
  hitOn,
};

export const houseRuleForm: readonly RuleGroup[] = [
  { title: 'Cards and scoring', fields: ruleFields(HOUSE_RULES) },
  { title: 'Cover', within: 'cover', fields: ruleFields(COVER) },
  { title: 'Mortar', within: 'mortar', fields: ruleFields(MORTAR) },
];

const coverSchema = z.strictObject(fieldsFor(COVER)).meta({
  id: 'GrasshoppersHouseCover',
  description: "Cover by terrain, for defence (G15), the enemy's advance (G19) and a contact's square (G21).",
});

const mortarSchema = z
  .strictObject(fieldsFor(MORTAR))
  .meta({ id: 'GrasshoppersHouseMortar', description: "A strike by either side's mortar (G22)." });

export const houseRulesSchema = z
  .strictObject({
    ...fieldsFor(HOUSE_RULES),
    cover: coverSchema.optional().meta({ title: 'Cover' }),
    mortar: mortarSchema.optional().meta({ title: 'Mortar' }),
  })
  .meta({
    id: 'GrasshoppersHouseRules',
    description: "Numbers that replace the rulebook's. A field that is left out keeps the rulebook's value.",
  });

type Given = z.infer<typeof houseRulesSchema>;

/** The numbers that one game is played by: the rulebook's, except where its house rules differ. */
export interface Rules extends Readonly<Required<Omit<Given, 'cover' | 'mortar'>>> {
  readonly cover: Cover;
  readonly mortar: Readonly<Required<z.infer<typeof mortarSchema>>>;
  readonly fullDeck: readonly Card[];
  /** G8: the turn that is dealt the last of the command deck. */
  readonly lastTurn: number;
}

const rulesWith = memoize((given: Given): Rules => {
  const values = inForce(HOUSE_RULES, given);
  const fullDeck = deckWith(values.jokers);
  return {
    ...values,
    cover: inForce(COVER, given.cover),
    mortar: inForce(MORTAR, given.mortar),
    fullDeck,
    lastTurn: Math.ceil(fullDeck.length / values.hand),
  };
});

const NONE: Given = {};

export function rulesOf({ houseRules = NONE }: { readonly houseRules?: Given }): Rules {
  return rulesWith(houseRules);
}

export function differences({ houseRules = NONE }: { readonly houseRules?: Given }): Difference[] {
  return [
    ...differencesIn(HOUSE_RULES, houseRules),
    ...differencesIn(COVER, houseRules.cover),
    ...differencesIn(MORTAR, houseRules.mortar),
  ];
}
