import { NodeFS } from '@electric-sql/pglite/nodefs';
import { closeSync, fstatSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Windows cannot sync a directory, and does not need to. */
const SYNCS_DIRECTORIES = process.platform !== 'win32';

/** The part of Emscripten's file system for Node that PGlite's typings leave out. */
interface Mount {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own file system takes `fsync` and does nothing. This one passes it on, with any failure. */
export class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

function addFsync(module: object): void {
  const mount: Mount = Reflect.get(module, 'NODEFS');
  mount.stream_ops.fsync = ({ nfd }) => {
    mount.tryFSOperation(() => {
      if (SYNCS_DIRECTORIES || !fstatSync(nfd).isDirectory()) fsyncSync(nfd);
    });
    return 0;
  };
}

/** Syncs every file under a directory to disk. */
export function syncTree(directory: string): void {
  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(directory, entry.name));
    else sync(join(directory, entry.name), 'r+');
  }
  syncDirectory(directory);
}

/** Syncs a directory's entries to disk. */
export function syncDirectory(directory: string): void {
  if (SYNCS_DIRECTORIES) sync(directory, 'r');
}

function sync(path: string, flags: string): void {
  const fd = openSync(path, flags);
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}
