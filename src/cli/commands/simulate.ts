import { Command, InvalidArgumentError, Option } from 'commander';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { BOT_NAMES } from '../../engine/game/events.ts';
import type { Playable } from '../../rulesets/scenarios.ts';
import { parseJson } from '../../text/json.ts';
import { counted, listed } from '../../text/words.ts';
import { countUpTo } from '../arguments.ts';
import { balanceText } from '../simulation/balance-text.ts';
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
  const [{ builtInScenarios }, { checkScenario }] = await Promise.all([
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

  const checked = checkScenario(document.value);
  if (!checked.faults) return checked.value;
  const faults = checked.faults.map(({ pointer, detail }) => `  ${pointer || 'The document'}: ${detail}`);
  return void complain(BAD_INPUT, `${source} has ${counted(faults.length, 'fault')}:`, ...faults);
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
    .option('--json', 'print the report as JSON')
    .action(async (source: string, { games, seed = randomBytes(4).toString('hex'), bots, json }: Options) => {
      const [playable, { simulate }] = await Promise.all([
        scenarioFrom(source),
        import('../simulation/simulator.ts'),
      ]);
      if (!playable || !(await botsLoad(bots))) return;
      const simulation = { scenario: playable.scenario, bots, seed };
      const balance = await withProgress((progress) =>
        simulate(playable.ruleset, simulation, { games, cores: availableParallelism(), progress }),
      );
      if ('why' in balance) {
        const { bot, side, index, why } = balance;
        const again = `To repeat it, run the same command with --seed ${JSON.stringify(seed)} --games ${index + 1}.`;
        complain(BAD_MOVE, `${bot} stopped in game ${index + 1}, as ${side}: ${why}`, again);
      } else if (json) printJson(balance);
      else print(balanceText(balance));
    });
}
