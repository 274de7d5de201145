#!/usr/bin/env node
import { Command } from 'commander';
import { RELEASE } from '../release.ts';
import { auditCommand } from './commands/audit.ts';
import { exportCommand } from './commands/export.ts';
import { importCommand } from './commands/import.ts';
import { keysCommand } from './commands/keys.ts';
import { rebuildCommand } from './commands/rebuild.ts';
import { replayCommand } from './commands/replay.ts';
import { restoredCommand } from './commands/restored.ts';
import { reviewCommand } from './commands/review.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { tokenCommand } from './commands/token.ts';
import { verifyCommand } from './commands/verify.ts';

/** Exit code 1 means "not sound" for `verify`, so a usage error must use another. */
const USAGE_ERROR = 2;

const program = new Command('umpire').description(RELEASE.description).version(RELEASE.version);

// Each command imports what it needs only when it runs, so that `verify` loads no server and no database.
const commands = [
  serveCommand(),
  verifyCommand(),
  replayCommand(),
  reviewCommand(),
  simulateCommand(),
  tokenCommand(),
  keysCommand(),
  auditCommand(),
  rebuildCommand(),
  exportCommand(),
  importCommand(),
  restoredCommand(),
];
for (const command of commands) program.addCommand(command);
for (const command of [program, ...commands]) {
  command.exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : USAGE_ERROR));
}

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    `umpire: ${(error instanceof Error ? error.message : String(error)).trim().replace(/\s*\n\s*/g, ' ')}`,
  );
  process.exitCode = 1;
}
