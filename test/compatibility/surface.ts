// The public surface as it is now, in the form that the baseline keeps.
import { readdirSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { parse, print, visit } from 'graphql';
import ts from 'typescript';
import { schemaFiles } from '../../scripts/schema-files.ts';
import { spawnUmpire } from '../support/service.ts';

/** Each release has its own, which is never edited. The first is `baseline`, and the rest are `baseline-NAME`. */
export const BASELINES = readdirSync(new URL('.', import.meta.url)).filter((name) =>
  name.startsWith('baseline'),
);

export const baselineFolder = (name: string): URL => new URL(`${name}/`, import.meta.url);

/** One line for each thing that a script could rely on, so that a break is a line that has gone. */
export function commandPromises(command: Command): string[] {
  const { registeredArguments: taken, options } = command;
  const fewest = taken.filter(({ required }) => required).length;
  const counts = Array.from({ length: taken.length - fewest + 1 }, (_, more) => fewest + more);
  const promises = [
    ...counts.map((count) => `runs with ${count} argument(s)`),
    ...(options.some(({ mandatory }) => mandatory) ? [] : ['needs no flag']),
    ...options.flatMap(({ long, short, required, optional, envVar, defaultValue }) => [
      ...[long, short]
        .filter(Boolean)
        .flatMap((flag) => [
          ...(required || optional ? [`${flag} takes a value`] : []),
          ...(required ? [] : [`${flag} stands alone`]),
        ]),
      ...(envVar ? [`${long} is also ${envVar}`] : []),
      ...(defaultValue === undefined ? [] : [`${long} defaults to ${defaultValue}`]),
    ]),
  ];
  return promises.map((promise) => `umpire ${command.name()} ${promise}`);
}

async function commandLines() {
  const { stdout } = await spawnUmpire(['--help']).exited;
  const names = stdout.split('Commands:')[1].match(/(?<=^ {2})(?!help\b)\w+/gm);
  const commandNamed = async (name) =>
    (await import(`../../src/cli/commands/${name}.ts`))[`${name}Command`]();
  return (await Promise.all(names.map(commandNamed))).flatMap(commandPromises);
}

/** The values and types that a source file exports. */
function exportedNames(path: string): string[] {
  const program = ts.createProgram([path], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(path));
  return checker.getExportsOfModule(entry).map(({ name }) => name);
}

function packageLines() {
  const { name, bin, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.entries(exports).flatMap(([subpath, target]) => {
    const specifier = name + subpath.slice(1);
    const source = target.default?.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');
    return [
      specifier,
      ...(source ? exportedNames(source) : []).map((each) => `${specifier} exports ${each}`),
    ];
  });
  return [...Object.keys(bin).map((command) => `${name} installs ${command}`), ...entries];
}

/** Prose and examples promise nothing. A field may itself be called `description`, but then it holds a schema. */
function withoutProse(json: string) {
  const isProse = (key, value) =>
    key === 'examples' || (['description', 'summary'].includes(key) && typeof value === 'string');
  return `${JSON.stringify(JSON.parse(json), (key, value) => (isProse(key, value) ? undefined : value), 1)}\n`;
}

function withoutDescriptions(sdl: string) {
  return `${print(visit(parse(sdl), { leave: (node) => (node.description ? { ...node, description: undefined } : undefined) }))}\n`;
}

export async function surfaceFiles(): Promise<Record<string, string>> {
  const files = schemaFiles();
  return {
    'openapi.json': withoutProse(files['openapi.json']),
    'schema.graphql': withoutDescriptions(files['schema.graphql']),
    'package.txt': `${[...packageLines(), ...(await commandLines())].join('\n')}\n`,
  };
}
