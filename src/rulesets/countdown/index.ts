import type { Random } from '../../engine/chance/chance.ts';
import type { Bot, Ruleset } from '../../engine/game/ruleset.ts';
import { activity } from './activity.ts';
import { boardSvg } from './board/picture.ts';
import { boardText } from './board/text.ts';
import { greedyMove } from './bots/greedy.ts';
import { randomMove } from './bots/random.ts';
import { tacticianMove } from './bots/tactician.ts';
import { coach } from './coach/coach.ts';
import { commandSchema, secretFields, type Command } from './commands.ts';
import { commentary, isImplied, isRoutine } from './commentary.ts';
import { eventSchemas } from './events.ts';
import { evolve } from './evolve.ts';
import { chance } from './judge/judge.ts';
import { occasionOf } from './occasion.ts';
import { candidates } from './options/candidates.ts';
import { forms, formSchema } from './options/forms.ts';
import { odds, oddsSchema } from './options/odds.ts';
import { trials } from './options/trials.ts';
import { planner } from './plans/planner.ts';
import { check } from './rules/check.ts';
import { resolve } from './rules/resolve.ts';
import { scores } from './rules/score.ts';
import { faults, uploadFaults } from './scenario/faults.ts';
import { enemyOf, fieldOf, sideOf } from './scenario/field.ts';
import { differences } from './scenario/house-rules.ts';
import { scenarioSchema } from './scenario/scenario.ts';
import type { Position } from './shapes.ts';
import { begin, DECK } from './state.ts';
import type { Countdown } from './types.ts';
import { stateSeenIn, view, viewSchema } from './view.ts';

/** A bot plays from the position that its seat's view shows, and so knows no secret. */
function bot(move: (position: Position, side: string, random: Random) => Command): Bot<Countdown> {
  return {
    choose: (sight, random) =>
      move({ state: stateSeenIn(sight.scenario, sight.view), decks: sight.decks }, sight.side, random),
  };
}

export const countdown: Ruleset<Countdown> = {
  id: 'countdown',
  version: 1,
  title: 'Countdown',
  decks: [DECK],
  secretOptions: false,
  schemas: {
    scenario: scenarioSchema,
    command: commandSchema,
    events: eventSchemas,
    secrets: secretFields,
    view: viewSchema,
    odds: oddsSchema,
    form: formSchema,
  },

  faults,
  uploadFaults,
  sides: (scenario) => scenario.sides.map(({ id }) => id),
  sideName: (scenario, side) => sideOf(fieldOf(scenario), side).name,
  fullDeck: (scenario) => fieldOf(scenario).rules.fullDeck,
  houseRules: differences,
  begin,

  check,
  // C9: every pass is sealed, so that a seal does not show which ones name a phase.
  seal: (command) =>
    command.type === 'pass'
      ? { open: { type: 'pass' }, secret: command.until === undefined ? {} : { until: command.until } }
      : undefined,
  resolve,
  evolve,

  toAct: (state) => [state.declarer],
  scores,
  opponentOf: (state, side) => enemyOf(state.field, side),
  view,
  stateSeenIn,
  withMoveTo: (state, declarer) => ({ ...state, declarer, passes: 0, placement: null }),

  candidates,
  forms,
  odds: (position, _side, command) => odds(position, command),
  trials,
  planner,

  bots: { random: bot(randomMove), greedy: bot(greedyMove), tactician: bot(tacticianMove) },
  judge: { chance },
  coach,
  words: { commentary, occasionOf, isRoutine, isImplied },
  pictures: { boardSvg, boardText },
  activity,
};
