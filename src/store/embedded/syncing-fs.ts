import { NodeFS } from '@electric-sql/pglite/nodefs';
import { fstatSync, fsyncSync } from 'node:fs';
import { SYNCS_DIRECTORIES } from './disk.ts';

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
