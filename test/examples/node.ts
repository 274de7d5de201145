import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** Runs Node for one test, with `skirmish-umpire/client` mapped to its source, so that no build is needed. */
export function runNode(args: string[], env: Record<string, string>) {
  const TSX_TSCONFIG_PATH = fileURLToPath(new URL('tsconfig.json', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', ...args], {
    env: { PATH: process.env.PATH, TSX_TSCONFIG_PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  onTestFinished(() => void child.kill());
  return { output, exited: once(child, 'close').then(([code]) => ({ code, ...output })) };
}
