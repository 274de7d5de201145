import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { figure } from '../rig/figures.ts';
import type { Stage } from '../rig/stage.ts';
import type { Row } from '../rig/table.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RELEASE_0_2_0 = '964b734';
const QUICK_SCENARIOS = ['orchard-farm', 'hamlet-sweep'];

/** Makes a process end by printing the microseconds of CPU that all its threads have used. */
const PRINT_CPU = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error(user + system);
})`;

/** Builds as much of 0.2.0 as `simulate` needs, with its own dependencies, and gives the folder. */
function buildRelease(stage: Stage): string {
  const cwd = mkdtempSync(join(tmpdir(), 'umpire-bench-'));
  stage.onClear(() => rmSync(cwd, { recursive: true }));
  execFileSync('git', ['archive', '--output', join(cwd, 'release.tar'), RELEASE_0_2_0], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'release.tar'], { cwd });
  execFileSync('npm', ['ci', '--omit=dev', '--ignore-scripts', '--no-audit', '--silent'], { cwd });
  const flags = ['--noCheck', '--declaration', 'false', '--typeRoots', join(ROOT, 'node_modules/@types')];
  execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags], { cwd });
  return cwd;
}

function simulate(folder: string, scenario: string, games: number): { report: string; seconds: number } {
  const command = [
    join(folder, 'dist/cli/main.js'),
    'simulate',
    scenario,
    '--games',
    `${games}`,
    '--seed',
    'bench',
  ];
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_CPU, ...command], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${folder} could not simulate ${scenario}: ${stderr}`);
  return { report: stdout, seconds: Number(stderr.trim().split('\n').at(-1)) / 1e6 };
}

/**
 * `umpire simulate` against 0.2.0's, by CPU time from start to exit, on each scenario that both have.
 * `BENCH_RELEASE_DIR` names a built 0.2.0. Without it, one is built from git.
 */
export async function simulation(stage: Stage): Promise<Row[]> {
  const release = process.env.BENCH_RELEASE_DIR ?? buildRelease(stage);
  const games = stage.quick ? 50 : 400;
  const scenarios = stage.quick
    ? QUICK_SCENARIOS
    : readdirSync(join(release, 'scenarios')).map((file) => basename(file, '.json'));
  const results = scenarios.map((scenario) => {
    const before = simulate(release, scenario, games);
    const now = simulate(ROOT, scenario, games);
    if (now.report !== before.report) throw new Error(`0.2.0 reports other games of ${scenario}.`);
    return { scenario, before: before.seconds, now: now.seconds };
  });
  const total = (build: 'before' | 'now'): number => results.reduce((sum, each) => sum + each[build], 0);
  const each = results.map(
    ({ scenario, before, now }) => `${scenario} ${figure(now)} against ${figure(before)}`,
  );
  return [
    {
      measure: "Simulated games a second, against 0.2.0's",
      value: total('before') / total('now'),
      target: ['at least', 3],
      figures: `seconds of CPU for ${games} games: ${each.join(', ')}`,
    },
  ];
}
