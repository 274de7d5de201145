import { z } from 'zod';
import { isJoker, valueOf } from '../../../src/engine/chance/cards.ts';
import { concedeSchema } from '../../../src/engine/game/decide.ts';
import { BOT_NAMES } from '../../../src/engine/game/events.ts';
import { refuse } from '../../../src/engine/game/refusal.ts';
import type { Ruleset } from '../../../src/engine/game/ruleset.ts';
import { overLimit, scenarioFields } from '../../../src/engine/game/scenario.ts';

// A third game, for tests alone. H1: the sides take turns. H2: each deploys, and then draws `draws` cards.
// H3: a card scores its value, a joker nothing, and the higher total wins.

const SIDES = ['north', 'south'];
const named = (name, shape) => z.strictObject(shape).meta({ id: `HighCard${name}`, description: `${name}.` });
const other = (side) => SIDES.find((each) => each !== side);
const sideToAct = ({ moves }) => SIDES[moves % 2];
const due = ({ moves }) => ({ type: moves < 2 ? 'deploy' : 'draw' });
const scores = ({ totals }) => SIDES.map((side) => ({ side, points: totals[side] }));
const boardText = (_scenario, { north, south }) => `${north} to ${south}`;

export const highCard: Ruleset = {
  id: 'high-card',
  version: 1,
  title: 'High Card',
  decks: ['main'],
  secretOptions: false,
  schemas: {
    scenario: named('Scenario', {
      ruleset: z.literal('high-card'),
      ...scenarioFields,
      draws: z.int().min(1),
    }),
    command: z
      .discriminatedUnion('type', [
        named('Deploy', { type: z.literal('deploy') }),
        named('Draw', { type: z.literal('draw') }),
        concedeSchema,
      ])
      .meta({ id: 'HighCardCommand', description: 'A command in High Card.' }),
    events: {
      'card-scored': z.strictObject({ side: z.string(), worth: z.int() }).describe('A card was counted.'),
    },
    secrets: {},
    view: named('State', { moves: z.int(), north: z.int(), south: z.int() }),
    odds: named('Odds', { cardsLeft: z.int() }),
    form: named('Form', { type: z.literal('deploy') }),
  },

  faults: ({ draws }) => overLimit(['draws'], draws, 27, 'draws'),
  sides: () => SIDES,
  sideName: (_scenario, side) => side,
  begin: ({ draws }) => ({ draws, moves: 0, totals: { north: 0, south: 0 } }),

  check({ state }, side, { type }) {
    if (side !== sideToAct(state)) return refuse('not-your-move', 'H1', 'It is not your move.');
    return type === due(state).type
      ? undefined
      : refuse('wrong-command', 'H2', `You must ${due(state).type}.`);
  },
  seal: () => undefined,
  resolve(table, side, { type }) {
    if (type === 'deploy') return;
    const card = table.flip('main', 'draw');
    table.emit({ type: 'card-scored', data: { side, worth: isJoker(card) ? 0 : valueOf(card) } });
    const { moves, draws, totals } = table.state;
    if (moves < 2 + 2 * draws) return;
    table.finish(SIDES.find((each) => totals[each] > totals[other(each)]) ?? null, 'points');
  },
  evolve(state, { type, data }) {
    if (type === 'declared') return { ...state, moves: state.moves + 1 };
    if (type !== 'card-scored') return state;
    return { ...state, totals: { ...state.totals, [data.side]: state.totals[data.side] + data.worth } };
  },

  toAct: (state) => [sideToAct(state)],
  scores,
  opponentOf: (_state, side) => other(side),
  view: ({ state }) => ({ moves: state.moves, ...state.totals }),
  stateSeenIn: ({ draws }, { moves, ...totals }) => ({ draws, moves, totals }),

  candidates: ({ state }) => [due(state)],
  forms: () => [],
  odds: ({ decks }, _side, { type }) => (type === 'draw' ? { cardsLeft: decks.main.length } : null),
  trials: () => [],

  judge: {
    chance: ({ state: { totals } }, side) => 1 / (1 + Math.exp((totals[other(side)] - totals[side]) / 8)),
  },
  words: {
    commentary: ({ event }) =>
      event.type === 'card-scored' ? `It scores ${event.data.worth}.` : 'Play goes on.',
    isRoutine: () => false,
  },
  pictures: {
    boardSvg: (scenario, view) =>
      `<svg xmlns="http://www.w3.org/2000/svg"><text y="20">${boardText(scenario, view)}</text></svg>`,
    boardText,
  },

  bots: Object.fromEntries(BOT_NAMES.map((name) => [name, { choose: ({ view }) => due(view) }])),
};
