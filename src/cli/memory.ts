import { setFlagsFromString } from 'node:v8';

/** Above this, a host of 512 MB is getting short. */
const AMPLE_BYTES = 350e6;
const CHECK_MS = 500;

/** Sets how V8 trades memory for speed. Call it before the service is loaded. */
export function limitMemory(database: 'embedded' | 'server'): void {
  // On a large machine, V8 would let garbage grow to three times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=50');
  if (database === 'embedded') saveMemoryWhenShort();
  // V8 would optimise Prisma's WebAssembly as it starts, which leaves 80 MB resident.
  else setFlagsFromString('--wasm-tiering-budget=100000000');
}

/** Collecting garbage harder saves about 50 MB, but slows commands by a quarter, so it is done only when needed. */
function saveMemoryWhenShort(): void {
  let saving = false;
  setInterval(() => {
    const isShort = process.memoryUsage.rss() > AMPLE_BYTES;
    if (isShort !== saving) setFlagsFromString(isShort ? '--optimize-for-size' : '--no-optimize-for-size');
    saving = isShort;
  }, CHECK_MS).unref();
}
