// Pinned at 1.5.0, which has no typings: the binary of 1.6.0 crashes Node 20.
declare module 'fs-native-extensions' {
  /** Takes the system's exclusive lock on an open file, unless it is held. Closing the file frees it. */
  export function tryLock(fd: number): boolean;
}
