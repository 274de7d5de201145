import { z } from 'zod';
import { overLimit } from '../../../src/engine/game/scenario.ts';
import { countdown as first } from '../../../src/rulesets/countdown/index.ts';

// A second version of Countdown, for tests alone. `pass` becomes `wait`, which has an event and is counted in the
// state. A scenario may name its weather, a plan may have a note, and a game is at most ten turns long.

const { scenario, command, events, view } = first.schemas;
const pass = command.options.find(({ shape }) => shape.type.value === 'pass');
const wait = pass.extend({ type: z.literal('wait') }).meta({ id: 'CountdownV2Wait', description: 'Wait.' });

const renamed = (from, to) => (sent) => (sent.type === from ? { ...sent, type: to } : sent);
const asFirst = renamed('wait', 'pass');
const asSecond = renamed('pass', 'wait');
const eventAsFirst = (event) =>
  event.type === 'declared'
    ? { ...event, data: { ...event.data, command: asFirst(event.data.command) } }
    : event;
const stepAsFirst = (step) => ({ ...step, event: eventAsFirst(step.event) });

export const countdown2 = {
  ...first,
  version: 2,
  schemas: {
    ...first.schemas,
    scenario: scenario.extend({ weather: z.string().optional() }).meta(scenario.meta()),
    command: z
      .discriminatedUnion('type', [...command.options.filter((option) => option !== pass), wait])
      .meta({ id: 'CountdownV2Command', description: 'A command in version 2 of Countdown.' }),
    events: { ...events, 'side-waited': z.strictObject({ side: z.string() }).describe('A side waited.') },
    view: view.extend({ waits: z.int() }).meta({ id: 'CountdownV2State', description: 'The table.' }),
  },
  faults: (each) => [...first.faults(each), ...overLimit(['turns'], each.turns, 10, 'turns')],
  begin: (each) => ({ ...first.begin(each), waits: 0 }),
  check: (position, side, sent) => first.check(position, side, asFirst(sent)),
  seal(sent) {
    const sealed = first.seal(asFirst(sent));
    return sealed && { ...sealed, open: asSecond(sealed.open) };
  },
  resolve(table, side, sent) {
    if (sent.type === 'wait') table.emit({ type: 'side-waited', data: { side } });
    first.resolve(table, side, asFirst(sent));
  },
  evolve: (state, event) =>
    event.type === 'side-waited'
      ? { ...state, waits: state.waits + 1 }
      : { ...first.evolve(state, eventAsFirst(event)), waits: state.waits },
  view: (position, sides) => ({ ...first.view(position, sides), waits: position.state.waits }),
  candidates: (position, side) => first.candidates(position, side).map(asSecond),
  odds: (position, side, sent) => first.odds(position, side, asFirst(sent)),
  stateSeenIn: (each, seen) => ({ ...first.stateSeenIn(each, seen), waits: seen.waits }),
  words: {
    ...first.words,
    commentary: (step) =>
      step.event.type === 'side-waited' ? 'They wait.' : first.words.commentary(stepAsFirst(step)),
  },
  bots: Object.fromEntries(
    Object.entries(first.bots).map(([name, bot]) => [
      name,
      { choose: (sight, random) => asSecond(bot.choose(sight, random)) },
    ]),
  ),
  planner: {
    ...first.planner,
    schema: first.planner.schema.extend({ note: z.string().optional() }),
    next: (now, side, plan, since) => asSecond(first.planner.next(now, side, plan, since.map(stepAsFirst))),
  },
};
