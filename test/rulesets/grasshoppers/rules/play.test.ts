import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FULL_DECK, cardName } from '../../../../src/engine/chance/cards.ts';
import { choicesOf } from '../../../../src/engine/game/options.ts';
import { jcs } from '../../../../src/engine/record/digest.ts';
import { botGame } from '../../../../src/engine/simulation/playout.ts';
import { grasshoppers } from '../../../../src/rulesets/grasshoppers/index.ts';
import { SQUARES } from '../../../../src/rulesets/grasshoppers/scenario/grid.ts';
import { stateSeenIn } from '../../../../src/rulesets/grasshoppers/view.ts';
import { scenarioFile } from '../../../support/cases.ts';
import { largest, scenarios } from '../generated.ts';
import {
  deploy,
  digIn,
  endTurn,
  fire,
  flips,
  given,
  medic,
  mortar,
  move,
  muster,
  order,
  patrol,
  played,
  reinforce,
  reload,
} from '../given.ts';

const bots = fc.constantFrom('random', 'greedy', 'tactician');

function forGames(numRuns, examine) {
  fc.assert(
    fc.property(scenarios, bots, fc.nat(), (scenario, bot, seed) =>
      examine(played(scenario, bot, seed), scenario),
    ),
    { seed: 23, numRuns },
  );
}

test('any accepted scenario can be played to its end', () => {
  forGames(90, (commands, scenario) => {
    expect(grasshoppers.faults(grasshoppers.schemas.scenario.parse(scenario))).toEqual([]);
    expect(commands.at(-1).game.status).toBe('finished');
    const crowded = commands.filter(
      ({ game: { state } }) => new Set(state.units.map(({ square }) => square)).size < state.units.length,
    );
    expect(crowded).toEqual([]);
  });
});

test('the largest scenario can be played to its end', () => {
  expect(played(largest(), 'tactician', 1).at(-1).game.status).toBe('finished');
});

/** Every command that names this game's pieces and the hand's cards, and one card that is not in it. */
function* everyCommand({ units, reserves, hand }) {
  const held = [...hand, FULL_DECK.findLast((card) => !hand.includes(card))];
  const ids = [...units, ...reserves].map(({ id }) => id);
  yield* [deploy, endTurn];
  for (const id of ids) {
    yield* [digIn(id), reload(id)];
    for (const boost of [undefined, ...held]) {
      yield* SQUARES.map((square) => move(id, square, boost));
      yield* ids.map((target) => fire(id, target, boost));
    }
    for (const card of held)
      yield* [order(id, card), medic(id, card), ...SQUARES.map((square) => reinforce(id, square, card))];
  }
  for (const card of held) yield* SQUARES.map((square) => mortar(square, card));
}

test('the options are exactly the legal commands, each listed once', () => {
  forGames(15, (commands) => {
    for (const { before } of commands.filter((_, index) => index % 7 === 0)) {
      const legal = [...everyCommand(before.state)].filter(
        (command) => !grasshoppers.check(before, 'squad', command),
      );
      const listed = choicesOf(before, 'squad').options.map(({ command }) => command);
      expect(listed.map(jcs).sort()).toEqual([...legal, { type: 'concede' }].map(jcs).sort());
    }
  });
});

test('deploy is both an option and a form', () => {
  expect(choicesOf(muster(), 'squad')).toMatchObject({ options: [{ command: deploy }, {}], forms: [deploy] });
  expect(choicesOf(patrol(), 'squad').forms).toEqual([]);
});

test('a refusal is a sentence with a code and a rule, and names no card but the one offered', () => {
  const game = patrol({ enemy: { vc: 'D5' }, reserves: ['gun'], fireMissions: 1, hand: '2C 9D QH AS XR' });
  for (const command of everyCommand(game.state)) {
    const refusal = grasshoppers.check(game, 'squad', command);
    if (!refusal) continue;
    expect(`${refusal.code} ${refusal.rule} ${refusal.detail}`).toMatch(/^[a-z]+(-[a-z]+)* G\d+ [A-Z].*\.$/);
    const others = game.state.hand.filter((card) => card !== (command.card ?? command.boost));
    expect(others.filter((card) => refusal.detail.includes(cardName(card)))).toEqual([]);
  }
});

test('a view holds all that a bot needs to rebuild the state', () => {
  forGames(10, (commands, scenario) => {
    for (const { game } of commands)
      expect(stateSeenIn(scenario, grasshoppers.view(game, ['squad']))).toEqual({
        ...game.state,
        volley: null,
      });
  });
});

test('every event fits its schema, and has a sentence of commentary', () => {
  const seen = new Set();
  forGames(30, (commands) => {
    for (const step of commands.flatMap(({ steps }) => steps)) {
      const { type, data } = step.event;
      if (grasshoppers.schemas.events[type]?.parse(data)) seen.add(type);
      expect(grasshoppers.words.commentary(step)).toMatch(/^[^a-z](?!.*(undefined|NaN)).*[.!]"?$/);
    }
  });
  expect([...seen].sort()).toEqual(Object.keys(grasshoppers.schemas.events).sort());
});

test('all that a spectator is shown is the same whatever the unspent cards are', () => {
  const shown = (first, second) => {
    const start = given(botGame(grasshoppers, scenarioFile('hamlet-sweep'), []).game).when(
      deploy,
      flips(`XR XB 2S ${first}`),
    );
    const moved = start.when(move('alpha', 'D3', '2S'));
    const ended = moved.when(endTurn, flips(`2S 2H ${second}`));
    return [start, moved, ended].map(({ game, steps }) => {
      const seen = steps.map((step) => ({ ...step, event: { ...step.event, secret: null } }));
      const events = seen.map((step) => step.event);
      const view = grasshoppers.view(game, []);
      const boards = [
        grasshoppers.pictures.boardSvg(game.scenario, view, events),
        grasshoppers.pictures.boardText(game.scenario, view),
      ];
      return { events, view, boards, words: seen.map(grasshoppers.words.commentary) };
    });
  };
  expect(shown('AH KH QH JH', '3C 4C 5C 6C 7C')).toEqual(shown('3D XR 9S 10C', 'AS AD XB 8H 7H'));
});
