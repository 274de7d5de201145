import { extname } from 'node:path';

/** Of this program's modules: `.ts` when it is run from source, as the tests do. */
export const MODULE_EXTENSION = extname(import.meta.url);

const TSX = import.meta.url.replace(/src\/worker-options\.ts$/, 'node_modules/tsx/dist/esm/api/index.mjs');

/** Node's arguments for a worker thread. Run from source, it needs a loader for TypeScript. */
export const WORKER_ARGUMENTS: string[] =
  MODULE_EXTENSION === '.ts'
    ? ['--import', `data:text/javascript,(await import(${JSON.stringify(TSX)})).register()`]
    : [];
