import { expect } from 'vitest';
import { FULL_DECK } from '../../../src/engine/chance/cards.ts';
import { quickChance, quickRandom, reported } from '../../../src/engine/chance/chance.ts';
import { decide } from '../../../src/engine/game/decide.ts';
import { evolve, isOnTable } from '../../../src/engine/game/game.ts';
import { botGame, playOut } from '../../../src/engine/simulation/playout.ts';
import { grasshoppers } from '../../../src/rulesets/grasshoppers/index.ts';
import { NOON } from '../../support/cases.ts';

export const BUILT_IN = ['hamlet-sweep', 'river-crossing', 'firebase-kestrel'];

export const cards = (text) => text.split(' ').filter(Boolean);

const TEAM = { men: 4, fireRate: 2, hitOn: 5, range: 3, defence: 1 };

/** A unit is its square, or `{ square, ...profile, holds, lost, dugIn, lowAmmo }`. */
const described = (units = {}) =>
  Object.entries(units).map(([id, unit]) => ({
    id,
    ...(typeof unit === 'string' ? { square: unit } : unit),
  }));

/** A game that is not yet deployed. Each unit has a profile of its own, named after it. */
export function muster({ squad = { alpha: 'D1' }, enemy, terrain = {}, reserves = [], ...rest } = {}) {
  const profileOf = ({ id, square, holds, lost, dugIn, lowAmmo, ...profile }) => ({
    id,
    ...TEAM,
    ...profile,
  });
  const scenario = grasshoppers.schemas.scenario.parse({
    ruleset: 'grasshoppers',
    name: 'Patrol',
    terrain: Object.entries(terrain).map(([kind, squares]) => ({ kind, squares: squares.split(' ') })),
    profiles: [{ id: 'team' }, { id: 'sniper', men: 1 }, ...described({ ...squad, ...enemy })].map(profileOf),
    squad: described(squad).map(({ id, square }) => ({ id, profile: id, square })),
    enemy: described(enemy).map(({ id, square, holds = false }) => ({ id, profile: id, square, holds })),
    reserves: reserves.map((id) => ({ id, profile: 'team' })),
    contacts: {
      table: [
        { upTo: 10, profile: 'team' },
        { upTo: 14, profile: 'sniper' },
      ],
    },
    par: 1,
    ...rest,
  });
  expect(grasshoppers.faults(scenario)).toEqual([]);
  return botGame(grasshoppers, scenario, []).game;
}

/** The hand that `endTurn` deals, which no test holds before. */
const NEXT_HAND = '3C 4C 5C 6C 7C';

/** A game in play. `combat` is the cards left in that deck. */
export function patrol({ hand = '', turn = 1, combat, ...setup } = {}) {
  const game = muster(setup);
  const wear = new Map(described({ ...setup.squad, ...setup.enemy }).map((unit) => [unit.id, unit]));
  const units = game.state.units.map((unit) => {
    const { lost = 0, dugIn = false, lowAmmo = false } = wear.get(unit.id) ?? {};
    return { ...unit, men: unit.men - lost, dugIn, lowAmmo };
  });
  const menLost = described(setup.squad).reduce((sum, { lost = 0 }) => sum + lost, 0);
  return {
    ...game,
    state: { ...game.state, turn, hand: cards(hand), units, menLost },
    decks: {
      command: FULL_DECK.filter((card) => !cards(hand).includes(card)),
      combat: FULL_DECK.filter((card) => combat === undefined || cards(combat).includes(card)),
    },
  };
}

export const move = (unit, to, boost) => ({ type: 'move', unit, to, ...(boost && { boost }) });
export const fire = (unit, target, boost) => ({ type: 'fire', unit, target, ...(boost && { boost }) });
export const digIn = (unit) => ({ type: 'dig-in', unit });
export const reload = (unit) => ({ type: 'reload', unit });
export const reinforce = (reserve, to, card) => ({ type: 'reinforce', reserve, to, card });
export const order = (unit, card) => ({ type: 'order', unit, card });
export const medic = (unit, card) => ({ type: 'medic', unit, card });
export const mortar = (at, card) => ({ type: 'mortar', at, card });
export const deploy = { type: 'deploy' };
export const endTurn = { type: 'end-turn' };

export const flips = (text) => cards(text);
/** The cards of an `end-turn` that the game outlives. */
export const flipsThenHand = (text) => cards(`${text} ${NEXT_HAND}`);
/** The enemy's cards, then a quiet event and the next hand. */
export const flipsThenQuiet = (text = '') => flipsThenHand(`${text} 2H`);

export const event = (type, data = {}) => ({ type, data });

/** The steps that a ruleset is shown of one command. */
function stepsOf(game, facts) {
  let after = game;
  return facts.flatMap((fact, index) => {
    const before = after;
    after = { ...before };
    evolve(after, fact, { seq: 0, at: NOON });
    return isOnTable(fact) ? { seq: index + 1, before, event: fact, after } : [];
  });
}

/** Every card given to `when` must be used, so each test also pins how many are dealt. */
export function given(game, steps = [], facts = []) {
  const attempt = (command, flipped) =>
    decide(
      game,
      { side: 'squad', command: grasshoppers.schemas.command.parse(command) },
      reported(flipped, []),
      NOON,
    );
  const view = grasshoppers.view(game, ['squad']);
  return {
    game,
    steps,
    view,
    when(command, flipped = []) {
      const decision = attempt(command, flipped);
      expect(decision.refusal).toBeUndefined();
      return given(decision.game, stepsOf(game, decision.facts), decision.facts);
    },
    /** Of the types of event that are named, exactly these happened, in this order. */
    then(...expected) {
      const types = new Set(expected.map(({ type }) => type));
      expect(facts.filter(({ type }) => types.has(type))).toMatchObject(expected);
      return this;
    },
    never(type) {
      expect(facts.map((fact) => fact.type)).not.toContain(type);
      return this;
    },
    leaves(id, expected) {
      expect(view.units.find((unit) => unit.id === id)).toMatchObject(expected);
      return this;
    },
    shows(expected) {
      expect(view).toMatchObject(expected);
      return this;
    },
    refuses(command, code, rule) {
      expect(attempt(command, []).refusal).toMatchObject({ code, rule });
      return this;
    },
  };
}

/** A whole game by one bot: each command's game before and after, with its steps. */
export function played(scenario, bot, seed) {
  let before = botGame(grasshoppers, scenario, [bot]).game;
  const decisions = playOut(before, quickChance(quickRandom(`deal ${seed}`)), quickRandom(`bot ${seed}`));
  return Array.from(decisions, ({ game, facts }) => {
    const start = before;
    before = game;
    return {
      before: start,
      game,
      facts,
      get steps() {
        return stepsOf(start, facts);
      },
    };
  });
}
