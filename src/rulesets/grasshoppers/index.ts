import type { Ruleset } from '../../engine/game/ruleset.ts';
import { activity } from './activity.ts';
import { boardSvg } from './board/svg.ts';
import { boardText } from './board/text.ts';
import { greedy } from './bots/greedy.ts';
import { random } from './bots/random.ts';
import { tactician } from './bots/tactician.ts';
import { coach } from './coach/coach.ts';
import { commandSchema, formSchema } from './commands.ts';
import { commentary, isRoutine, startsPassage } from './commentary.ts';
import { eventSchemas } from './events.ts';
import { evolve } from './evolve.ts';
import { chance } from './judge/judge.ts';
import { occasionOf } from './occasion.ts';
import { candidates, forms } from './options/candidates.ts';
import { odds, oddsSchema } from './options/odds.ts';
import { trials } from './options/trials.ts';
import { check } from './rules/check.ts';
import { COMBAT_DECK, COMMAND_DECK } from './rules/decks.ts';
import { resolve } from './rules/resolve.ts';
import { scoreOf } from './rules/score.ts';
import { faults } from './scenario/faults.ts';
import { differences, rulesOf } from './scenario/house-rules.ts';
import { scenarioSchema } from './scenario/scenario.ts';
import { begin } from './state.ts';
import type { Grasshoppers } from './types.ts';
import { ENEMY, SQUAD } from './unit.ts';
import { stateSeenIn, view, viewSchema } from './view.ts';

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
  fullDeck: (scenario) => rulesOf(scenario).fullDeck,
  houseRules: differences,
  begin,

  check: ({ state }, side, command) => check(state, side, command),
  seal: () => undefined,
  resolve: (table, _side, command) => resolve(table, command),
  evolve,

  toAct: () => [SQUAD],
  scores: (state) => [{ side: SQUAD, points: scoreOf(state) }],
  opponentOf: () => ENEMY,
  view,
  stateSeenIn,
  cardShownBy: (event) => (event.type === 'card-spent' ? event.data.spent : undefined),

  candidates: ({ state }) => candidates(state),
  forms: ({ state }) => forms(state),
  odds: (position, _side, command) => odds(position, command),
  trials,

  bots: { random: { choose: random }, greedy: { choose: greedy }, tactician: { choose: tactician } },
  judge: { chance },
  coach,
  words: { commentary, occasionOf, isRoutine, startsPassage },
  pictures: { boardSvg, boardText },
  activity,
};
