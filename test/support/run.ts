import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder that lasts for one run of the tests. It is undefined in a script that borrows their support. */
export const RUN_FOLDER = process.env.UMPIRE_TEST_FOLDER;

/** The name of the migrated database that a run copies on the server. */
export const serverTemplateOf = (folder: string) => basename(folder).toLowerCase().replaceAll('-', '_');

/** V8 would spend a second or two optimising PGlite, which a process that lives for one test never wins back. */
export const SHORT_LIVED = '--liftoff-only';

/** Node's arguments to run the `umpire` command: this run's build of it, or in a script, its source. */
export const UMPIRE = RUN_FOLDER
  ? [SHORT_LIVED, join(RUN_FOLDER, 'dist/cli/main.js')]
  : ['--import', 'tsx', fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url))];
