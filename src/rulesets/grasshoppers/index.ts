import type { Ruleset } from '../../engine/ruleset.ts';
import { boardSvg } from './board/svg.ts';
import { boardText } from './board/text.ts';
import { greedy } from './bots/greedy.ts';
import { random } from './bots/random.ts';
import { tactician } from './bots/tactician.ts';
import { candidates, forms } from './candidates.ts';
import { check } from './check.ts';
import { commandSchema, formSchema } from './commands.ts';
import { commentary, isRoutine } from './commentary.ts';
import { COMBAT_DECK, COMMAND_DECK } from './decks.ts';
import { eventSchemas } from './events.ts';
import { evolve } from './evolve.ts';
import { faults } from './faults.ts';
import { odds, oddsSchema } from './odds.ts';
import { resolve } from './resolve.ts';
import { scenarioSchema } from './scenario.ts';
import { scoreOf } from './score.ts';
import type { Grasshoppers } from './shapes.ts';
import { begin } from './state.ts';
import { trials } from './trials.ts';
import { ENEMY, SQUAD } from './unit.ts';
import { view, viewSchema } from './view.ts';

export const grasshoppers: Ruleset<Grasshoppers> = {
  id: 'grasshoppers',
  version: 1,
  title: 'Grasshoppers and Elephants',
  decks: [COMMAND_DECK, COMBAT_DECK],
  secretOptions: true,
  schemas: {
    scenario: scenarioSchema,
    command: commandSchema,
    events: eventSchemas,
    secrets: {},
    view: viewSchema,
    odds: oddsSchema,
    form: formSchema,
  },

  faults,
  sides: () => [SQUAD],
  sideName: (_scenario, side) => (side === SQUAD ? 'Squad' : 'Enemy'),
  begin,

  check: ({ state }, side, command) => check(state, side, command),
  seal: () => undefined,
  resolve: (table, _side, command) => resolve(table, command),
  evolve,

  toAct: () => [SQUAD],
  scores: (state) => [{ side: SQUAD, points: scoreOf(state) }],
  opponentOf: () => ENEMY,
  view,

  candidates: ({ state }) => candidates(state),
  forms: ({ state }) => forms(state),
  odds: (position, _side, command) => odds(position, command),
  trials,

  commentary,
  isRoutine,
  boardSvg,
  boardText,

  bots: { random: { choose: random }, greedy: { choose: greedy }, tactician: { choose: tactician } },
};
