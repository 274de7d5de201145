// Redocly's update check is turned off only by a variable, and npm's scripts cannot set one on every system.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync(
  process.execPath,
  ['node_modules/@redocly/cli/bin/cli.js', 'lint', '--format=stylish'],
  {
    env: { ...process.env, REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true', REDOCLY_TELEMETRY: 'off' },
    stdio: 'inherit',
  },
);
process.exitCode = status ?? 1;
