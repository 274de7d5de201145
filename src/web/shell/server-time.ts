/** Milliseconds by which the service's clock is ahead of this device's. */
let lead = 0;

/** The service judges deadlines by its own clock, and a device's can be minutes out. */
export function serverNow(): number {
  return Date.now() + lead;
}

/** A reply's `Date` header is in whole seconds, so a difference of under a second says nothing, and is ignored. */
export function noteServerTime({ headers }: Response): void {
  const error = Date.parse(headers.get('date') ?? '') + 500 - serverNow();
  if (Math.abs(error) > 1000) lead += error;
}
