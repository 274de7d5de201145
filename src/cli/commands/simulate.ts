import { Command, InvalidArgumentError, Option } from 'commander';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { BOT_NAMES } from '../../engine/game/events.ts';
import { balanceOf } from '../../engine/simulation/balance.ts';
import { compare, whyIncomparable } from '../../engine/simulation/comparison.ts';
import type { Played, Simulation } from '../../engine/simulation/simulation.ts';
import type { Playable } from '../../rulesets/scenarios.ts';
import { parseJson } from '../../text/json.ts';
import { counted, listed } from '../../text/words.ts';
import { countUpTo } from '../arguments.ts';
import { balanceText, comparisonText } from '../simulation/balance-text.ts';
import { readInput } from '../io/input-file.ts';
import { complain, print, printJson } from '../io/printable.ts';
import { withProgress } from '../io/progress.ts';

const MAX_GAMES = 1_000_000;
const BAD_MOVE = 1;
const BAD_INPUT = 2;
const BOT_FILE = /\.[cm]?[jt]s$/i;

interface Options {
  readonly games: number;
  readonly seed?: string;
  readonly bots: readonly string[];
  readonly against?: string;
  readonly json?: boolean;
}

function botsIn(text: string): string[] {
  // PowerShell passes on an unquoted `a,b` as `a b`, and a file's path may hold a space too.
  const names = text.trim().split(text.includes(',') || existsSync(text) ? /\s*,\s*/ : /\s+/);
  const bots = names.flatMap((name) =>
    BOT_FILE.test(name) ? name : BOT_NAMES.filter((bot) => bot === name.toLowerCase()),
  );
  if (bots.length === names.length && bots.length <= 2) return bots;
  throw new InvalidArgumentError(
    `Name one or two of ${listed(BOT_NAMES)}, or a bot's file, such as ./mine.js,tactician.`,
  );
}

/** True if every bot's file loads. Otherwise it prints why. */
async function botsLoad(bots: readonly string[]): Promise<boolean> {
  const { isBotFile, loadBot } = await import('../simulation/own-bots.ts');
  for (const path of bots.filter(isBotFile)) {
    const why = existsSync(path)
      ? await loadBot(path).then(() => undefined, String)
      : 'there is no such file';
    if (why === undefined) continue;
    complain(BAD_INPUT, `${path} cannot be loaded as a bot: ${why}.`);
    return false;
  }
  return true;
}

/** Loads and checks the scenario. On failure it prints why, and returns undefined. */
async function scenarioFrom(source: string): Promise<Playable | undefined> {
  const [{ builtInScenarios }, { checkScenario, scenarioWithin }] = await Promise.all([
    import('../../app/scenarios/built-in.ts'),
    import('../../rulesets/scenarios.ts'),
  ]);
  const builtIn = builtInScenarios.get(source);
  if (builtIn) return builtIn;

  const input = await readInput(source);
  if (input.why !== undefined)
    return void complain(
      BAD_INPUT,
      `${input.why}. The built-in scenarios are ${listed([...builtInScenarios.keys()])}.`,
    );
  const document = parseJson(input.value);
  if (document.why !== undefined)
    return void complain(BAD_INPUT, `${source} is not a scenario: ${document.why}.`);

  const scenario = scenarioWithin(document.value);
  const stored = scenario !== document.value;
  const checked = checkScenario(scenario, { stored });
  if (!checked.faults) return checked.value;
  const faults = checked.faults.map(
    ({ pointer, detail }) => `  ${(stored ? `/scenario${pointer}` : pointer) || 'The document'}: ${detail}`,
  );
  return void complain(BAD_INPUT, `${source} has ${counted(faults.length, 'fault')}:`, ...faults);
}

/** Loads the version that `playable` is to be compared with. On failure it prints why, and returns undefined. */
async function otherVersion(
  playable: Playable,
  source: string,
  other: string,
): Promise<Playable | undefined> {
  if (source === '-' && other === '-')
    return void complain(BAD_INPUT, 'Only one of the two scenarios can come from standard input.');
  const before = await scenarioFrom(other);
  const why = before && whyIncomparable(playable.ruleset, playable.scenario, before.scenario);
  return why ? void complain(BAD_INPUT, `${source} cannot be compared with ${other}, as ${why}.`) : before;
}

/** Plays one scenario's games. If a bot cannot finish one, it prints why, and returns undefined. */
async function play(
  { ruleset, scenario }: Playable,
  { bots, seed, games }: Omit<Simulation, 'scenario'> & { games: number },
  label = '',
): Promise<Played[] | undefined> {
  const { simulate } = await import('../simulation/simulator.ts');
  const outcome = await withProgress((progress) =>
    simulate(
      ruleset,
      { scenario, bots, seed },
      {
        games,
        cores: availableParallelism(),
        progress: (stage, ...figures) => progress(stage + label, ...figures),
      },
    ),
  );
  if (Array.isArray(outcome)) return outcome;
  const { bot, side, index, why } = outcome;
  const again = `To repeat it, run the same command with --seed ${JSON.stringify(seed)} --games ${index + 1}.`;
  return void complain(BAD_MOVE, `${bot} stopped in game ${index + 1}${label}, as ${side}: ${why}`, again);
}

async function report(source: string, options: Options): Promise<void> {
  const { games, seed = randomBytes(4).toString('hex'), bots, against, json } = options;
  const playable = await scenarioFrom(source);
  if (!playable || !(await botsLoad(bots))) return;
  const other = against === undefined ? undefined : await otherVersion(playable, source, against);
  if (against !== undefined && !other) return;

  const { ruleset, scenario } = playable;
  const played = await play(playable, { bots, seed, games });
  if (!played) return;
  const balance = balanceOf(ruleset, { scenario, bots, seed }, played);
  if (!other) return json ? printJson(balance) : print(balanceText(balance));

  const otherName = against === '-' ? 'standard input' : `${against}`;
  const playedBefore = await play(other, { bots, seed, games }, ` of ${otherName}`);
  if (!playedBefore) return;
  const before = balanceOf(ruleset, { scenario: other.scenario, bots, seed }, playedBefore);
  const comparison = compare(
    ruleset,
    { scenario, played },
    { scenario: other.scenario, played: playedBefore },
  );
  if (json) printJson({ ...balance, against: before, ...comparison });
  else print([...balanceText(balance), ...comparisonText(balance, before, otherName, comparison)]);
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play bots against each other, and report the balance')
    .argument('<scenario>', 'the name of a built-in scenario, a file, or - for standard input')
    .option('--games <n>', 'how many games to play', countUpTo(MAX_GAMES), 100)
    .option('--seed <text>', 'the same seed gives the same report (default: a random one, which is printed)')
    .addOption(
      new Option(
        '--bots <a,b>',
        `one or two of ${listed(BOT_NAMES)}, or files of your own; two swap sides after each game`,
      )
        .argParser(botsIn)
        .default(['tactician'], 'tactician'),
    )
    .option('--against <scenario>', 'another version to play on the same seeds, to see what changed since it')
    .option('--json', 'print the report as JSON')
    .action(report);
}
