// The entry of `skirmish-umpire/rules`. Whatever it exports is public for good.
import { z } from 'zod';
import { Position } from '../engine/analysis/position.ts';
import { invalid } from '../engine/analysis/rules-error.ts';
import { supposedFrom } from '../engine/analysis/supposed.ts';
import { cardSchema } from '../engine/chance/cards.ts';
import { quickRandom, type Random } from '../engine/chance/chance.ts';
import { isEvent, resultSchema } from '../engine/game/events.ts';
import { forkPointOf } from '../engine/game/fork.ts';
import { fold, STATUSES } from '../engine/game/game.ts';
import type { Ruleset, Shapes } from '../engine/game/ruleset.ts';
import { jcs } from '../engine/record/digest.ts';
import { readRecord } from '../engine/record/record.ts';
import { botGame } from '../engine/simulation/playout.ts';
import { linksOf } from '../engine/verify/links.ts';
import { parse } from '../validation/faults.ts';
import type { Countdown } from './countdown/types.ts';
import type { Grasshoppers } from './grasshoppers/types.ts';
import { findRuleset } from './index.ts';
import { checkScenario, scenarioWithin } from './scenarios.ts';

export { RulesError } from '../engine/analysis/rules-error.ts';
export type { Outcome, PlayOptions, Position } from '../engine/analysis/position.ts';
export type { Countdown, Grasshoppers, Random };

type AnyGame = Countdown | Grasshoppers;

/** What a file for `umpire simulate --bots` exports by default. The position holds only what `side` may see. */
export type Bot<T extends Shapes = AnyGame> = (
  position: Position<T>,
  turn: { readonly side: string; readonly random: Random },
) => T['command'];

const gameSchema = z.object({
  ruleset: z.string(),
  rulesVersion: z.int(),
  status: z.enum(STATUSES),
  toAct: z.array(z.string()),
  result: resultSchema.nullable(),
  scenario: z.looseObject({}),
  state: z.looseObject({}),
});
const decksSchema = z.object({
  decks: z.array(z.object({ deck: z.string(), cards: z.array(cardSchema), hidden: z.int() })),
});

function read<Value>(schema: z.ZodType<Value>, input: unknown, what: string): Value {
  const parsed = parse(schema, input);
  if (parsed.faults) throw invalid(`That is not ${what}.`, parsed.faults);
  return parsed.value;
}

function rulesOf(id: string, version: number): Ruleset {
  const ruleset = findRuleset(id, version);
  if (!ruleset)
    throw invalid(`Version ${version} of ${id} is not known, though a newer release may know it.`);
  return ruleset;
}

/** The caller says which game they expect, as they do of parsed JSON. */
function typed<T extends Shapes>(position: Position): Position<T> {
  return position as Position<T>;
}

/** A generator of numbers from 0 up to 1. The same seed gives the same numbers. */
export function seeded(seed: string | number): Random {
  return quickRandom(String(seed));
}

/** The start of a game, before anyone has deployed. It takes a scenario, or the API's answer that holds one. */
export function fromScenario<T extends Shapes = AnyGame>(scenario: unknown): Position<T> {
  const checked = checkScenario(scenarioWithin(scenario), { stored: true });
  if (checked.faults) throw invalid('That scenario cannot be played.', checked.faults);
  return typed(new Position(botGame(checked.value.ruleset, checked.value.scenario, []).game));
}

/** Where a record ends, or the first moment from its event `at` on when a side was to act. */
export function fromRecord<T extends Shapes = AnyGame>(
  record: unknown,
  { at }: { readonly at?: number } = {},
): Position<T> {
  const file = readRecord(record);
  if (file.why !== undefined) throw invalid(`That is not a record, as ${file.why}.`);
  const { events, broken } = linksOf(file.value);
  if (broken) throw invalid(`The record is damaged at event ${broken.seq}: ${broken.why}.`);
  if (at !== undefined && !events[at - 1]) throw invalid(`\`at\` must be from 1 to ${events.length}.`);
  const [first] = events;
  if (!first || !isEvent(first, 'game-created')) throw invalid('That is not the record of a game.');
  read(
    rulesOf(first.data.ruleset, first.data.rulesVersion).schemas.scenario,
    first.data.scenario,
    'a scenario',
  );

  const played = events.slice(0, at === undefined ? undefined : forkPointOf(events, at)?.seq);
  if (played.some((event) => isEvent(event, 'card-flipped') && !event.data.card && !event.secret))
    throw invalid("The record hides a hand. Fetch it with its player's token, or once the game is over.");
  return typed(new Position(fold(file.value.gameId, played, findRuleset)));
}

/** A game as `GET /v1/games/{id}` gives it, with its decks as `GET /v1/games/{id}/decks` does. */
export function fromGame<T extends Shapes = AnyGame>(game: unknown, decks?: unknown): Position<T> {
  const { ruleset: id, rulesVersion, scenario, state, ...standing } = read(gameSchema, game, 'a game');
  const ruleset = rulesOf(id, rulesVersion);
  const start = botGame(ruleset, read(ruleset.schemas.scenario, scenario, 'a scenario'), []).game;
  const view = read(ruleset.schemas.view, state, `a state of ${ruleset.title}`);
  const counted = decks === undefined ? [] : read(decksSchema, decks, "a game's decks").decks;
  if (counted.some(({ hidden }) => hidden > 0))
    throw invalid("The game hides a hand. Fetch it, and its decks, with its player's token.");

  const remaining = {
    ...start.decks,
    ...Object.fromEntries(counted.map(({ deck, cards }) => [deck, cards])),
  };
  const position = new Position({ ...supposedFrom(start, { view, decks: remaining }), ...standing });
  if (jcs(position.state) !== jcs(view))
    throw invalid(
      "The decks do not fit the game. Fetch both with a player's token, pass the game's `seq` as the decks' `at`, and give both to `fromGame`.",
    );
  return typed(position);
}
